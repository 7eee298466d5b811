// Carries a request to the installed program's server. The site has a module of its own in this one's place.

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";

/**
 * @typedef {{method: string, query?: Record<string, string>, body?: Blob | string, signal?: AbortSignal, keepalive?: boolean}} Carried
 * @typedef {(path: string, request: Carried) => Promise<Response>} Carry
 */

/** The page's language until the user chooses one. */
export const usualLang = new URLSearchParams(location.search).get("lang") === "ko" ? "ko" : "en";

/** @type {Carry} */
export function carry(path, { query, ...request }) {
  const address = `/internal/${path}?${new URLSearchParams({ ...query, token: TOKEN })}`;
  return fetch(address, { ...request, headers: { "content-type": "application/json" } });
}
