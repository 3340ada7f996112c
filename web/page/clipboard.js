/**
 * Copy text, and say whether that worked. Call it within a click or a key press.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no navigator.clipboard over plain HTTP, and a frame may be refused it.
    return copyByCommand(text);
  }
}

/**
 * Open the system's share sheet, or else copy. Call it within a click or a key press.
 * @param {string} text @param {string} url
 */
export async function share(text, url) {
  try {
    await navigator.share({ text, url });
    return "shared";
  } catch (error) {
    const name = error instanceof DOMException ? error.name : "";
    if (name === "AbortError") return "cancelled";
    // The sheet that an earlier tap opened is still up.
    if (name === "InvalidStateError") return "shared";
    return (await copyText(`${text} ${url}`)) ? "copied" : "failed";
  }
}

/** @param {string} text */
function copyByCommand(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "unseen";
  field.readOnly = true;
  field.value = text;
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  try {
    return document.execCommand("copy");
  } catch {
    return false;
  } finally {
    field.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}
