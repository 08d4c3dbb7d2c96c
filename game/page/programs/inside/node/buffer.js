// Node's `Buffer`, for text in UTF-8.

export class Buffer extends Uint8Array {
  static from(content) {
    return new Buffer(typeof content === "string" ? new TextEncoder().encode(content) : content);
  }

  static alloc(size, value = 0) {
    return new Buffer(size).fill(value);
  }

  static allocUnsafe(size) {
    return new Buffer(size);
  }

  static concat(buffers) {
    return new Buffer(buffers.flatMap((buffer) => [...buffer]));
  }

  static isBuffer(value) {
    return value instanceof Buffer;
  }

  static byteLength(content) {
    return Buffer.from(content).length;
  }

  toString(_encoding, start, end) {
    return new TextDecoder().decode(this.subarray(start, end));
  }

  toLocaleString() {
    return this.toString();
  }
}
