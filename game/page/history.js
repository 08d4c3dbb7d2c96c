// Keeps the browser's history a copy of the game's open screens, so that both Backs go to one place.
//
// An entry's state holds the `trail` of addresses that the game had there, and the entry before it
// has the same less the last. That holds down to a trail of length `first`, where a link came in.

const BACK_PATIENCE_MS = 500;

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function sharedLength(one, other) {
  const differing = one.findIndex((address, index) => address !== other[index]);
  return differing < 0 ? one.length : differing;
}

function write(method, trail, first) {
  const fragment = trail.at(-1) && `#${trail.at(-1)}`;
  try {
    history[method]({ trail, first }, "", location.pathname + location.search + fragment);
  } catch {
    // Safari allows only so many changes in a few seconds. The next one puts it right.
  }
}

export class Addresses {
  #shown = null; // the trail that the history was last made to match
  #goingBack = null; // a timer, while a step back that we asked for is under way

  constructor(game) {
    this.game = game;
    addEventListener("popstate", () => (this.#goingBack ? this.#arrive() : this.visit()));
  }

  /** Tells the game where the browser is. */
  visit() {
    this.#shown = null;
    this.game.send("Visit", location.hash.slice(1), history.state?.trail ?? []);
  }

  show({ trail }) {
    if (this.#goingBack || same(trail, this.#shown)) return;
    const { trail: here = trail, first = here.length } = history.state ?? {};
    const kept = Math.min(sharedLength(here, trail) + 1, here.length, trail.length);
    const steps = here.length - Math.max(kept, first);
    if (steps > 0) return this.#goBack(steps, trail);
    const length = Math.min(here.length, trail.length);
    write("replaceState", trail.slice(0, length), Math.min(first, length));
    for (let next = length + 1; next <= trail.length; next++) {
      write("pushState", trail.slice(0, next), first);
    }
    this.#shown = trail;
  }

  #goBack(steps, trail) {
    this.#shown = null;
    this.#goingBack = setTimeout(() => {
      write("replaceState", trail, trail.length); // the browser has forgotten those entries
      this.#arrive();
    }, BACK_PATIENCE_MS);
    history.go(-steps);
  }

  #arrive() {
    clearTimeout(this.#goingBack);
    this.#goingBack = null;
    this.game.send("Wake"); // any event brings a frame, which does the rest
  }
}
