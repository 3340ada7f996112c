/** What the build writes into the page. Paths are relative to the page. */
interface Config {
  pyodide: string;
  wheel: string;
  pack: string;
  /** Connect Four's opening table. */
  table: string;
  /** Of the files that the progress bar counts. */
  sizes: Record<string, number>;
  digests: Digests;
}

/** The SHA-256 of each form that a file may arrive in, as the `integrity` of a fetch is written. */
type Digests = Record<string, string>;

/** What starting a Python takes. Addresses are absolute. */
interface Interpreter {
  folder: string;
  digests: Digests;
  /** pyodide.asm.wasm, if another Python has compiled it already. */
  compiled?: WebAssembly.Module;
}

/** The part of Pyodide's interface that is used here. */
interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, content: Uint8Array, options?: { canOwn: boolean }): void;
  };
  /** Not public, so check it when Pyodide's version changes. */
  _api: { sitepackages: string; loadDynlib(path: string): Promise<void> };
  pyimport(name: string): any;
  runPython(source: string): unknown;
}

/** A Python object that offers its bytes, as Pyodide passes it. */
interface PythonBuffer {
  getBuffer(type: "u8clamped"): { data: Uint8ClampedArray<ArrayBuffer>; release(): void };
}

/** browser/runner.py. */
interface Runner {
  handle(kind: string, fields: string): boolean;
  frame(): void;
  idle_for(): number | undefined;
}

/** Gives the game one of game/host.py's events; true if the game consumed it. */
type Send = (kind: string, fields: object) => boolean;

/** These four are the classes of game/box.py and game/host.py, as JSON. */
type Box = [x: number, y: number, width: number, height: number];

interface Widget {
  id: string;
  role: string;
  label: string;
  box: Box;
  enabled: boolean;
  checked: boolean;
  group: string;
  value: string;
  hint: string;
  game: string;
  sends: boolean;
  multiline: boolean;
  code: { size: number; marked_line: number | null } | null;
}

interface Grid {
  label: string;
  rows: { name: string; label: string; box: Box }[][];
  cursor: string;
}

interface Page {
  state: string;
  title: string;
  elements: Widget[];
  /** These two are left out when they are as before. */
  grid?: Grid | null;
  games?: string[];
  winner: string | null;
  pointer: string;
  takes_paste: boolean;
  embedded: boolean;
}

/** The loading and error screen, from splash.js. */
declare var qubicSplash: {
  progress(share: number, text: string): void;
  hide(): void;
  /** Reload, into the newest release that has been downloaded. */
  restart(): void;
  fail(message: string, cause: unknown): void;
  /** Fail because a file didn't come, or didn't come whole. */
  failDownload(damaged: boolean, cause: unknown): void;
};

/** The page's interpreter, for the browser's console, the benchmark and tests. */
declare var qubicPython: Pyodide;

/** What web/build/offline.py writes at the top of the service worker. */
declare const RELEASE: { id: string; live: boolean; digests: Digests; later: string[] };
