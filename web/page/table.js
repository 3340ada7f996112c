// Fetches Connect Four's opening table when that game is first opened. The engine can do without.

import { Downloads } from "./downloads.js";
import { keepFile } from "./offline.js";

/** Every move changes the link, and a file that keeps failing shouldn't be fetched at each. */
const RETRY_MILLISECONDS = 60_000;

/**
 * @param {string} url
 * @param {Digests} digests
 * @param {(table: ArrayBuffer) => void} use called once, if the file arrives whole
 * @returns {(fragment: string) => void} to be told of each link that the game shows
 */
export function tableFetcher(url, digests, use) {
  let notBefore = 0;
  addEventListener("online", () => Number.isFinite(notBefore) && (notBefore = 0));
  return async (fragment) => {
    if (new URLSearchParams(fragment).get("board") !== "connect4") return;
    if (performance.now() < notBefore) return;
    notBefore = Infinity;
    try {
      use(await new Downloads(digests, () => {}).file(url));
      keepFile(url);
    } catch (error) {
      console.warn("Connect Four goes on without its opening table:", error);
      notBefore = performance.now() + RETRY_MILLISECONDS;
    }
  };
}
