// Lays what pygame draws over the canvas as elements, for keyboards, screen readers and tests.

import { arrange, part, setAttributes } from "./dom.js";
import { OtherGames } from "./games.js";
import { GridMirror } from "./grid.js";
import { WidgetMirror } from "./widgets.js";

/** GRID in game/host.py. */
const GRID = "grid";

export class Mirror {
  #stage;
  #send;
  #layer = part("mirror");
  #status = part("status");
  #grid = new GridMirror();
  #otherGames = new OtherGames();
  #widgets;
  #updating = false;
  #reportedFocus = JSON.stringify({ id: null, cell: null });
  /** What has been announced during the present event. @type {string[]} */
  #announcements = [];

  /** @param {HTMLElement} stage @param {Send} send */
  constructor(stage, send) {
    this.#stage = stage;
    this.#send = send;
    this.#widgets = new WidgetMirror(this.#layer, send);
    this.#grid.element.addEventListener("click", ({ target }) => {
      const name = target instanceof HTMLElement && target.dataset.cell;
      if (name) send("CellActivated", { name });
    });
    // A link can open a screen so like the last that nothing is presented; a key may beat the timer.
    addEventListener("popstate", () => setTimeout(() => this.#recallGridFocus()));
    this.#grid.element.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === " ") this.#recallGridFocus();
    });
    stage.addEventListener("focusin", ({ target }) => this.#reportFocus(target));
    stage.addEventListener("focusout", ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Node && stage.contains(relatedTarget)))
        this.#reportFocus(null);
    });
  }

  /** @param {Page} page */
  present(page) {
    const focused = document.activeElement;
    const hadFocus = focused instanceof HTMLElement && this.#layer.contains(focused);
    const inGrid = this.#grid.element.contains(focused);
    const byKeyboard = hadFocus && focused.matches(":focus-visible");

    this.#updating = true;
    setAttributes(document.documentElement, {
      "data-state": page.state,
      "data-winner": page.winner,
      "data-embedded": page.embedded ? "" : null,
      "data-takes-paste": page.takes_paste ? "" : null,
    });
    if (document.title !== page.title) document.title = page.title;
    this.#stage.style.cursor = page.pointer;
    if (page.grid !== undefined) this.#grid.update(page.grid);
    this.#widgets.update(page.elements);
    this.#otherGames.update(page.games, page.elements);
    const elements = [...this.#widgets.elements, this.#otherGames.element];
    const title = elements.find((element) => element.localName === "h1");
    if (this.#grid.cursor)
      elements.splice(title ? elements.indexOf(title) + 1 : 0, 0, this.#grid.element);
    arrange(this.#layer, elements);
    this.#updating = false;

    if (!hadFocus) return;
    // Focus follows the cursor. If its element has gone, a keyboard carries on from the board or
    // the top of the new screen, while a mouse is shown no cursor that it didn't ask for.
    const fallback = inGrid || byKeyboard ? (this.#grid.cursor ?? title) : undefined;
    const target = (!inGrid && focused.isConnected ? focused : fallback) ?? this.#stage;
    if (target !== document.activeElement) target.focus({ preventScroll: true });
    else this.#recallGridFocus();
  }

  /** A new screen whose cursor is on the same cell gets no focus event, and must still be told. */
  #recallGridFocus() {
    if (this.#grid.element.contains(document.activeElement))
      this.#send("Focused", { id: GRID, cell: null });
  }

  /** @param {string} id */
  focus(id) {
    // A game in a frame must not take the keys from the page around it.
    if (window.top !== window && !document.hasFocus()) return;
    (id === GRID ? this.#grid.cursor : this.#widgets.find(id))?.focus({ preventScroll: true });
  }

  /** Things said during one event are said together. @param {string} text */
  announce(text) {
    if (this.#announcements.push(text) === 1) queueMicrotask(() => (this.#announcements = []));
    const whole = this.#announcements.filter(Boolean).join(" ");
    // Screen readers pass over a region whose text is as it was.
    this.#status.textContent = whole && whole === this.#status.textContent ? `${whole}\u00a0` : whole;
  }

  /** @param {EventTarget | null} target */
  #reportFocus(target) {
    if (this.#updating) return;
    const { id = null, cell = null } = target instanceof HTMLElement ? target.dataset : {};
    const focus = { id: cell ? GRID : id, cell };
    if (JSON.stringify(focus) === this.#reportedFocus) return;
    this.#reportedFocus = JSON.stringify(focus);
    this.#send("Focused", focus);
  }
}
