// The shared memory through which the core gets its replies. It sleeps until there is one, and so takes no messages.

const [LENGTH, IS_CANCELLED] = [0, 1];
const HEADER_BYTES = 8;
/** A history of the largest size, and a line. */
const MOST_BYTES = 520 << 20;

const encoder = new TextEncoder();

export class Bridge {
  /** @param {SharedArrayBuffer} memory */
  constructor(memory = new SharedArrayBuffer(1 << 16, { maxByteLength: MOST_BYTES })) {
    this.memory = memory;
    this.header = new Int32Array(memory, 0, 2);
  }

  /**
   * @param {object} line
   * @param {Uint8Array} bytes
   * @returns {void}
   */
  reply(line, bytes = new Uint8Array()) {
    const text = encoder.encode(`${JSON.stringify(line)}\n`);
    const length = text.length + bytes.length;
    if (this.memory.byteLength < HEADER_BYTES + length) this.memory.grow(HEADER_BYTES + length);
    const room = new Uint8Array(this.memory, HEADER_BYTES, length);
    room.set(text);
    room.set(bytes, text.length);
    Atomics.store(this.header, LENGTH, length);
    Atomics.notify(this.header, LENGTH);
  }

  /** @returns {Uint8Array} It is good until the next message is sent. */
  awaitReply() {
    // The news of the last reply may come late, and wake it for nothing.
    while (Atomics.load(this.header, LENGTH) === 0) Atomics.wait(this.header, LENGTH, 0);
    return new Uint8Array(this.memory, HEADER_BYTES, Atomics.exchange(this.header, LENGTH, 0));
  }

  /**
   * @param {boolean} isCancelled
   * @returns {void}
   */
  setCancelled(isCancelled) {
    Atomics.store(this.header, IS_CANCELLED, Number(isCancelled));
  }

  /** @returns {boolean} */
  isCancelled() {
    return Atomics.load(this.header, IS_CANCELLED) === 1;
  }
}
