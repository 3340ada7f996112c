// Makes a textarea an editor for Python: `Code` in game/host.py. game/desktop/editor.py is its twin.

import { place, setAttributes } from "./dom.js";

/** As index.html styles it, before it is scaled. */
const [TYPE, LINE, PADDING] = [16, 24, 12];
const STEP = 4;
/** Far more than code within its limit has. Numbering a pasted book would hold up the page. */
const MOST_NUMBERED = 9999;

export class Editor {
  /** The lines' numbers. */
  gutter = document.createElement("div");
  #area;
  /** Whether Tab leaves: after Escape, and for someone who is only tabbing through the page. */
  #released = false;
  /** @type {number | null} */
  #marked = null;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
    setAttributes(area, { class: "code", wrap: "off", dir: "ltr", writingsuggestions: "false" });
    setAttributes(this.gutter, { class: "gutter", "aria-hidden": "true" });
    area.addEventListener("scroll", () => (this.gutter.scrollTop = area.scrollTop));
    area.addEventListener("focus", (event) => (this.#released = event.relatedTarget !== null));
    for (const kind of ["click", "input"]) area.addEventListener(kind, () => (this.#released = false));
    area.addEventListener("keydown", (event) => area.readOnly || this.#press(event));
    // A phone's keyboard names no keys, but says what they are about to do.
    area.addEventListener("beforeinput", (event) => {
      if (!event.cancelable || event.isComposing) return;
      if (event.inputType === "insertLineBreak") this.#breakLine(event);
      if (event.inputType === "deleteContentBackward") this.#selectIndentStep();
    });
  }

  /** @param {Box} box @param {NonNullable<Widget["code"]>} code @param {string} help */
  show([x, y, width, height], { size, marked_line: marked }, help) {
    const [area, scale] = [this.#area, size / TYPE];
    for (const element of [area, this.gutter]) {
      place(element, [x, y, width / scale, height / scale]);
      element.style.transform = `scale(${scale})`;
    }
    setAttributes(area, { "aria-invalid": marked ? "true" : null, "aria-description": help || null });
    const top = PADDING + ((marked ?? 1) - 1) * LINE;
    area.style.setProperty("--mark", `${top}px`);
    this.#number(area.readOnly ? 0 : area.value.split("\n", MOST_NUMBERED).length, marked);
    const reveal = marked && marked !== this.#marked;
    this.#marked = marked;
    // A new element is not yet in the document, and can't scroll.
    queueMicrotask(() => {
      const hidden = top < area.scrollTop || top + LINE > area.scrollTop + area.clientHeight;
      if (reveal && hidden) area.scrollTop = top - area.clientHeight / 2;
      this.gutter.scrollTop = area.scrollTop;
    });
  }

  /** @param {number} count @param {number | null} marked */
  #number(count, marked) {
    const numbers = Array.from({ length: count }, (_, at) => `${at + 1}\n`);
    const at = marked ? marked - 1 : count;
    const bold = Object.assign(document.createElement("b"), { textContent: numbers[at] ?? "" });
    this.gutter.replaceChildren(numbers.slice(0, at).join(""), bold, numbers.slice(at + 1).join(""));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Shift" || event.isComposing) return;
    const released = this.#released;
    this.#released = event.key === "Escape";
    if (released || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === "Escape" || event.key === "Tab") event.preventDefault();
    if (event.key === "Tab") this.#indent(event.shiftKey);
  }

  /** The caret's line, up to the caret. */
  get #before() {
    const text = this.#area.value.slice(0, this.#area.selectionStart);
    return text.slice(text.lastIndexOf("\n") + 1);
  }

  /** @param {boolean} outwards */
  #indent(outwards) {
    const { value, selectionStart: start, selectionEnd: end } = this.#area;
    if (start === end && !outwards) return type(" ".repeat(STEP - (this.#before.length % STEP)));
    const first = start - this.#before.length;
    const last = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
    const lines = value.slice(first, last);
    const moved = outwards ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^(?=.)/gm, "    ");
    if (moved === lines) return;
    this.#area.setSelectionRange(first, last);
    type(moved);
    const caret = Math.max(first, start + moved.length - lines.length);
    if (start === end) this.#area.setSelectionRange(caret, caret);
    else this.#area.setSelectionRange(first, first + moved.length);
  }

  /** @param {InputEvent} event */
  #breakLine(event) {
    const opensBlock = /^[^#]*:\s*(#.*)?$/.test(this.#before);
    const indent = /^[ \t]*/.exec(this.#before)?.[0] + " ".repeat(opensBlock ? STEP : 0);
    if (!indent) return;
    event.preventDefault();
    type(`\n${indent}`);
  }

  /** So that Backspace takes a whole step of an indent. */
  #selectIndentStep() {
    const { selectionStart: start, selectionEnd: end } = this.#area;
    if (start === end && /^ +$/.test(this.#before))
      this.#area.setSelectionRange(start - (this.#before.length % STEP || STEP), end);
  }
}

/** The only way to edit a textarea that the browser's own undo can take back. @param {string} text */
function type(text) {
  document.execCommand(text ? "insertText" : "delete", false, text);
}
