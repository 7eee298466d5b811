// Asks the server, and says what it answers.

import { carry } from "./carrier.js";
/** @import { Film, Lang, Words } from "../../replay/player/film.js" */
/** @import { Finding } from "../../replay/player/report.js" */

/**
 * @typedef {"new" | "tried" | "solved"} Standing
 * @typedef {{id: string, number: number, title: Words, level: Words, topics: Words[]}} Named
 * @typedef {Named & {league: string, league_name: Words, known_as: string[], exam: Words | null, exam_groups: Words[]}} Summary
 * @typedef {{problems: Summary[], exams: Words[], standings: Record<string, Standing>, next: string | null, sitting: number | null, warning: Words | null}} Catalogue
 * @typedef {{id: string, title: string, seconds: number, megabytes: number, missing: Words | null, templates: Record<"plain" | "exam", string | null>}} Language
 * @typedef {{language: string, source: string}} Typed
 * @typedef {{id: string, edits: number, base: string | null, saved_at: number | null, language: string, text: string}} Version
 * @typedef {"heading" | "rules" | "bullets" | "listing" | "figure" | "prose"} ParagraphKind
 * @typedef {{kind: ParagraphKind, first: number | null, lines: string[]}} Paragraph
 * @typedef {{summary: Summary, statement: Record<Lang, Paragraph[]>, figures: Film, languages: Language[]}} Texts
 * @typedef {Texts & {limits: {limit: Words, meaning: Words}[], examples: {input: string, output: string}[]}} Problem
 * @typedef {Record<"id" | "passed" | "total" | "further" | "time_ms", number> & Record<"judged_at" | "problem" | "verdict", string>} Tally
 * @typedef {Tally & {memory_bytes: number | null, language: string | null, file: string | null, exam: number | null, judged_by: "app" | "judge" | "check" | null}} Entry
 * @typedef {Entry & {source: string | null, counterexample: string | null, cause: Cause | null}} Submission
 * @typedef {{headline: Words, findings: Finding[], is_finished: boolean, marked_lines: number[]}} Cause
 * @typedef {{problem: string, title: Words, spent: number, handed_at: number | null, judged: Entry | null}} Paper
 * @typedef {{id: number, ends_at: number, left: number, open: number, papers: Paper[], warning?: Words}} Sitting Its id is when it began.
 * @typedef {{submission: Submission, film: string | null, warning?: Words, verdicts: Record<string, Words>}} Result
 * @typedef {Record<"verdict" | "input" | "expected" | "actual" | "stderr", string>} Streams
 * @typedef {{runs: (Streams & {verdict_name: Words, time_ms: number, findings: Finding[]})[], findings: Finding[], marked_lines: number[]}} Ran
 * @typedef {{activity: Words, done: number, total: number | null}} Progress
 * @typedef {{progress: Progress, known: {id: string, count: number} | null}} News Of a job that goes on.
 */

/** An error whose words are for the user. */
export class Refusal extends Error {
  /** @param {Words} words */
  constructor(words) {
    super(words.en);
    this.words = words;
  }
}

/** The server does not answer. */
export class Stopped extends Error {}

/** The job was cancelled before it had a verdict. */
export class Cancelled extends Error {}

/** Fires `change` when its state does. */
class Connection extends EventTarget {
  /** @type {"open" | "stopped" | "expired"} A page has expired when another server has taken its place. */
  state = "open";

  /**
   * @param {Connection["state"]} state
   * @returns {void}
   */
  enter(state) {
    if (this.state === state || this.state === "expired") return;
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const connection = new Connection();

/**
 * @template Value
 * @param {Promise<Value>} asking
 * @returns {Promise<Value>}
 */
async function watched(asking) {
  try {
    return await asking;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    connection.enter("stopped");
    throw new Stopped();
  }
}

/** @typedef {{method?: string, body?: unknown, query?: Record<string, string>, signal?: AbortSignal, keepalive?: boolean}} Asking */

/** @type {(path: string, asking: Asking) => Promise<Response>} */
export async function send(path, { body, method = body ? "POST" : "GET", query, signal, keepalive }) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await watched(carry(path, { method, query, signal, keepalive, body: content }));
  connection.enter(response.status === 403 ? "expired" : "open");
  if (response.ok) return response;
  const tooLarge =
    body instanceof Blob
      ? { en: "A history may hold at most 512 MB.", ko: "기록 파일은 512 MB를 넘을 수 없습니다." }
      : { en: "A source may hold at most 1 MB.", ko: "소스 코드는 1 MB를 넘을 수 없습니다." };
  const plain = response.status === 413 ? tooLarge : { en: `HTTP ${response.status}`, ko: `HTTP ${response.status}` };
  throw new Refusal((await response.json().catch(() => ({}))).error ?? plain);
}

/** @type {(path: string, asking?: Asking) => Promise<any>} */
export const ask = async (path, asking = {}) => (await send(path, asking)).json();

/**
 * Reads the lines of a run or a judgement, as the host's job.rs describes them, and gives its result.
 * @type {(response: Response, signal: AbortSignal, onNews: (news: News) => void) => Promise<any>}
 */
export async function resultOf({ body }, signal, onNews) {
  const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream(), { signal }).getReader();
  let rest = "";
  for (let chunk; !(chunk = await watched(reader.read())).done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.error) throw new Refusal(line.error);
      if (line.cancelled) throw new Cancelled();
      if (line.stopped) throw new Stopped();
      if (!line.progress) return line.result;
      onNews(line);
    }
  }
  throw new Stopped();
}
