// The data that `film.rs` writes, and how to unpack it.

/**
 * @typedef {"en" | "ko"} Lang
 * @typedef {Record<Lang, string>} Words
 * @typedef {"active" | "counted" | "changed" | "blocked"} Role
 * @typedef {"north" | "east" | "south" | "west"} Compass
 * @typedef {{value: string, name: Words | null, role: Role | null}} Cell
 * @typedef {{name: Words, row: number, column: number, heading: Compass | null, blocked: Compass | null}} Piece
 * @typedef {{marks: string, value: string, turned: number, meshes: boolean | null, role: Role | null}} Ring
 * @typedef {{kind: "grid", origin: number[] | null, columns: number, piece: Piece | null, strips: number[]}} Grid
 * @typedef {{kind: "cube", faces: number[], rolled: Compass | null}} Cube
 * @typedef {{kind: "rings", first: number, focus: number, alphabet: string, strips: number[]}} Rings
 * @typedef {{id: string, title: Words, legend: [Role, Words][], body: Grid | Cube | Rings}} Panel
 * @typedef {{caption: Words, variables: {id: string, label: Words, value: Words}[], panels: Panel[]}} Frame
 * @typedef {{title: Words | null, about: Words | null, frames: string[]}} Track
 */

/**
 * @typedef {object} Film
 * @property {Words} title
 * @property {string} subject
 * @property {string} first_step
 * @property {number} opening_frame
 * @property {Words | null} notice
 * @property {{frame: number, label: Words}[]} marks
 * @property {{title: Words, text: string}[]} quotes
 * @property {Track[]} tracks
 * @property {(Cell | null)[]} cells
 * @property {Ring[]} rings
 * @property {number[][]} strips
 */

/**
 * All that a panel needs to draw one frame.
 * @template Body
 * @typedef {object} Shot
 * @property {Film} film
 * @property {Lang} lang
 * @property {Body} body
 * @property {[Role, Words][]} legend
 * @property {Body[]} earlier The frames just before, latest first.
 * @property {Body | undefined} rival The same panel in the other track.
 * @property {Motion<Body> | undefined} motion
 */

/**
 * A move by one step, to be animated.
 * @template Body
 * @typedef {object} Motion
 * @property {Body} from
 * @property {Body} cause The later of the two frames, which says what moved.
 * @property {1 | -1} direction
 * @property {KeyframeAnimationOptions} timing
 */

/**
 * @param {string} packed
 * @returns {Promise<Film>}
 */
export function unpackFilm(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * A track that is shorter than another stays on its last frame.
 * @param {Track} track
 * @param {number} index
 * @returns {Frame}
 */
export function frameAt(track, index) {
  return JSON.parse(track.frames[Math.min(index, track.frames.length - 1)]);
}

/**
 * @template Item
 * @param {Film} film
 * @param {Item[]} pool
 * @param {{strips: number[]}} body
 * @returns {Item[]}
 */
export function itemsOf(film, pool, body) {
  return body.strips.flatMap((strip) => film.strips[strip].map((number) => pool[number]));
}
