// One module of `inside/`, kept running in a sandbox and started again after it has been killed.

import { Sandbox } from "./sandbox.js";

const STARTING_SECONDS = 120;

export class Runtime {
  worn = false; // a program has left something in it that the next should not find
  program = null; // the one that it has loaded
  #busy = false;
  #name; // of its pack of files
  #script;
  #downloads;
  #sandbox = null;
  #starting = null;

  constructor(name, script, downloads) {
    this.#name = name;
    this.#script = script;
    this.#downloads = downloads;
  }

  start() {
    if (!this.#sandbox) this.renew();
    return this.#starting;
  }

  /** A new Worker for one that is idle. It keeps the frame, which is slower to make. */
  renew() {
    const sandbox = (this.#sandbox ??= new Sandbox());
    this.program = null;
    this.worn = false;
    this.#starting = this.#fill(sandbox).catch((error) => this.#fail(sandbox, error));
  }

  /** See `Sandbox.ask`. After any failure its state is unknown, so it is closed. */
  async ask(action, details, { signal, ...options }) {
    signal.throwIfAborted();
    const sandbox = await this.start();
    signal.throwIfAborted();
    this.#busy = true;
    const asking = sandbox.ask(action, details, options);
    const answer = await asking.catch((error) => this.#fail(sandbox, error));
    signal.throwIfAborted();
    this.#busy = false;
    return answer;
  }

  /** One that is idle, or only starting, is kept. */
  stop() {
    if (this.#busy) this.close();
  }

  close() {
    this.#sandbox?.close();
    this.#sandbox = this.program = null;
    this.#busy = this.worn = false;
  }

  async #fill(sandbox) {
    const packs = ["sandbox", this.#name].map((pack) => this.#downloads.read(pack));
    const [own, files] = await Promise.all(packs);
    const sources = JSON.parse(new TextDecoder().decode(own["sources.json"]));
    sandbox.open(sources["start.js"]);
    const details = { entry: `${this.#script}.js`, sources, files };
    const options = { seconds: STARTING_SECONDS, transfer: Object.values(files) };
    await sandbox.ask("start", details, options).catch(async (error) => {
      if (error.name === "Error") await this.#downloads.forget(this.#name); // it may be damaged
      throw error;
    });
    return sandbox;
  }

  #fail(sandbox, error) {
    if (this.#sandbox === sandbox) this.close();
    throw error;
  }
}
