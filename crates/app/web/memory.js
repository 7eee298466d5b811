// What the browser remembers. It may refuse all storage, and the app then forgets at a reload.

const unstored = /** @type {Map<string, unknown>} */ (new Map());

/** @type {(key: string) => any} */
export function recall(key) {
  try {
    return unstored.has(key) ? unstored.get(key) : JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it will outlast a reload.
 * @type {(key: string, value: unknown) => boolean}
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

/** @type {(key: string) => void} */
export function forget(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Then it was never stored.
  }
}

/** @type {(start: string) => string[]} */
export function keysThatBegin(start) {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Then nothing is stored.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * What only this tab remembers, such as how far it has scrolled. Nothing that is lost with it is the user's work.
 * @type {(key: string) => any}
 */
export function recallInTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function rememberInTab(key, value) {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The tab then starts afresh.
  }
}
