// Asks the server, and says what it answers.

/** @import { Film, Words } from "../../replay/player/film.js" */
/** @import { Finding } from "../../replay/player/report.js" */

/**
 * @typedef {"new" | "tried" | "solved"} Standing
 * @typedef {{id: string, number: number, title: Words, level: Words, topics: Words[]}} Named
 * @typedef {Named & {league: string, league_name: Words}} Summary
 * @typedef {{problems: Summary[], standings: Record<string, Standing>, warning: Words | null}} Catalogue
 * @typedef {{id: string, title: string, seconds: number, megabytes: number, missing: Words | null}} Language
 * @typedef {{language: string, source: string}} Draft
 * @typedef {{summary: Summary, statement: Words, figures: Film, languages: Language[], draft: Draft | null}} Texts
 * @typedef {Texts & {limits: {limit: string, meaning: Words}[], examples: {input: string, output: string}[]}} Problem
 * @typedef {Record<"id" | "passed" | "total" | "time_ms", number> & Record<"judged_at" | "problem" | "verdict", string>} Tally
 * @typedef {Tally & {memory_bytes: number | null, language: string | null, file: string | null}} Entry
 * @typedef {Entry & {source: string | null, counterexample: string | null}} Submission
 * @typedef {{submission: Submission, film: string | null, warning?: Words, verdicts: Record<string, Words>}} Result
 * @typedef {Record<"verdict" | "input" | "expected" | "actual" | "stderr", string>} Streams
 * @typedef {{runs: (Streams & {time_ms: number, findings: Finding[]})[], findings: Finding[]}} Ran
 * @typedef {{activity: Words, done: number, total: number | null}} Progress
 */

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";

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

/** Fires `change`, whose `detail` says whether the server answers. */
export const connection = new EventTarget();

/**
 * @template Value
 * @param {Promise<Value>} asking
 * @returns {Promise<Value>}
 */
async function watched(asking) {
  /** @type {(detail: boolean) => void} */
  const tell = (detail) => void connection.dispatchEvent(new CustomEvent("change", { detail }));
  try {
    const value = await asking;
    tell(true);
    return value;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    tell(false);
    throw new Stopped();
  }
}

/** @typedef {{method?: string, body?: unknown, query?: Record<string, string>, signal?: AbortSignal}} Asking */

/** @type {(path: string, asking: Asking) => Promise<Response>} */
async function send(path, { body, method = body ? "POST" : "GET", query, signal }) {
  const address = `/internal/${path}?${new URLSearchParams({ ...query, token: TOKEN })}`;
  const headers = { "content-type": "application/json" };
  const response = await watched(fetch(address, { method, headers, signal, body: JSON.stringify(body) }));
  if (response.ok) return response;
  const tooLarge = { en: "A source may hold at most 1 MB.", ko: "소스 코드는 1 MB를 넘을 수 없습니다." };
  const plain = response.status === 413 ? tooLarge : { en: `HTTP ${response.status}`, ko: `HTTP ${response.status}` };
  throw new Refusal((await response.json().catch(() => ({}))).error ?? plain);
}

/** @type {(path: string, asking?: Asking) => Promise<any>} */
export const ask = async (path, asking = {}) => (await send(path, asking)).json();

/**
 * Starts a run or a judgement, and gives its result. To abort the signal cancels it.
 * @type {(path: string, asking: Asking, onProgress: (progress: Progress) => void) => Promise<any>}
 */
export async function work(path, asking, onProgress) {
  const { body } = await send(path, asking);
  const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream()).getReader();
  let [rest, last] = ["", /** @type {{result?: unknown, error?: Words}} */ ({})];
  for (let chunk; !(chunk = await watched(reader.read())).done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.progress) onProgress(line.progress);
      else last = line;
    }
  }
  if (last.error) throw new Refusal(last.error);
  if (!last.result) throw new Stopped();
  return last.result;
}
