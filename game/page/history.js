// Keeps the browser's address and history in step with the game's screens.
//
// An entry's state holds the trail of addresses that the game had there, and `previous`, the trail
// of the entry before it.

const BACK_PATIENCE_MS = 500;

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Addresses {
  #shown = null; // the trail of the present entry
  #steps = 0;
  #goingBack = null; // a timer, while a step back that we asked for is under way

  constructor(game) {
    this.game = game;
    addEventListener("popstate", () => this.#arrive());
  }

  /** Tells the game where the browser is. */
  visit() {
    const trail = history.state?.trail;
    if (!trail && this.#shown) this.#write("replaceState", { previous: this.#shown });
    this.#shown = trail ?? null;
    this.game.send("Visit", location.hash.slice(1), trail ?? []);
  }

  show({ trail, steps }) {
    if (this.#goingBack) return;
    const stepped = steps !== this.#steps && this.#shown;
    this.#steps = steps;
    if (same(trail, this.#shown)) return;
    const previous = history.state?.previous;
    if (stepped && same(trail, previous)) {
      // The game's own Back is the browser's too, so that entries do not pile up.
      this.#goingBack = setTimeout(() => this.#arrive(), BACK_PATIENCE_MS);
      history.back();
      return;
    }
    const fragment = trail.at(-1) && `#${trail.at(-1)}`;
    const state = { trail, previous: stepped ? this.#shown : previous };
    const address = location.pathname + location.search + fragment;
    this.#write(stepped ? "pushState" : "replaceState", state, address);
    this.#shown = trail;
  }

  #arrive() {
    if (!this.#goingBack) return this.visit();
    clearTimeout(this.#goingBack);
    this.#goingBack = null;
    this.#shown = history.state?.trail ?? null;
    return this.game.send("Wake"); // any event brings a frame, which puts the address right
  }

  #write(method, state, address) {
    try {
      history[method](state, "", address);
    } catch {
      // Safari allows only so many changes in a few seconds. The next one puts it right.
    }
  }
}
