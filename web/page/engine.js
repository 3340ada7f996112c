// The page's end of the engine: one request at a time, in a worker that is replaced if it dies.
//
// A busy worker reads no messages. So each request carries a ticket, a blob URL that the search
// fetches now and then; revoking it stops the search and leaves its tables. Where that doesn't
// work, the worker is replaced instead.
//
// A student's code heeds no ticket, and may spoil its worker. engine/service/wire.py has the rules
// for such an untrusted request.

const TICK_MILLISECONDS = 1000;
/**
 * Ticks of the watchdog after which a worker is given up. Counting ticks, not seconds, makes
 * allowance for a tab that was hidden or frozen.
 */
const PATIENCE = { starting: 30, searching: 5, stopping: 3 };
const ATTEMPTS = 3;
/** Without tickets, a search has this long to end by itself, as one that has just answered will. */
const GRACE_MILLISECONDS = 50;

function newTicket() {
  return URL.createObjectURL(new Blob(["1"]));
}

/** @param {string} request @returns {boolean} */
function isUntrusted(request) {
  return JSON.parse(request).untrusted === true;
}

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  #ready = false;
  #ticketsWork = false;
  /** Whether this worker has been handed an untrusted request. */
  #spoilt = false;
  /** Never revoked: a worker that can't fetch this one can't use tickets. */
  #probe = newTicket();
  /** The request, as JSON, whose answer the game is waiting for. @type {string | null} */
  #wanted = null;
  /** What the worker is doing. @type {{ticket: string, abandoned: boolean} | null} */
  #job = null;
  /** Connect Four's opening table, kept for each new worker. @type {ArrayBuffer | null} */
  #table = null;
  #allowed = false;
  #deaths = 0;
  #silentTicks = 0;
  #watchdog = 0;
  #interpreter;
  #pack;
  #answer;

  /**
   * @param {Interpreter} interpreter
   * @param {ArrayBuffer} pack the game's code
   * @param {(message: object) => void} answer
   */
  constructor(interpreter, pack, answer) {
    this.#interpreter = interpreter;
    this.#pack = pack;
    this.#answer = answer;
  }

  /** Start the worker. Until then a request waits. */
  start() {
    if (this.#allowed) return;
    this.#allowed = true;
    this.#spawn();
    this.#advance();
  }

  /** A request that is under way starts again, to gain by it. @param {ArrayBuffer} table */
  supply(table) {
    this.#table = table;
    if (this.#ready) this.#worker?.postMessage({ table });
    if (this.#wanted && this.#job && !this.#spoilt) this.ask(this.#wanted);
  }

  /** @param {string} request */
  ask(request) {
    if (!(this.#spoilt && isUntrusted(request) && !this.#wanted)) this.cancel();
    this.#wanted = request;
    this.#deaths = 0;
    this.#advance();
  }

  cancel() {
    this.#wanted = null;
    if (this.#spoilt) this.#spawn();
    const job = this.#job;
    if (job && !job.abandoned) {
      job.abandoned = true;
      this.#silentTicks = 0;
      URL.revokeObjectURL(job.ticket);
      if (!this.#ticketsWork) {
        setTimeout(() => job === this.#job && this.#spawn(), GRACE_MILLISECONDS);
      }
    }
    this.#advance();
  }

  /** Hand over the wanted request if the worker is free, and watch while anything is owed. */
  #advance() {
    if (this.#wanted && this.#allowed && !this.#worker) this.#spawn();
    if (this.#wanted && this.#ready && !this.#job) {
      this.#job = { ticket: newTicket(), abandoned: false };
      this.#silentTicks = 0;
      const untrusted = (this.#spoilt = isUntrusted(this.#wanted));
      this.#worker?.postMessage({ request: this.#wanted, ticket: this.#job.ticket, untrusted });
    }
    if (this.#wanted || this.#job) {
      this.#watchdog ||= setInterval(() => this.#tick(), TICK_MILLISECONDS);
    } else {
      clearInterval(this.#watchdog);
      this.#watchdog = 0;
    }
  }

  #spawn() {
    this.#discard();
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch (error) {
      setTimeout(() => this.#worker || this.#died(error));
      return;
    }
    const worker = this.#worker;
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#died(event.message);
    };
    worker.postMessage({ interpreter: this.#interpreter, pack: this.#pack, ticket: this.#probe });
  }

  #discard() {
    this.#worker?.terminate();
    if (this.#job) URL.revokeObjectURL(this.#job.ticket);
    this.#worker = this.#job = null;
    this.#ready = this.#spoilt = false;
    this.#silentTicks = 0;
  }

  /** @param {{kind: string, text: string, ticketsWork: boolean}} note from worker.js */
  #receive(note) {
    const abandoned = this.#job?.abandoned;
    if (!abandoned) this.#silentTicks = 0;
    if (note.kind === "ready") {
      this.#ready = true;
      this.#ticketsWork = note.ticketsWork;
      if (this.#table) this.#worker?.postMessage({ table: this.#table });
    } else if (note.kind === "message" && !abandoned) {
      this.#answer(JSON.parse(note.text));
    } else if (note.kind === "finished" && this.#job) {
      URL.revokeObjectURL(this.#job.ticket);
      this.#job = null;
      if (!abandoned) this.#wanted = null;
    } else if (note.kind === "crashed") {
      this.#died(note.text);
    }
    this.#advance();
  }

  #tick() {
    const phase = !this.#job ? "starting" : this.#job.abandoned ? "stopping" : "searching";
    if (++this.#silentTicks >= PATIENCE[phase]) this.#died(`no answer while ${phase}`);
  }

  /** @param {unknown} cause */
  #died(cause) {
    console.warn("The engine stopped:", cause);
    const untrusted = this.#spoilt;
    if (untrusted) this.#spawn();
    else this.#discard();
    if (this.#wanted && (untrusted || ++this.#deaths >= ATTEMPTS)) {
      const { id } = JSON.parse(this.#wanted);
      this.#wanted = null;
      this.#answer({ id, kind: "error", untrusted });
    }
    this.#advance();
  }
}
