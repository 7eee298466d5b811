// The time that a run would have taken on a judge. A browser tells no CPU time, so the wall's time is scaled.
//
// Every so often the program's own thread does a fixed burst of arithmetic. Whatever slows the program, be it a weak
// processor, a crowded one or a hidden tab, slows the bursts as much.
//
//   |-- program ------|burst|-- program ------|burst|-- ...       time = program's part / slowdown of the bursts

const MILLISECONDS_BETWEEN_BURSTS = 50;
const BURST_STEPS = 1_000_000;
/** What a burst takes on a judge, which is taken to be a server's core of 2 GHz. A faster machine keeps its own time. */
const USUAL_BURST_MILLISECONDS = 2;

const table = new Int32Array(1 << 14);
/** A run that is too short for a burst goes by the last one that had any. */
let lastSlowdown = 1;

/** @returns {void} */
function burst() {
  let one = 1;
  let other = 2;
  for (let step = 0; step < BURST_STEPS; step += 1) {
    one = (Math.imul(one, 1_664_525) + 1_013_904_223) | 0;
    other = (Math.imul(other, 22_695_477) + 1) | 0;
    table[one >>> 18] ^= other;
    table[other >>> 18] ^= one;
  }
}

/**
 * The first bursts are slow, until the browser has compiled them.
 * @returns {void}
 */
export function warmUp() {
  for (let count = 0; count < 10; count += 1) burst();
}

export class Clock {
  start = performance.now();
  lastBurst = this.start;
  bursts = 0;
  burstMilliseconds = 0;

  /** @param {number} slowness Of the language. */
  constructor(slowness) {
    this.slowness = slowness;
  }

  /** @returns {number} The wall's time now. */
  look() {
    const now = performance.now();
    if (now - this.lastBurst < MILLISECONDS_BETWEEN_BURSTS) return now;
    burst();
    this.lastBurst = performance.now();
    this.bursts += 1;
    this.burstMilliseconds += this.lastBurst - now;
    lastSlowdown = Math.max(1, this.burstMilliseconds / this.bursts / USUAL_BURST_MILLISECONDS);
    return this.lastBurst;
  }

  /**
   * @param {number} now
   * @returns {number}
   */
  milliseconds(now) {
    return (now - this.start - this.burstMilliseconds) / lastSlowdown / this.slowness;
  }
}
