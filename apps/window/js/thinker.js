// A worker that serves requests in turn. If it dies, another takes over.

/** A request fails once this number of workers have died of it. */
const MOST_DEATHS = 2;

/** The ms that the next search waits after one is stopped, in case it is not wanted either. */
const REST = 150;

/**
 * `sent` counts the replies that are handed on, which a second try must not repeat.
 * @typedef {{id: bigint, request: string, sent: number, deaths: number}} Job
 */

export class Thinker {
  /** @type {Job[]} */
  #jobs = [];
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** The replies that the present worker has given to the first job. */
  #received = 0;
  #restsUntil = 0;
  #listener;

  /** @param {(id: bigint, reply: Uint8Array, failure: string) => void} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {bigint} id
   * @param {string} request
   */
  serve(id, request) {
    if (this.#jobs.push({ id, request, sent: 0, deaths: 0 }) === 1) this.#begin();
  }

  /** @param {bigint} id */
  cancel(id) {
    const index = this.#jobs.findIndex((job) => job.id === id);
    if (index >= 0) this.#jobs.splice(index, 1);
    if (index === 0) {
      this.#endWorker();
      this.#begin();
    }
    return index >= 0;
  }

  dismiss() {
    this.#jobs = [];
    this.#endWorker();
  }

  /** A search cannot hear a message, so this is the only way to stop one. */
  #endWorker() {
    this.#worker?.then((worker) => worker.terminate(), () => {});
    this.#worker = undefined;
    this.#restsUntil = performance.now() + REST;
  }

  #begin() {
    const job = this.#jobs[0];
    if (!job) return;
    this.#received = 0;
    const started = (this.#worker ??= this.#start());
    started.then((worker) => this.#worker === started && worker.postMessage(job.request), () => {});
  }

  #start() {
    const isCurrent = () => this.#worker === started;
    const die = (/** @type {string} */ cause) => isCurrent() && this.#die(cause);
    const rest = new Promise((resolve) => setTimeout(resolve, this.#restsUntil - performance.now()));
    /** @type {Promise<Worker>} */
    const started = rest.then(() => (isCurrent() ? parlour.startWorker(die) : Promise.reject()));
    started.then(
      (worker) => (worker.onmessage = ({ data }) => isCurrent() && this.#receive(data)),
      (error) => die(`the computer player cannot be loaded: ${error?.message}`),
    );
    return started;
  }

  /** @param {{reply?: Uint8Array, crash?: string, isDone?: true}} message */
  #receive({ reply, crash, isDone }) {
    const job = this.#jobs[0];
    if (crash !== undefined) {
      this.#die(`the computer player crashed: ${crash}`);
    } else if (isDone) {
      this.#jobs.shift();
      this.#begin();
    } else if (job && reply && ++this.#received > job.sent) {
      job.sent += 1;
      this.#listener(job.id, reply, "the computer player's answer cannot be read");
    }
  }

  /** @param {string} cause */
  #die(cause) {
    this.#endWorker();
    const job = this.#jobs[0];
    if (job && ++job.deaths === MOST_DEATHS) {
      this.#jobs.shift();
      this.#listener(job.id, new Uint8Array(), cause);
    }
    this.#begin();
  }
}
