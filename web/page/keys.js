// Turns keys into the game's events, and leaves the browser its own.

import { isControl, isTextBox } from "./dom.js";

const FRAMED = window.top !== window;
const ONCE_A_PRESS = ["Enter", " ", "Delete", "Backspace"];
const NEVER_SENT = /^(Tab|F\d+|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Unidentified)$/;
const BROWSER_SHORTCUT = /^([-+=_\d[\]dflnprtw]|PageUp|PageDown)$/i;
const SCROLLING = /^(Arrow.+|PageUp|PageDown|Home|End| )$/;
const CHOICES = "[role=tab], [role=switch], [role=radio]";

/** What a US keyboard has at each place besides the letters, without Shift and with it.
 * @type {Record<string, string>} */
const US_PUNCTUATION = {
  Backquote: "`~",
  BracketLeft: "[{",
  BracketRight: "]}",
  Semicolon: ";:",
  Quote: "'\"",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
};
const LATIN_LETTER = /^\p{Script=Latin}$/u;
/** Marks count, for the vowels of Arabic, Thai and Hindi. Names such as "Enter" are Latin. */
const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;
/** Before any letter, these suggest Hebrew, Greek or Russian: a place, and what it typed. */
const TELLTALES = ["KeyQ /", "KeyW '", "BracketLeft ]", "KeyQ ;", "Slash ."];

/**
 * Names a key by what it types on a Latin layout, and by its place on any other.
 *
 * A page can't ask for the layout, and punctuation alone doesn't give it away: Hebrew's Q types a
 * slash, and Dvorak's an apostrophe. So the last letter decides. game/desktop/keys.py is its twin.
 */
class Layout {
  /** @type {boolean | undefined} */
  #latin;

  /** @param {KeyboardEvent} event */
  name({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
    const letter = /^Key([A-Z])$/.exec(code)?.[1];
    const place = (letter ? letter.toLowerCase() + letter : US_PUNCTUATION[code])?.[+shiftKey];
    if (!place || altKey) return key;
    if (OTHER_SCRIPT.test(key)) this.#latin = false;
    else if (LATIN_LETTER.test(key)) {
      // Hebrew types Latin capitals, and many layouts give Latin letters with Ctrl or Command.
      if (key === key.toLowerCase() && !ctrlKey && !metaKey) this.#latin = true;
      return key;
    }
    const latin = this.#latin ?? !TELLTALES.includes(`${code} ${key}`);
    return latin ? key : place;
  }
}

/** @param {Send} send */
export function watchKeys(send) {
  const layout = new Layout();
  offerKeysAfterClick(send);
  addEventListener("keydown", (event) => {
    if (!event.key || NEVER_SENT.test(event.key)) return;
    const name = layout.name(event); // it learns from what is typed in a text box too
    if (!belongsToGame(event)) return;
    const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (control && BROWSER_SHORTCUT.test(name)) return;
    const held = event.repeat && ONCE_A_PRESS.includes(name);
    const consumed = held || send("Key", { name, shift: event.shiftKey, control });
    if (consumed || (FRAMED && !control && SCROLLING.test(name))) event.preventDefault();
  });
}

/**
 * A click leaves the focus on a control, though the player never meant to give it the keys. Until
 * the focus moves, the game has the first refusal of those that the control would take.
 * @param {Send} send
 */
function offerKeysAfterClick(send) {
  /** @type {Element | null} */
  let clicked = null;
  addEventListener("click", ({ detail }) => (clicked = detail > 0 ? document.activeElement : null));
  addEventListener("focusout", () => (clicked = null));
  addEventListener(
    "keydown",
    (event) => {
      const { key, target, shiftKey: shift } = event;
      if (target !== clicked || !clicked?.matches("button")) return;
      if (key !== " " && !(key.startsWith("Arrow") && clicked.matches(CHOICES))) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const held = event.repeat && ONCE_A_PRESS.includes(key);
      if (held || send("Key", { name: key, shift, control: false })) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true }
  );
}

/** @param {KeyboardEvent} event */
function belongsToGame(event) {
  const { key, target } = event;
  if (document.documentElement.dataset.state === "error") return false;
  if (event.defaultPrevented || event.isComposing) return false;
  if (event.altKey && !event.getModifierState("AltGraph")) return false;
  if (isTextBox(target)) return key === "Escape";
  return !(isControl(target) && (key === "Enter" || key === " "));
}
