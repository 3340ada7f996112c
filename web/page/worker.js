// The engine's Web Worker: a second Python, without pygame. engine.js explains the tickets.

import { Downloads } from "./downloads.js";
import { startPython, unpackEngine } from "./python.js";

const HEARTBEAT_MILLISECONDS = 500;
/** What a student's code may add to Python's memory. A phone would close the tab for much more. */
const UNTRUSTED_BYTES = 256 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

/** `answer` of browser/worker.py. @type {(request: string, send: (text: string) => void, cancelled: () => boolean) => void} */
let answer;
/** Its `take_table`. @type {(table: ArrayBuffer) => void} */
let takeTable;
let ticketsWork = false;
let lastBeat = 0;
let memoryIsCapped = false;

/** Tell the page's watchdog that work goes on. */
function beat() {
  if (performance.now() - lastBeat < HEARTBEAT_MILLISECONDS) return;
  lastBeat = performance.now();
  postMessage({ kind: "alive" });
}

/** @param {string} ticket */
function isValid(ticket) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {{interpreter: Interpreter, pack: ArrayBuffer, ticket: string}} order */
async function start({ interpreter, pack, ticket }) {
  const { python } = await startPython(interpreter, new Downloads(interpreter.digests, beat));
  beat();
  unpackEngine(python, pack);
  const module = python.pyimport("qubic.web.browser.worker");
  [answer, takeTable] = [module.answer, module.take_table];
  ticketsWork = isValid(ticket);
  postMessage({ kind: "ready", ticketsWork });
}

/** Emscripten takes a refusal to grow as a failed `malloc`, so Python raises MemoryError. */
function capMemory() {
  memoryIsCapped = true;
  const { grow } = WebAssembly.Memory.prototype;
  let pagesLeft = UNTRUSTED_BYTES / WASM_PAGE_BYTES;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (pages > pagesLeft) throw new RangeError("over the cap");
    pagesLeft -= pages;
    return grow.call(this, pages);
  };
}

/** @param {{request: string, ticket: string, untrusted: boolean}} order */
function search({ request, ticket, untrusted }) {
  if (untrusted && !memoryIsCapped) capMemory();
  const cancelled = () => {
    beat();
    return ticketsWork && !isValid(ticket);
  };
  answer(request, (text) => postMessage({ kind: "message", text }), cancelled);
  postMessage({ kind: "finished" });
}

onmessage = async ({ data }) => {
  try {
    if ("request" in data) search(data);
    else if ("table" in data) takeTable(data.table);
    else await start(data);
  } catch (error) {
    // What Emscripten throws when Python exits has a message, but is no Error.
    postMessage({ kind: "crashed", text: Object(error).message || String(error) });
  }
};
