// A list of games turns pages. Those on its other pages are in the document too, but hidden.

export class OtherGames {
  element = Object.assign(document.createElement("div"), { hidden: true });
  /** @type {Map<string, HTMLElement>} */
  #links = new Map();
  /** The games that the page's own controls stand for. @type {string[]} */
  #shown = [];

  /** @param {string[] | undefined} games all of them, if they have changed @param {Widget[]} widgets */
  update(games, widgets) {
    if (games) {
      this.element.replaceChildren();
      this.#links = new Map(games.map((game) => [game, this.#link(game)]));
    }
    for (const game of this.#shown) this.#links.get(game)?.setAttribute("data-game", game);
    this.#shown = widgets.map((widget) => widget.game).filter(Boolean);
    for (const game of this.#shown) this.#links.get(game)?.removeAttribute("data-game");
  }

  /** @param {string} game */
  #link(game) {
    const link = this.element.appendChild(document.createElement("a"));
    link.href = `#${game}`;
    link.dataset.game = game;
    return link;
  }
}
