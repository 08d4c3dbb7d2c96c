// Builds and runs other people's programs, on this device and out of reach of the game.
// This folder runs in the page, and `inside/` in the sandbox. See docs/programs-in-the-page.md.

import { Downloads } from "./downloads.js";
import { asBuild, asRun } from "./results.js";
import { Runtime } from "./runtime.js";

const BUILDING_SECONDS = 300; // three standards, on a phone
// For each language, the runtime that compiles it, if it needs one, and the one that runs it.
const LANGUAGES = {
  python: { runner: "python" },
  javascript: { runner: "javascript" },
  cpp: { compiler: "clang", runner: "wasi" },
  c: { compiler: "clang", runner: "wasi" },
  java: { compiler: "java", runner: "java" },
};
// Python and compiled programs stop themselves at the time limit, so they get a while to do it.
const GRACE_SECONDS = { python: 1, wasi: 1, java: 5, javascript: 0.05 };

export class Programs {
  #downloads;
  #languages;
  #runtimes = new Map();
  #stopper = new AbortController();
  #queue = Promise.resolve();
  #built = null;

  constructor(settings) {
    this.#downloads = new Downloads(settings.downloads);
    this.#languages = settings.languages;
  }

  /** A head start. If it fails, `build` tries again and says why. */
  async warmUp(language) {
    try {
      const { compiler, runner } = this.#needs(language);
      if (compiler && (await this.#downloads.bytesToFetch([compiler]))) return;
      await this.#runtime(compiler ?? runner).start();
    } catch {}
  }

  /** What is still to be downloaded of its compiler. */
  async compilerBytes(language) {
    return this.#downloads.bytesToFetch([LANGUAGES[language].compiler]);
  }

  /** It replaces the last program, and stops whatever that was doing. */
  build({ language, source, standards }, onProgress = () => {}) {
    this.stop();
    this.#built = null;
    return this.#inTurn(async (signal) => {
      const { compiler, runner } = this.#needs(language);
      for (const [name, runtime] of this.#runtimes) {
        if ((name !== compiler && name !== runner) || runtime.worn) runtime.close();
      }
      await this.#downloads.fetch(this.#packs(language), signal, onProgress);
      let program = { source };
      let compiled = {};
      if (compiler) {
        const details = { language, source, standards };
        const limits = { signal, seconds: BUILDING_SECONDS };
        compiled = await this.#runtime(compiler).ask("compile", details, limits);
        if (compiled.errors) return asBuild(compiled);
        program = compiled.program;
      }
      const loaded = await this.#load(this.#runtime(runner), program, signal);
      const built = asBuild({ ...compiled, ...loaded });
      if (built.errors === null) this.#built = { runner, program };
      return built;
    });
  }

  /** What it takes to make a copy that records itself: the recorder, and the source's `tree`. */
  parse({ source, grammar, recorder }) {
    return this.#inTurn(async (signal) => {
      const { [recorder]: text } = await this.#downloads.read("recorders");
      const found = { recorder: new TextDecoder().decode(text) };
      if (!grammar) return found;
      const parser = this.#runtime(`parse-${grammar}`, "parser");
      const tree = await parser.ask("parse", { source }, { signal, seconds: BUILDING_SECONDS });
      return { ...found, tree };
    });
  }

  run(request) {
    return this.#inTurn(async (signal) => {
      if (!this.#built) throw new Error("no program has been built");
      const { runner, program } = this.#built;
      const { seconds, way } = request;
      const runtime = this.#runtime(runner);
      // The others start every run from a clean memory. JavaScript may need a new Worker.
      if (way !== "WARM" && runner === "javascript" && runtime.worn) runtime.renew();
      if (runner === "java" && runtime.worn) runtime.renew(); // its JVM has failed
      const began = performance.now();
      if (runtime.program !== program) await this.#load(runtime, program, signal);
      const starting = (performance.now() - began) / 1000;
      let latest = {};
      const onNews = (news) => {
        const exited = runner === "javascript" && news.ending && !latest.ending;
        latest = news;
        return exited ? GRACE_SECONDS.javascript : undefined;
      };
      // A recording comes only from a run that stops itself, which it does at its next event.
      const grace = Math.max(GRACE_SECONDS[runner], way === "WATCHED" ? 1 : 0);
      const options = { signal, seconds: seconds + grace, onNews };
      const result = await runtime.ask("run", request, options).catch((error) => {
        if (error.name !== "TimeoutError") throw error;
        return latest.ending ? latest : { ...latest, seconds };
      });
      runtime.worn ||= result.worn === true;
      const run = asRun(result, seconds);
      // The judge rations the time that hangs take, and each may cost a new Worker.
      return result.ending ? run : { ...run, seconds: run.seconds + starting };
    });
  }

  stop() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#queue = Promise.resolve();
    for (const runtime of this.#runtimes.values()) runtime.stop();
  }

  /** Also gives back the memory of the runtimes that `stop` keeps for the next build. */
  close() {
    this.stop();
    for (const runtime of this.#runtimes.values()) runtime.close();
  }

  #needs(language) {
    if (!this.#languages.includes(language)) throw new Error(`this site cannot run ${language}`);
    return LANGUAGES[language];
  }

  #packs(language) {
    return ["sandbox", ...new Set(Object.values(this.#needs(language)))];
  }

  #runtime(name, script = name) {
    if (!this.#runtimes.has(name)) {
      this.#runtimes.set(name, new Runtime(name, script, this.#downloads));
    }
    return this.#runtimes.get(name);
  }

  async #load(runtime, program, signal) {
    const answer = await runtime.ask("load", program, { signal, seconds: BUILDING_SECONDS });
    runtime.program = program;
    return answer;
  }

  /** One thing at a time, so that no program is timed while it waits for another. */
  #inTurn(task) {
    const { signal } = this.#stopper;
    const done = this.#queue.then(() => (signal.throwIfAborted(), task(signal)));
    this.#queue = done.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort);
      done.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    });
  }
}
