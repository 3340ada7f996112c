// Files that the user saves, and those that they choose, drop or paste.

import { isTextBox } from "./dom.js";

/** A download may not have begun when the click returns. */
const KEEP_MILLISECONDS = 60_000;
/** As in engine/notation/text.py. A larger file is never read: the game is told only its size. */
const LARGEST_FILE = 32 * 1024 * 1024;
/** As in game/host.py. */
const PASTE_BOX = "paste";

/** Call it within a click or a key press. @param {string} name @param {string} base64 */
export function saveFile(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** The system's file picker. Call it within a click or a key press. @param {Send} send */
export function pickFile(send) {
  // Some versions of Safari tell nothing to an input that isn't in the document.
  document.getElementById("file-picker")?.remove();
  const input = document.createElement("input");
  Object.assign(input, { id: "file-picker", type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    void deliver([...(input.files ?? [])], send);
    input.remove();
  });
  document.body.append(input);
  input.click();
}

/** Files may be dropped on any page. Pasted text keeps its line ends. @param {Send} send */
export function watchImports(send) {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const files = [...(event.clipboardData?.files ?? [])];
    if (!("takesPaste" in document.documentElement.dataset) || !(files.length || text)) return;
    const { target } = event;
    if (text && isTextBox(target) && (target.dataset.id !== PASTE_BOX || keepsText(target))) return;
    event.preventDefault();
    // A spreadsheet or a word processor copies a picture of the text too.
    const copied = files.filter(({ type }) => !(text && type.startsWith("image/")));
    void deliver(copied.length ? copied : [new File([text ?? ""], "")], send);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void deliver([...event.dataTransfer.files], send);
  });
}

/** Whether a paste would leave some of its text. @param {HTMLInputElement | HTMLTextAreaElement} box */
function keepsText({ value, selectionStart, selectionEnd }) {
  return (selectionEnd ?? 0) - (selectionStart ?? 0) < value.length;
}

/** They are sent together, so that one message can tell of them all. @param {File[]} files @param {Send} send */
async function deliver(files, send) {
  const contents = await Promise.all(
    files.map((file) => (file.size > LARGEST_FILE ? null : readBase64(file)))
  );
  files.forEach(({ size, name }, at) => send("Received", { size, base64: contents[at], name }));
}

/** @param {Blob} content @returns {Promise<string | null>} null if it can't be read */
function readBase64(content) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(content);
  });
}
