// The browser's local storage, which all of the game's tabs share. Any call may throw.

const PREFIX = "qubic.";

/** What browser/host.py calls. @type {Record<string, (...texts: string[]) => unknown>} */
export const storage = {
  load: (key) => localStorage.getItem(PREFIX + key),
  store: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),
  loadAll(prefix) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return JSON.stringify(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
  },
  // Plain HTTP has no navigator.storage, and a sandboxed frame is refused.
  persist: () => void navigator.storage?.persist?.().catch(() => {}),
};

/** A run of changes, such as another tab's import, is told of once. @param {Send} send */
export function watchStorage(send) {
  let pending = 0;
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith(PREFIX)) return;
    clearTimeout(pending);
    pending = setTimeout(() => send("Stored", {}));
  });
}
