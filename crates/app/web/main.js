// The frame around every screen: addresses, language and theme, and the states of loading and of failure.

import { byId, html, withCode } from "../../replay/player/dom.js";
import { WORDS } from "../../replay/player/words.js";
import { usualLang } from "./carrier.js";
import { examScreen } from "./exams.js";
import { historyScreen } from "./history.js";
import { recall, recallInTab, remember, rememberInTab } from "./memory.js";
import { migrate, sendAll } from "./outbox.js";
import { button, message, wordsOf } from "./parts.js";
import { problemsScreen } from "./problems.js";
import { reviewScreen } from "./review.js";
import { connection, Refusal } from "./server.js";
import { problemScreen } from "./solving.js";
import { submissionScreen } from "./submission.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */

const SCREENS = new Map(
  Object.entries({
    "": problemsScreen,
    problem: problemScreen,
    submission: submissionScreen,
    history: historyScreen,
    exam: examScreen,
    review: reviewScreen,
  }),
);
/** A screen that comes sooner shows no sign of loading. */
const PATIENCE_MILLISECONDS = 150;

/** @type {Lang} */
let lang = recall("lang") ?? usualLang;
/** @type {boolean} */
let isDark = recall("dark") ?? matchMedia("(prefers-color-scheme: dark)").matches;
let leaving = new AbortController();

/**
 * Goes to where this entry of the browser's history was scrolled, and keeps track until the screen is left.
 * @type {(signal: AbortSignal) => void}
 */
function scrollAsBefore(signal) {
  if (!history.state?.entry) history.replaceState({ entry: crypto.randomUUID() }, "");
  const key = `scroll ${history.state.entry}`;
  scrollTo(0, recallInTab(key) ?? 0);
  addEventListener("scroll", () => rememberInTab(key, scrollY), { signal });
}

/** @type {() => void} */
function labelTheme() {
  document.documentElement.classList.toggle("dark", isDark);
  byId("theme").textContent = (isDark ? WORDS.light : WORDS.dark)[lang];
}

/** @type {() => void} */
function labelConnection() {
  const { state } = connection;
  if (state === "open") byId("stopped").replaceChildren();
  else byId("stopped").replaceChildren(html("span", {}, ...withCode(SAY[state][lang])));
}

/** @type {(screen: string) => void} */
function labelFrame(screen) {
  document.documentElement.lang = lang;
  byId("language").textContent = WORDS.otherLanguage[lang];
  const current = { problem: "", submission: "history" }[screen] ?? screen;
  const tabs = Object.entries({ "": SAY.problems, exam: SAY.mockExam, review: SAY.review, history: SAY.history });
  byId("tabs").replaceChildren(
    ...tabs.map(([name, label]) =>
      html("a", { href: `#/${name}`, "aria-current": name === current ? "page" : null }, label[lang]),
    ),
  );
  labelTheme();
  labelConnection();
}

/** @type {(isNew: boolean) => Promise<void>} */
async function navigate(isNew) {
  const [path, query] = location.hash.slice(1).split("?");
  const [, screen = "", name = ""] = path.split("/");
  const main = byId("screen");
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  labelFrame(screen);
  const loading = setTimeout(() => main.replaceChildren(message(SAY.loading[lang], "loading")), PATIENCE_MILLISECONDS);
  signal.addEventListener("abort", () => clearTimeout(loading));
  /** @type {Visit["show"]} */
  const show = (title, ...parts) => {
    if (signal.aborted) return;
    clearTimeout(loading);
    document.title = `${title} · simjudge`;
    main.replaceChildren(html("div", { class: `screen ${screen}` }, ...parts));
    if (isNew) main.focus({ preventScroll: true });
    scrollAsBefore(signal);
  };
  let address = location.hash;
  /** @type {Visit["rename"]} */
  const rename = (next) => {
    // The user may have left, and the news of that not have come yet.
    if (signal.aborted || location.hash !== address) return;
    history.replaceState(history.state, "", next);
    address = location.hash;
  };
  try {
    const open = SCREENS.get(screen);
    if (!open) throw new Refusal(SAY.noScreen);
    await open({
      lang,
      name: new URLSearchParams(`name=${name}`).get("name") ?? "",
      query: new URLSearchParams(query),
      signal,
      show,
      rename,
      reopen: () => navigate(false),
    });
  } catch (error) {
    if (signal.aborted) return;
    const actions = [button(SAY.retry[lang], () => navigate(true), "primary")];
    const parts = [html("h1", {}, SAY.failed[lang]), message(wordsOf(error, lang)), ...actions];
    byId("stopped").replaceChildren();
    show(SAY.failed[lang], html("div", { class: "card empty", role: "alert" }, ...parts));
  }
}

byId("language").addEventListener("click", () => {
  remember("lang", (lang = lang === "ko" ? "en" : "ko"));
  navigate(false);
});
byId("theme").addEventListener("click", () => {
  remember("dark", (isDark = !isDark));
  labelTheme();
  // A map is painted, and must be painted again.
  dispatchEvent(new Event("resize"));
});
connection.addEventListener("change", labelConnection);
history.scrollRestoration = "manual";
addEventListener("hashchange", () => navigate(true));
migrate();
sendAll();
navigate(true);
