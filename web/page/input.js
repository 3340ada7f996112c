// Turns pointers and the wheel into the game's events, and leaves the browser its own.

import { isControl } from "./dom.js";
import { isRepeat } from "./repeats.js";

const FRAMED = window.top !== window;
const PIXELS_PER_WHEEL_UNIT = [1, 32, 400]; // by deltaMode: pixels, lines, pages
/** A trackpad's pinch comes as Ctrl+wheel, in steps far smaller than a wheel's notch. */
const PINCH = { largestStep: 50, gain: 6 };

/** @param {HTMLElement} stage @param {Send} send */
export function watchPointers(stage, send) {
  /** The pointers that went down on the board. @type {Set<number>} */
  const pressed = new Set();
  let controlHeld = false;

  /** @param {MouseEvent} event */
  function place(event) {
    const box = stage.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  /** @param {string} phase @param {PointerEvent} event */
  function report(phase, event) {
    send("Pointer", {
      phase,
      ...place(event),
      id: event.pointerId,
      touch: event.pointerType === "touch",
      secondary: event.shiftKey || event.button > 0 || (event.buttons & 6) !== 0,
      repeat: phase === "up" && isRepeat(),
    });
  }

  stage.addEventListener("pointerdown", (event) => {
    if (isControl(event.target) || event.button > 2) return; // 3 and 4 are Back and Forward
    pressed.add(event.pointerId);
    stage.setPointerCapture(event.pointerId);
    stage.focus({ preventScroll: true });
    report("down", event);
  });
  stage.addEventListener("pointermove", (event) => {
    controlHeld = event.ctrlKey;
    if (event.pointerType !== "touch" || pressed.has(event.pointerId)) report("move", event);
  });
  stage.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId)) report("up", event);
  });
  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    stage.addEventListener(type, (event) => {
      if (pressed.delete(event.pointerId)) report("cancel", event);
    });
  }
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") report("leave", event);
  });

  // On the board these would move focus, open a menu, or follow a tap with a click on
  // whatever control the tap has just brought up.
  for (const type of ["mousedown", "touchend", "contextmenu"]) {
    stage.addEventListener(type, (event) => {
      if (!isControl(event.target) && event.cancelable) event.preventDefault();
    });
  }

  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(type, (event) => (controlHeld = event.ctrlKey));
  }
  stage.addEventListener(
    "wheel",
    (event) => {
      let amount = event.deltaY * PIXELS_PER_WHEEL_UNIT[event.deltaMode];
      // Someone who scrolls past a frame means the page around it.
      if (event.metaKey || (FRAMED && !document.hasFocus())) return;
      if (event.ctrlKey) {
        if (controlHeld || Math.abs(amount) >= PINCH.largestStep) return;
        amount *= PINCH.gain;
      }
      if (amount !== 0 && send("Wheel", { ...place(event), amount })) event.preventDefault();
    },
    { passive: false }
  );
}
