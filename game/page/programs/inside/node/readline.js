// Node's `readline`, for input that is not a terminal. The ports on npm are of Node.js 0.10.

import EventEmitter from "events";
import { Readable } from "readable-stream";
import { StringDecoder } from "string_decoder";

class Interface extends EventEmitter {
  closed = false;
  #prompt;
  #onAnswer = null;
  #lines = null;

  constructor(options, output) {
    super();
    const { input, prompt = "> " } = options?.input ? options : { input: options };
    Object.assign(this, { input, output: output ?? options.output });
    this.#prompt = prompt;
    const decoder = new StringDecoder();
    let rest = "";
    // As in Node.js, the lines that have come are delivered even if one of them closes it.
    const onData = (chunk) => {
      const lines = (rest + decoder.write(chunk)).split(/\r?\n/);
      rest = lines.pop();
      for (const line of lines) this.#deliver(line);
    };
    const onEnd = () => (rest && this.emit("line", rest), this.close());
    input.on("data", onData).on("end", onEnd).on("error", (error) => this.emit("error", error));
    this.once("close", () => input.off("data", onData).off("end", onEnd));
    input.resume();
  }

  #deliver(line) {
    const onAnswer = this.#onAnswer;
    this.#onAnswer = null;
    if (onAnswer) onAnswer(line);
    else this.emit("line", line);
  }

  question(query, ...rest) {
    if (this.closed) {
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    }
    this.output?.write(query);
    this.#onAnswer ??= rest.find((it) => typeof it === "function");
  }

  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  getPrompt() {
    return this.#prompt;
  }

  prompt() {
    this.resume().output?.write(this.#prompt);
  }

  pause() {
    this.input.pause();
    return this;
  }

  resume() {
    this.input.resume();
    return this;
  }

  close() {
    if (this.closed) return;
    this.pause().closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    if (!this.#lines) {
      const lines = new Readable({ objectMode: true, read() {} });
      this.on("line", (line) => this.closed || lines.push(line));
      this.on("close", () => lines.push(null)).on("error", (error) => lines.destroy(error));
      this.#lines = lines[Symbol.asyncIterator]();
    }
    return this.#lines;
  }
}

class PromisingInterface extends Interface {
  question(query) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

const moduleOf = (Kind) => ({ Interface: Kind, createInterface: (...given) => new Kind(...given) });

export const readline = { ...moduleOf(Interface), promises: moduleOf(PromisingInterface) };
