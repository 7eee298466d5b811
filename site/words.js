// What only the site has to say.

/** @import { Words } from "../crates/replay/player/film.js" */

export const SAY = {
  loadingPython: { en: "Loading Python", ko: "Python을 불러오는 중" },
  loadingClang: { en: "Loading the C and C++ compiler", ko: "C/C++ 컴파일러를 불러오는 중" },
  readingHeaders: { en: "Preparing the headers, this once", ko: "헤더를 준비하는 중(처음 한 번)" },
  notDownloaded: {
    en: "A part of the site could not be downloaded. Check the connection, and try again. If the site has been updated, close its other tabs and reload.",
    ko: "사이트의 일부를 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요. 사이트가 업데이트되었다면 다른 탭을 닫고 새로 고치세요.",
  },
  full: {
    en: "the browser has no room left for this site",
    ko: "브라우저에 이 사이트가 쓸 저장 공간이 부족합니다",
  },
  tooMuchForClang: {
    en: "The site gives no verdict: this program is too much for the browser's compiler. The installed program can judge it.",
    ko: "브라우저의 컴파일러로는 처리할 수 없는 프로그램이어서 채점하지 않습니다. 설치한 simjudge로는 채점할 수 있습니다.",
  },
  unfit: {
    en: "This browser cannot run the site. It needs an https address and service workers. Open it in a recent Chrome, Edge or Firefox, and not inside another app.",
    ko: "이 브라우저에서는 사이트를 실행할 수 없습니다. https 주소와 서비스 워커가 필요합니다. 다른 앱 안이 아니라 최신 Chrome, Edge, Firefox에서 여세요.",
  },
};

/** An error whose words are for the user. */
export class Trouble extends Error {
  /** @param {Words} words */
  constructor(words) {
    super(words.en);
    this.words = words;
  }
}

/** @type {(error: unknown) => Words} */
export function wordsOf(error) {
  if (error instanceof Trouble) return error.words;
  if (error instanceof DOMException && error.name === "QuotaExceededError") return SAY.full;
  return { en: `The site itself failed: ${error}`, ko: `사이트 자체의 오류입니다: ${error}` };
}
