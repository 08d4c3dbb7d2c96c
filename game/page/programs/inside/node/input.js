// The ways in which Node.js reads standard input: `process.stdin`, `fs` and `readline`.

import { Buffer } from "./buffer.js";
import { EventEmitter, iterate } from "./events.js";

export class Stdin extends EventEmitter {
  fd = 0;
  readableEnded = false;
  #process;
  #loop;
  #place = 0;
  #encoding = null;
  #flowing = false;

  constructor(process, loop) {
    super();
    this.#process = process;
    this.#loop = loop;
  }

  /** What has been read is gone, whichever way it was read. */
  take(most = Infinity) {
    const bytes = this.#process.input.subarray(this.#place, this.#place + most);
    this.#place += bytes.length;
    this.#process.readInput = true;
    return Buffer.from(bytes);
  }

  read() {
    const bytes = this.take();
    return bytes.length ? (this.#encoding ? bytes.toString() : bytes) : null;
  }

  on(name, listener) {
    if (name === "data" || name === "readable") this.resume();
    return super.on(name, listener);
  }

  setEncoding(encoding) {
    this.#encoding = encoding;
    return this;
  }

  resume() {
    if (this.#flowing) return this;
    this.#flowing = true;
    this.#loop.soon(() => {
      const chunk = this.emit("readable") ? null : this.read();
      if (chunk) this.emit("data", chunk);
      this.#loop.soon(() => ((this.readableEnded = true), this.emit("end"), this.emit("close")));
    });
    return this;
  }

  /** A board comes in one piece, so there is nothing to hold back. */
  pause() {
    return this;
  }

  destroy() {
    return this.removeAllListeners("data").removeAllListeners("end");
  }

  [Symbol.asyncIterator]() {
    return iterate(this, "data", "end", () => this.readableEnded);
  }
}

class Interface extends EventEmitter {
  closed = false;
  #output;
  #prompt;
  #onAnswer = null;
  #lines = null;

  constructor(options, output) {
    super();
    const input = options instanceof Stdin ? options : options.input;
    this.#output = output ?? options.output;
    this.#prompt = options.prompt ?? "> ";
    // As in Node.js, the lines that have come are delivered even if one of them closes it.
    input.on("data", (chunk) => {
      const lines = this.closed ? [] : String(chunk).replace(/\r?\n$/, "").split(/\r?\n/);
      for (const line of lines) this.#deliver(line);
    });
    input.on("end", () => this.close());
  }

  #deliver(line) {
    const onAnswer = this.#onAnswer;
    this.#onAnswer = null;
    if (onAnswer) onAnswer(line);
    else this.emit("line", line);
  }

  question(query, onAnswer) {
    this.#output?.write(query);
    if (onAnswer) this.#onAnswer = onAnswer;
    else return new Promise((resolve) => (this.#onAnswer = resolve));
  }

  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#output?.write(this.#prompt);
  }

  pause() {
    return this;
  }

  resume() {
    return this;
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    return (this.#lines ??= iterate(this, "line", "close", () => this.closed));
  }
}

export function makeReadline() {
  const createInterface = (options, output) => new Interface(options, output);
  return { createInterface, Interface, promises: { createInterface } };
}

/** Any file that is read is the board, as in runners/hosts/node_fresh.cjs. */
export function makeFs(process, loop, stdin, callingLine) {
  const isStdin = (file) => typeof file === "number" || String(file).endsWith("dev/stdin");
  const open = (file) => (isStdin(file) || process.localFiles.add(callingLine()), stdin);
  const readFileSync = (file, options) => {
    const bytes = open(file).take();
    return typeof options === "string" || options?.encoding ? bytes.toString() : bytes;
  };
  const writeSync = (file, content) => {
    const stream = { 1: 1, 2: 2, "/dev/stdout": 1, "/dev/stderr": 2 }[file];
    if (stream) process.write(stream, content);
    return Buffer.byteLength(content);
  };
  return {
    readFileSync,
    readFile: (file, ...rest) => void loop.soon(rest.pop(), null, readFileSync(file, ...rest)),
    promises: { readFile: async (file, options) => readFileSync(file, options) },
    createReadStream: open,
    existsSync: isStdin,
    openSync: (file, flags = "r") => (flags.includes("r") ? open(file).fd : 1),
    closeSync() {},
    readSync(_, buffer, offset = 0, length = buffer.length - offset) {
      const bytes = stdin.take(length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
  };
}
