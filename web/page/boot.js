// Loads Python, pygame and the game, and joins them to the page.

import { Address } from "./address.js";
import { copyText, share } from "./clipboard.js";
import { part } from "./dom.js";
import { DownloadError, Downloads } from "./downloads.js";
import { Engine } from "./engine.js";
import { pickFile, saveFile, watchImports } from "./files.js";
import { watchPointers } from "./input.js";
import { watchKeys } from "./keys.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { keepForOffline } from "./offline.js";
import { showPixels } from "./pixels.js";
import { installPygame, startPython, unpack } from "./python.js";
import { watchPreferences, watchSize, watchVisibility } from "./screen.js";
import { Sounds } from "./sounds.js";
import { storage, watchStorage } from "./storage.js";
import { tableFetcher } from "./table.js";

/** How much of the progress bar stands for downloading; the rest is for starting. */
const DOWNLOAD_SHARE = 0.7;
/** Each change of the bar is laid out and painted, on the thread that is starting Python. */
const PROGRESS_MILLISECONDS = 200;

/** @type {Config} */
const config = JSON.parse(part("config").textContent ?? "");
const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
const stage = part("stage");

/** @param {string} path */
function absolute(path) {
  return new URL(path, document.baseURI).href;
}

/** @type {Interpreter} */
const interpreter = {
  folder: absolute(config.pyodide),
  digests: Object.fromEntries(
    Object.entries(config.digests).map(([path, digest]) => [absolute(path), digest])
  ),
};

/** Downloads that move the progress bar until they are complete. */
function shownDownloads() {
  const sizes = new Map(Object.entries(config.sizes).map(([path, size]) => [absolute(path), size]));
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  const missing = new Map(sizes);
  let shownAt = 0;
  return new Downloads(interpreter.digests, (url, bytes) => {
    if (!missing.get(url)) return;
    missing.set(url, Math.max(0, (sizes.get(url) ?? 0) - bytes));
    const share = 1 - [...missing.values()].reduce((sum, size) => sum + size) / total;
    if ("qubicPython" in globalThis) return;
    if (share < 1 && performance.now() - shownAt < PROGRESS_MILLISECONDS) return;
    shownAt = performance.now();
    const text = share < 1 ? `Downloading… ${Math.floor(share * 100)}%` : "Starting Python…";
    qubicSplash.progress(share * DOWNLOAD_SHARE, text);
  });
}

async function load() {
  const downloads = shownDownloads();
  // The interpreter is asked for first: it is the largest, and can start while the rest comes.
  const starting = startPython(interpreter, downloads);
  const pygame = downloads.file(absolute(config.wheel));
  const game = downloads.file(absolute(config.pack));
  const failing = Promise.all([pygame, game]).then(() => starting); // so it is told at once
  const { python, compiled } = await Promise.race([starting, failing]);
  interpreter.compiled = compiled;
  globalThis.qubicPython = python;
  qubicSplash.progress(0.9, "Setting out the board…");
  await installPygame(python, await pygame);
  const pack = await game;
  unpack(python, pack);
  return { python, pack };
}

/** @param {Pyodide} python @param {ArrayBuffer} pack */
function play(python, pack) {
  const loop = new Loop((error) => {
    engine.cancel();
    qubicSplash.fail("Something went wrong. Retry picks your game up where it was.", error);
  });
  /** @type {Send} */
  const send = (kind, fields) => loop.send(kind, fields);
  const engine = new Engine(interpreter, pack, (message) => {
    send("Answered", { message });
  });
  const fetchTable = tableFetcher(absolute(config.table), interpreter.digests, (table) =>
    engine.supply(table)
  );
  const mirror = new Mirror(stage, send);
  const address = new Address(send);
  const sounds = new Sounds((path) => python.FS.readFile(path));

  /** What browser/host.py calls. @type {Record<string, (...parts: any[]) => unknown>} */
  const services = {
    ask: (request) => engine.ask(request),
    cancel: () => engine.cancel(),
    ...storage,
    setLink: (fragment, newEntry) => {
      address.set(fragment, newEntry);
      fetchTable(fragment);
    },
    goBack: () => address.back(),
    link: (fragment) => address.whole(fragment),
    copy: (text) => void copyText(text).then((succeeded) => send("Copied", { succeeded })),
    share: (text, url) => void share(text, url).then((outcome) => send("Shared", { outcome })),
    saveFile,
    pickFile: () => pickFile(send),
    update: () => qubicSplash.restart(),
    announce: (text) => mirror.announce(text),
    playSound: (path) => void sounds.play(path),
    present: (page) => mirror.present(JSON.parse(page)),
    focus: (id) => mirror.focus(id),
    showPixels: (pixels, width, height, rects) =>
      showPixels(canvas, pixels, width, height, JSON.parse(rects)),
  };

  loop.start(python.pyimport("main").start(services));
  qubicSplash.hide();
  watchSize(stage, canvas, send, () => loop.frame());
  watchPreferences(send);
  address.watch();
  fetchTable(location.hash.slice(1));
  addEventListener("popstate", () => fetchTable(location.hash.slice(1)));
  watchVisibility(send);
  watchPointers(stage, send);
  watchKeys(send);
  watchImports(send);
  watchStorage(send);
  loop.frame();
  if (!("embedded" in document.documentElement.dataset)) void keepForOffline(send);
  // Two interpreters that start together slow each other, so the board is painted first.
  requestAnimationFrame(() => setTimeout(() => engine.start()));
  setTimeout(() => engine.start(), 1000); // a hidden tab paints nothing
}

try {
  const { python, pack } = await load();
  play(python, pack);
} catch (error) {
  if (error instanceof DownloadError) qubicSplash.failDownload(error.damaged, error);
  else qubicSplash.fail("The game could not start.", error);
}
