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

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
