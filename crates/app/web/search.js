// Finds a problem by words in any order, while they are still being typed.
//
// Korean is compared by its keystrokes. On the way to 시험 the box holds 싷 and then 시허, and the keys of both,
// ㅅㅣㅎ and ㅅㅣㅎㅓ, begin those of the word.

/** @import { Summary } from "./server.js" */

// The parts of a syllable as they are typed, in the order in which Unicode numbers them.
const INITIALS = [..."ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"];
const VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".split(" ");
const FINALS =
  " ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(" ");
/** An input method joins two consonants that could end a syllable, also where they are meant as initials. */
const JOINED = [..."ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ"];
const PAIRS = FINALS.filter((keys) => keys.length === 2);
const FIRST_SYLLABLE = "가".charCodeAt(0);
/** What people write around a number, as in "13458번" and "BOJ 13458". */
const AROUND_A_NUMBER = /(?<=\d)\s*[ㅂ버번](?!\p{L})|(?:no|boj|백준)[.\s]*(?=\d)/gu;

/** @type {(letter: string) => string} */
function keysOf(letter) {
  if (!/[가-힣]/.test(letter)) return PAIRS[JOINED.indexOf(letter)] ?? letter;
  const number = letter.charCodeAt(0) - FIRST_SYLLABLE;
  const open = Math.floor(number / FINALS.length);
  return INITIALS[Math.floor(open / VOWELS.length)] + VOWELS[open % VOWELS.length] + FINALS[number % FINALS.length];
}

/**
 * Each letter's or digit's keys. Full-width letters become plain, but NFKC must not touch Hangul, which it would join.
 * @type {(text: string) => string[]}
 */
function lettersOf(text) {
  const plain = text.normalize("NFC").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  return (plain.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? []).map(keysOf);
}

/** @type {(name: string, typed: string) => boolean} */
function has(name, typed) {
  const letters = lettersOf(name);
  const initials = letters.map((keys) => keys[0]).join("");
  return initials.includes(typed) || letters.some((_, start) => letters.slice(start).join("").startsWith(typed));
}

/** @type {(problem: Summary, query: string) => boolean} */
export function fits({ id, number, title, known_as, exam_groups }, query) {
  const names = [id, `${number}`, ...known_as, ...[title, ...exam_groups.slice(1)].flatMap(({ en, ko }) => [en, ko])];
  const words = query.toLowerCase().replace(AROUND_A_NUMBER, " ").split(/\s+/);
  return words.every((word) => names.some((name) => has(name, lettersOf(word).join(""))));
}
