// The page's language until the user chooses one.

const wished = new URLSearchParams(location.search).get("lang") ?? navigator.language;

export const usualLang = wished.startsWith("ko") ? "ko" : "en";
