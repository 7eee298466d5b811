// A worker that takes one task at a time, and is ended if it falls silent.

/** @typedef {{port: MessagePort | Worker, worker: Worker}} Link Where its messages go, and what is ended to end it. */

const LOOK_MILLISECONDS = 250;
/** A longer gap between two looks is a frozen tab or a sleeping laptop, and does not count. */
const LONGEST_GAP = 1000;

/** The helper was ended, as it had been silent for too long. */
export class Silence extends Error {}

export class Helper {
  isAlive = true;
  /** Whether the browser stood still during the last task, whose time then means nothing. */
  wasPaused = false;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  patience = Infinity;
  silence = 0;
  lastLook = Date.now();
  /** @type {(value: unknown) => void} */
  succeed = () => {};
  /** @type {(error: unknown) => void} */
  fail = () => {};

  /** @param {Link} link */
  constructor({ port, worker }) {
    this.port = port;
    this.worker = worker;
    worker.onerror = (event) => this.end(new Error(event.message ?? "a worker did not start"));
    port.onmessage = (/** @type {MessageEvent} */ { data }) => this.hear(data);
    this.looking = setInterval(() => {
      this.look();
      if (this.silence > this.patience) this.end();
    }, LOOK_MILLISECONDS);
  }

  /**
   * @param {unknown} [cause]
   * @returns {void}
   */
  end(cause = new Silence()) {
    this.isAlive = false;
    clearInterval(this.looking);
    this.worker.terminate();
    this.fail(cause);
  }

  /**
   * It answers `{done}` or `{failed}`. Any other message is a sign of life.
   * @param {object} task
   * @param {number} patience Milliseconds of silence.
   * @param {Transferable[]} transfer
   * @returns {Promise<any>}
   */
  ask(task, patience = Infinity, transfer = []) {
    const asking = this.queue.then(() => this.askAlone(task, patience, transfer));
    this.queue = asking.catch(() => {});
    return asking;
  }

  /**
   * @param {object} task
   * @param {number} patience
   * @param {Transferable[]} transfer
   * @returns {Promise<any>}
   */
  askAlone(task, patience, transfer) {
    if (!this.isAlive) throw new Silence();
    this.look();
    this.wasPaused = false;
    this.silence = 0;
    this.patience = patience;
    return new Promise((resolve, reject) => {
      this.succeed = resolve;
      this.fail = reject;
      this.port.postMessage(task, transfer);
    });
  }

  /**
   * @param {{done?: unknown, failed?: string}} message
   * @returns {void}
   */
  hear(message) {
    this.look();
    this.silence = 0;
    if ("failed" in message) this.end(new Error(message.failed));
    if (!("done" in message)) return;
    this.patience = Infinity;
    this.succeed(message.done);
  }

  /** @returns {void} */
  look() {
    const gap = Date.now() - this.lastLook;
    this.lastLook += gap;
    if (gap > LONGEST_GAP) this.wasPaused = true;
    else this.silence += gap;
  }
}
