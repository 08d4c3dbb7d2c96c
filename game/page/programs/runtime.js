// One module of `inside/`, kept running in a sandbox and started again after it has been killed.

import { Sandbox } from "./sandbox.js";

const STARTING_SECONDS = 120;

export class Runtime {
  worn = false; // a program has left something in it that the next should not find
  #name;
  #downloads;
  #sandbox = null;
  #starting = null;

  constructor(name, downloads) {
    this.#name = name;
    this.#downloads = downloads;
  }

  get started() {
    return this.#sandbox !== null;
  }

  start() {
    if (!this.#sandbox) {
      const sandbox = (this.#sandbox = new Sandbox());
      this.#starting = this.#fill(sandbox).catch((error) => this.#fail(sandbox, error));
    }
    return this.#starting;
  }

  /** See `Sandbox.ask`. After any failure its state is unknown, so it is closed. */
  async ask(action, details, options) {
    const sandbox = await this.start();
    options.signal.throwIfAborted();
    return sandbox.ask(action, details, options).catch((error) => this.#fail(sandbox, error));
  }

  close() {
    this.#sandbox?.close();
    this.#sandbox = null;
    this.worn = false;
  }

  async #fill(sandbox) {
    const packs = ["sandbox", this.#name].map((pack) => this.#downloads.read(pack));
    const [own, files] = await Promise.all(packs);
    const sources = JSON.parse(new TextDecoder().decode(own["sources.json"]));
    sandbox.open(sources["start.js"]);
    const details = { entry: `${this.#name}.js`, sources, files };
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
