// Files that the user saves.

/** A download may not have begun when the click returns. */
const KEEP_MILLISECONDS = 60_000;

/** Call it within a click or a key press. @param {string} name @param {string} base64 */
export function saveFile(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}
