// It imports nothing, so that the page can use it in a build without npm too.

/**
 * The part of `before` that differs, and what `after` has in its place.
 * @type {(before: string, after: string) => {from: number, to: number, insert: string}}
 */
export function changeBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start += 1;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
