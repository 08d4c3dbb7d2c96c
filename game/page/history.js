// The browser's Back button, and links that open a board.

import { noteLink } from "./reloads.js";

// Going back takes one of these entries. They are added together, because browsers skip an
// entry that is added just after going back.
const SPARE_ENTRIES = 4;

export class BackButton {
  #depth = history.state?.depth ?? 0; // how many of our entries lie behind this one
  #rewinding = false;

  constructor(game) {
    this.game = game;
    addEventListener("popstate", () => this.#arrive());
    // This follows a popstate, which has usually opened the link and removed it already.
    addEventListener("hashchange", () => location.hash && this.#arrive());
  }

  /** The code leaves the address, so that a reload does not start the board again. */
  openLink() {
    noteLink(location.href);
    this.game.send("Open", location.href);
    history.replaceState({ depth: this.#depth }, "", location.pathname + location.search);
  }

  show({ nested }) {
    if (this.#rewinding) return;
    if (nested && this.#depth === 0) {
      while (this.#depth < SPARE_ENTRIES) history.pushState({ depth: ++this.#depth }, "");
    } else if (!nested && this.#depth > 0) {
      this.#rewinding = true;
      history.go(-this.#depth);
    }
  }

  #arrive() {
    const [before, rewound] = [this.#depth, this.#rewinding];
    this.#rewinding = false;
    if (location.hash) {
      this.#depth += 1;
      this.openLink();
      return;
    }
    this.#depth = history.state?.depth ?? 0;
    // Any event brings a frame, which puts the history right.
    this.game.send(this.#depth < before && !rewound ? "Back" : "Wake");
  }
}
