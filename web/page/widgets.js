// The game's widgets as real elements: transparent, apart from a text box's text.

import { arrange, isTextBox, place, Pool, setAttributes } from "./dom.js";
import { Editor } from "./editor.js";
import { isRepeat } from "./repeats.js";

/** @type {Record<string, string>} */
const TAGS = { textbox: "input", heading: "h2", text: "p", img: "div", timer: "div" };
/** @type {Record<string, string>} */
const GROUP_ROLES = { radio: "radiogroup", tab: "tablist" };
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** How the id of a stepper's value ends. The focus is on a button beside it when it changes. */
const STEPPER_VALUE = ":value";

export class WidgetMirror {
  /** The top-level elements, in reading order. @type {HTMLElement[]} */
  elements = [];
  #widgets = new Pool();
  #groups = new Pool();
  /** What each element showed last. @type {WeakMap<HTMLElement, Widget>} */
  #shown = new WeakMap();
  /** @type {WeakMap<HTMLElement, Editor>} */
  #editors = new WeakMap();

  /** @param {HTMLElement} parent where the elements will be put @param {Send} send */
  constructor(parent, send) {
    parent.addEventListener("click", ({ target, detail }) => {
      if (target instanceof HTMLButtonElement && isEnabled(target)) {
        // A click by key or by assistive technology has no detail.
        send("Activated", { id: target.dataset.id, repeat: detail > 0 && isRepeat() });
      }
    });
    parent.addEventListener("input", ({ target }) => {
      if (isTextBox(target)) {
        send("Typed", { id: target.dataset.id, text: target.value });
      }
    });
    parent.addEventListener("keydown", (event) => {
      const { target } = event;
      if (target instanceof HTMLButtonElement) stepThroughGroup(target, event);
      if (isTextBox(target) && event.key === "Enter" && !event.isComposing) {
        const isCode = this.#editors.has(target);
        if (isCode ? !(event.ctrlKey || event.metaKey) : breaksLine(target, event)) return;
        event.preventDefault(); // or it would press a button that the answer gives focus to
        if (target.readOnly) return;
        send("Typed", { id: target.dataset.id, text: target.value, submitted: true });
      }
    });
  }

  /** @param {string} id */
  find(id) {
    return this.#widgets.find(id);
  }

  /** @param {Widget[]} widgets */
  update(widgets) {
    this.#widgets.beginUpdate();
    this.#groups.beginUpdate();
    const title = widgets.find((widget) => widget.role === "heading");
    /** @type {Map<HTMLElement, HTMLElement[]>} */
    const members = new Map();
    this.elements = [];
    for (const widget of widgets) {
      const usual = widget.multiline ? "textarea" : (TAGS[widget.role] ?? "button");
      const tag = widget === title ? "h1" : usual;
      const element = this.#widgets.take(widget.id, tag);
      const before = this.#shown.get(element);
      const changed = JSON.stringify(before) !== JSON.stringify(widget);
      if (changed) describe(element, widget, before);
      if (widget.code && element instanceof HTMLTextAreaElement) {
        const editor = this.#editors.get(element) ?? new Editor(element);
        this.#editors.set(element, editor);
        if (changed) editor.show(widget.box, widget.code, widget.hint);
        this.elements.push(editor.gutter);
      }
      this.#shown.set(element, widget);
      if (!widget.group) {
        this.elements.push(element);
        continue;
      }
      const group = this.#groups.find(widget.group) ?? this.#groups.take(widget.group, "div");
      if (!members.has(group)) {
        const role = GROUP_ROLES[widget.role] ?? "group";
        setAttributes(group, { role, "aria-label": widget.group, class: "group" });
        members.set(group, []);
        this.elements.push(group);
      }
      members.get(group)?.push(element);
    }
    for (const [group, elements] of members) {
      arrange(group, elements);
      if (isChoice(group)) keepOneTabStop(elements);
    }
  }
}

/** @param {HTMLElement} element @param {Widget} widget @param {Widget | undefined} before */
function describe(element, widget, before) {
  const { role, label, hint, enabled } = widget;
  setAttributes(element, {
    "data-id": widget.id,
    "data-game": widget.game || null,
    "data-send": widget.sends ? "" : null,
  });
  place(element, widget.box);
  if (isTextBox(element)) {
    setAttributes(element, {
      "aria-label": label,
      "aria-disabled": enabled ? null : "true",
      readonly: enabled ? null : "",
      placeholder: hint,
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: widget.multiline ? "enter" : "go",
    });
    if (widget.value !== before?.value && widget.value !== element.value)
      element.value = widget.value;
    return;
  }
  if (element instanceof HTMLButtonElement) {
    setAttributes(element, {
      role: role === "button" ? null : role,
      title: hint || null,
      "aria-disabled": enabled ? null : "true",
      "aria-checked": role === "radio" || role === "switch" ? String(widget.checked) : null,
      "aria-selected": role === "tab" ? String(widget.checked) : null,
    });
  } else if (role === "heading") {
    element.tabIndex = -1;
  } else if (role === "text") {
    setAttributes(element, { "aria-live": widget.id.endsWith(STEPPER_VALUE) ? "polite" : null });
  } else {
    setAttributes(element, { role, "aria-label": role === "img" ? label : null });
  }
  if (role !== "img" && label !== before?.label) element.textContent = label;
}

/** A phone has no Shift+Enter, and a button to submit by. @param {Element} box @param {KeyboardEvent} enter */
function breaksLine(box, enter) {
  return box.localName === "textarea" && (enter.shiftKey || matchMedia("(pointer: coarse)").matches);
}

/** @param {Element} element */
function isEnabled(element) {
  return !element.hasAttribute("aria-disabled");
}

/** @param {Element | null} group */
function isChoice(group) {
  return Object.values(GROUP_ROLES).includes(group?.getAttribute("role") ?? "");
}

/** @param {HTMLElement[]} choices */
function keepOneTabStop(choices) {
  const chosen = choices.find((choice) =>
    choice.matches("[aria-checked=true], [aria-selected=true]")
  );
  for (const choice of choices) {
    setAttributes(choice, { tabindex: choice === (chosen ?? choices[0]) ? "0" : "-1" });
  }
}

/** An arrow picks the next radio or tab. @param {HTMLButtonElement} button @param {KeyboardEvent} event */
function stepThroughGroup(button, event) {
  const step = ARROW_STEPS[event.key];
  const group = button.parentElement;
  if (!step || !group || !isChoice(group) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const choices = [...group.querySelectorAll("button")].filter((c) => c === button || isEnabled(c));
  const next = choices[(choices.indexOf(button) + step + choices.length) % choices.length];
  next.focus({ preventScroll: true });
  next.click();
}
