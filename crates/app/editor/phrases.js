// CodeMirror's own words in Korean. `$` stands for a number.

export const KOREAN = {
  Find: "찾을 내용",
  Replace: "바꿀 내용",
  next: "다음",
  previous: "이전",
  all: "모두 선택",
  "match case": "대소문자 구분",
  regexp: "정규식",
  "by word": "단어 단위",
  replace: "바꾸기",
  "replace all": "모두 바꾸기",
  close: "닫기",
  "Go to line": "이동할 줄",
  go: "이동",
  "current match": "찾은 곳",
  "on line": "줄",
  "replaced match on line $": "$번째 줄에서 바꿨습니다",
  "replaced $ matches": "$곳을 바꿨습니다",
  "Selection deleted": "선택한 내용을 지웠습니다",
};
