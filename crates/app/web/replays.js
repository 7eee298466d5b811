// Replays and runs that are stepped through, as tabs beside the code.

import { unpackFilm } from "../../replay/player/film.js";
import { Player } from "../../replay/player/player.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Stepper } from "../../replay/player/stepper.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Sheet, Tabs } from "./tabs.js" */

/** @type {(part: Player | Stepper, lang: Lang) => Sheet} */
export function sheetOf(part, lang) {
  const title = (part instanceof Player ? SAY.replayTab : SAY.stepsTab)[lang];
  return { title, element: part.element, draw: () => part.label(lang) };
}

/**
 * Also gives it the keys.
 * @type {(reading: Tabs, part: Player | Stepper, lang: Lang, close?: () => void) => void}
 */
export function showBeside(reading, part, lang, close) {
  const name = part instanceof Player ? "player" : "stepper";
  reading.put(name, { ...sheetOf(part, lang), close });
  reading.reveal(name);
  (part instanceof Player ? part.playButton : part.element).focus({ preventScroll: true });
}

/**
 * Plays an input by the rules.
 * @type {(reading: Tabs, problem: string, input: string, visit: Visit) => Promise<void>}
 */
export async function replay(reading, problem, input, { lang, signal }) {
  const film = await unpackFilm((await ask(`problems/${problem}/replay`, { body: { input } })).film);
  if (signal.aborted) return;
  const player = new Player(film, "", () => {});
  showBeside(reading, player, lang, () => player.close());
}
