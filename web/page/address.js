// The address bar and the history. Each entry of ours holds how many of ours come before it.

/** Browsers ration changes to the history: Safari throws, and Chrome ignores them. */
const RETRY_MILLISECONDS = 500;

export class Address {
  #send;
  #retry = 0;
  #depth = 0;
  #url = "";
  /** Changes that the browser has yet to take. @type {{fragment: string, newEntry: boolean}[]} */
  #owed = [];

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** Report the fragment now, and whenever the user changes it or goes Back or Forward. */
  watch() {
    // Unlike hashchange, this also comes between two entries with the same address.
    // Following a link to the present address replaces its entry.
    addEventListener("popstate", () => this.#report(this.#depth + Number(location.href !== this.#url)));
    this.#report(0);
  }

  /** @param {number} depthIfNew for an entry that the user has just made */
  #report(depthIfNew) {
    clearTimeout(this.#retry);
    this.#owed = [];
    this.#url = location.href;
    const fragment = location.hash.slice(1);
    const query = location.search.slice(1);
    const known = history.state?.depth;
    this.#depth = Number.isInteger(known) ? known : depthIfNew;
    if (known !== this.#depth) this.set(fragment, false);
    this.#send("Navigated", { fragment, depth: this.#depth, query });
  }

  back() {
    this.#flush();
    history.back();
  }

  /** It has no query: the game has had that from `watch`. @param {string} fragment */
  whole(fragment) {
    const url = new URL(location.href);
    url.search = "";
    url.hash = fragment;
    return url.href;
  }

  /** @param {string} fragment @param {boolean} newEntry */
  set(fragment, newEntry) {
    const last = this.#owed.at(-1);
    if (last && !newEntry) last.fragment = fragment;
    else this.#owed.push({ fragment, newEntry });
    this.#flush();
  }

  /** A refused change is tried again. */
  #flush() {
    clearTimeout(this.#retry);
    for (let change; (change = this.#owed[0]); this.#owed.shift()) {
      const url = this.whole(change.fragment);
      const depth = this.#depth + Number(change.newEntry);
      try {
        history[change.newEntry ? "pushState" : "replaceState"]({ depth }, "", url);
      } catch {
        // The check below covers both ways of refusing.
      }
      if (url !== location.href || history.state?.depth !== depth) {
        this.#retry = setTimeout(() => this.#flush(), RETRY_MILLISECONDS);
        return;
      }
      this.#depth = depth;
      this.#url = url;
    }
  }
}
