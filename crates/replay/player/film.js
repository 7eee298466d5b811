// The data that `film.rs` writes, and how to unpack it.

/**
 * @typedef {"en" | "ko"} Lang
 * @typedef {Record<Lang, string>} Words
 * @typedef {"active" | "counted" | "changed" | "blocked"} Role
 * @typedef {"white" | "yellow" | "orange" | "red" | "green" | "blue" | "purple" | "grey" | "black"} Paint
 * @typedef {"north" | "east" | "south" | "west"} Compass
 * @typedef {Compass | "north-east" | "south-east" | "south-west" | "north-west"} Way
 * @typedef {{row: number, column: number}} Pos
 * @typedef {{paint: Paint, label: string, detail?: string, heading?: Way}} Piece
 * @typedef {{role?: Role, paint?: Paint, shade?: number}} Looks
 * @typedef {Looks & {value: string, panel?: string, name?: Words, pieces?: Piece[], paths?: (Paint | null)[]}} Cell
 * @typedef {Pos & {name: Words, heading: Compass | null, blocked: Compass | null}} Lead
 * @typedef {{kind: "role" | "cell" | "piece" | "arrow" | "path" | "shade" | "wall", of?: Role | Paint}} Key
 * @typedef {{from: Pos, to: Pos, stroke: Key}} Line
 * @typedef {"board" | "stacks" | "points" | "discs" | "net" | "graph"} Layout
 * @typedef {{marks: string, value: string, turned: number, meshes: boolean | null, role: Role | null}} Ring
 * @typedef {{layout: Layout, first: Pos, columns: number, lead: Lead | null}} Plan
 * @typedef {Plan & {kind: "grid", lines: number[], strips: number[]}} Grid
 * @typedef {{kind: "cube", rolled: Compass | null, strips: number[]}} Cube
 * @typedef {{kind: "rings", first: number, focus: number, alphabet: string, strips: number[]}} Rings
 * @typedef {{id: string, labels: number, body: Grid | Cube | Rings}} Panel
 * @typedef {{title: Words, legend: [Key, Words][]}} Labels
 * @typedef {{id: string, label: Words, value: Words}} Variable
 * @typedef {{phase: Words | null, caption: Words, variables: Variable[], panels: Panel[]}} Frame
 * @typedef {{title: Words | null, has_phases: boolean, steps: string[][]}} Track
 * @typedef {{step: number, phase: number}} Place Both count from 0.
 */

/**
 * @typedef {object} Film
 * @property {Words} title
 * @property {string} subject
 * @property {string} first_step
 * @property {boolean} opens_at_the_end
 * @property {Words | null} notice
 * @property {import("./report.js").Report | null} report
 * @property {{step: number, phase?: number, label: Words}[]} marks
 * @property {Track[]} tracks
 * @property {(Cell | null)[]} cells
 * @property {Ring[]} rings
 * @property {number[][]} strips
 * @property {string[]} parts
 */

/**
 * All that a panel needs to draw one frame.
 * @template Body
 * @typedef {object} Shot
 * @property {Film} film
 * @property {Lang} lang
 * @property {string} id
 * @property {Body} body
 * @property {boolean} isStill Whether it is a figure in a text.
 * @property {[Key, Words][]} legend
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
 * Every phase of every step, of whichever track has more.
 * @param {Film} film
 * @returns {Place[]}
 */
export function placesOf({ tracks }) {
  const steps = Array.from({ length: Math.max(...tracks.map((track) => track.steps.length)) });
  return steps.flatMap((_, step) => {
    const length = Math.max(...tracks.map((track) => track.steps[step]?.length ?? 0));
    return Array.from({ length }, (_, phase) => ({ step, phase }));
  });
}

/**
 * A track or a step that is shorter than another stays on its last frame.
 * @param {Track} track
 * @param {Place} place
 * @returns {Frame}
 */
export function frameAt({ steps }, { step, phase }) {
  const frames = steps[Math.min(step, steps.length - 1)];
  return JSON.parse((step < steps.length && frames[phase]) || frames[frames.length - 1]);
}

/**
 * @template Item
 * @param {Film} film
 * @param {Item[]} pool
 * @param {{strips: number[]}} body
 * @returns {Item[]}
 */
export function itemsOf(film, pool, body) {
  // On a large board, loops are several times quicker than `flatMap`.
  const items = [];
  for (const strip of body.strips) {
    for (const number of film.strips[strip]) items.push(pool[number]);
  }
  return items;
}
