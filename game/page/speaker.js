// Plays the game's sounds. Whatever goes wrong, the game plays on in silence.

const SAMPLE_RATE = 44100;
const REST_AFTER_MS = 3000; // a running audio context uses the processor even when it is silent

export class Speaker {
  #sounds = new Map();
  #context = null;
  #rest = 0;

  constructor() {
    // Browsers let audio start only during a gesture, and a sound may be due later than that.
    const unlock = () => this.#context || this.#wake();
    addEventListener("pointerup", unlock, { capture: true });
    addEventListener("keyup", unlock, { capture: true });
  }

  load(names) {
    const load = async (name) => {
      const response = await fetch(new URL(`sounds/${name}.wav`, import.meta.url));
      const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
      this.#sounds.set(name, await decoder.decodeAudioData(await response.arrayBuffer()));
    };
    return Promise.allSettled(names.map(load));
  }

  play(name) {
    const buffer = this.#sounds.get(name);
    if (!buffer || !this.#wake()) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start();
  }

  #wake() {
    if (navigator.userActivation?.hasBeenActive === false) return false;
    try {
      this.#context ??= new AudioContext();
    } catch {
      return false;
    }
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.#context.suspend().catch(() => {}), REST_AFTER_MS);
    return true;
  }
}
