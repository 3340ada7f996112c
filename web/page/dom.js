// Small changes to the document that touch it only where it differs.

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {EventTarget | null} target @returns {target is HTMLInputElement | HTMLTextAreaElement} */
export function isTextBox(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** @param {EventTarget | null} target */
export function isControl(target) {
  return target instanceof HTMLButtonElement || isTextBox(target);
}

/** @param {Element} element @param {Record<string, string | null>} attributes null removes one */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {HTMLElement} element @param {Box} box */
export function place(element, [x, y, width, height]) {
  const pixels = { left: x, top: y, width, height };
  for (const [name, length] of Object.entries(pixels))
    element.style.setProperty(name, `${length}px`);
}

/** Give `parent` these children, leaving alone those in place. @param {Element} parent @param {Element[]} children */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** Elements that last from one update to the next for as long as their keys are used. */
export class Pool {
  /** @type {Map<string, HTMLElement>} */
  #old = new Map();
  /** @type {Map<string, HTMLElement>} */
  #current = new Map();

  beginUpdate() {
    this.#old = this.#current;
    this.#current = new Map();
  }

  /** @param {string} key @param {string} tag */
  take(key, tag) {
    const old = this.#old.get(key);
    const element = old?.localName === tag ? old : document.createElement(tag);
    this.#current.set(key, element);
    return element;
  }

  /** @param {string} key */
  find(key) {
    return this.#current.get(key);
  }
}
