// Runs and judgements, one at a time. Their lines are those that the host's job.rs describes.

import { wordsOf } from "../words.js";
import { Core } from "./core.js";
import { toolCalls } from "./tools.js";
/** @import { Words } from "../../crates/replay/player/film.js" */
/** @import { News } from "../../crates/app/web/server.js" */
/** @import { Calls, Outcome } from "./core.js" */

const PROGRESS_MILLISECONDS = 60;
/** A job that was just cancelled needs a moment to stop. */
const WAIT_FOR_A_TURN = 2000;

export class Job {
  /** @type {News} */
  news = { progress: { activity: { en: "", ko: "" }, done: 0, total: null }, known: null };
  /** @type {Outcome | undefined} */
  outcome;
  /** @type {Set<MessagePort>} */
  followers = new Set();
  cancelling = new AbortController();

  /**
   * @param {Core} core
   * @param {{problem: string, name: string}} job
   * @param {Blob} body
   */
  constructor(core, job, body) {
    this.problem = job.problem;
    const telling = setInterval(() => this.tell(), PROGRESS_MILLISECONDS);
    this.ended = core
      .ask(job, body, { ...this.calls(), ...toolCalls(this) }, this.cancelling.signal)
      .catch((error) => ({ error: wordsOf(error) }))
      .then((outcome) => {
        clearInterval(telling);
        this.outcome = outcome;
        this.tell();
      });
  }

  /** @returns {Calls} */
  calls() {
    return {
      begin: ({ activity, total }) => this.show(activity, 0, total),
      count: (runs) => void (this.news.progress.done += runs),
      known: ({ id }) => {
        this.news.known = { id, count: (this.news.known?.count ?? 0) + 1 };
        this.tell();
      },
    };
  }

  /**
   * @param {Words} activity
   * @param {number} done
   * @param {number | null} total
   * @returns {void}
   */
  show(activity, done = 0, total = null) {
    this.news.progress = { activity, done, total };
  }

  /** @returns {void} */
  tell() {
    const line = JSON.stringify(this.outcome ?? this.news);
    for (const port of this.followers) port.postMessage({ status: 200, line, isLast: !!this.outcome });
    if (this.outcome) this.followers.clear();
  }

  /**
   * @param {MessagePort} port
   * @param {boolean} endsWithIt Whether the job is cancelled when this follower stops listening.
   * @returns {void}
   */
  addFollower(port, endsWithIt) {
    this.followers.add(port);
    port.onmessage = () => {
      this.followers.delete(port);
      if (endsWithIt) this.cancelling.abort();
    };
    this.tell();
  }
}

export class Jobs {
  core = new Core("jobs");
  /** @type {Job | undefined} */
  last;
  /** @type {Job | undefined} */
  judgement;

  /** @param {Core} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /**
   * @param {string} problem
   * @param {string} name
   * @param {Blob} body
   * @param {MessagePort} port
   * @returns {Promise<void>}
   */
  async start(problem, name, body, port) {
    // A search for a cause gives way, since its verdict is kept and the user has moved on.
    if (this.judgement?.news.known) this.judgement.cancelling.abort();
    await Promise.race([this.last?.ended, new Promise((resolve) => setTimeout(resolve, WAIT_FOR_A_TURN))]);
    if (this.last && !this.last.outcome && !this.last.cancelling.signal.aborted) {
      return port.postMessage({ status: 429, line: JSON.stringify(await this.desk.ask({ busy: {} })), isLast: true });
    }
    this.last = new Job(this.core, { problem, name }, body);
    if (name === "judge") this.judgement = this.last;
    this.last.addFollower(port, name !== "judge");
  }

  /**
   * @param {string} problem
   * @param {MessagePort} port
   * @returns {void}
   */
  follow(problem, port) {
    if (this.judgement?.problem === problem) this.judgement.addFollower(port, false);
    else port.postMessage({ status: 200, line: '{"result":null}', isLast: true });
  }

  /**
   * @param {string} problem
   * @returns {void}
   */
  cancel(problem) {
    if (this.judgement?.problem === problem) this.judgement.cancelling.abort();
  }
}
