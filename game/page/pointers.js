// Mouse, pen, fingers and wheel, wherever they land: on the canvas or on a control's element.

import { isField } from "./mirror.js";

const CLICK_DELAY_MS = 400; // the click of a tap comes this soon after the finger lifts
const LINE_PIXELS = 32;
const WHEEL_PIXELS_TO_DOUBLE = 100;

export class Pointers {
  #pressed = new Map(); // pointer id to [x, y]
  #pinching = false;
  #clickDueBy = 0;

  constructor(stage, game) {
    this.stage = stage;
    this.game = game;
    const on = (type, listener) => stage.addEventListener(type, listener, { passive: false });
    on("pointerdown", (event) => this.#down(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#lift(event, "up"));
    on("pointercancel", (event) => this.#lift(event, "cancel"));
    on("pointerleave", (event) => {
      if (event.pointerType !== "touch" && !this.#pressed.size) this.#send("cancel", event);
    });
    on("wheel", (event) => this.#wheel(event));
    on("click", () => (this.#clickDueBy = 0));
    on("mousedown", (event) => {
      // A click does not focus its control.
      if (event.button === 0 && !isField(event.target)) event.preventDefault();
    });
    on("contextmenu", (event) => {
      if (this.#pressed.size) event.preventDefault(); // a long press
    });
    on("gesturestart", (event) => event.preventDefault()); // Safari's own pinch
  }

  /** Whether a pointer caused this click or input, in which case the game knows already. */
  caused(event) {
    return event.isTrusted && (this.#pressed.size > 0 || event.timeStamp < this.#clickDueBy);
  }

  #place(event) {
    const { left, top } = this.stage.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  #send(phase, event) {
    this.game.send("Pointer", phase, ...this.#place(event), event.pointerType === "touch");
  }

  #down(event) {
    // A speck is not where its control is, so its click is left to the mirror.
    if (event.button !== 0 || event.target.hasAttribute("data-speck")) return;
    if (isField(event.target)) return;
    this.stage.focus({ preventScroll: true });
    if (event.isPrimary) this.#pressed.clear(); // in case a release never arrived
    this.#pressed.set(event.pointerId, this.#place(event));
    if (this.#pressed.size === 1) {
      this.#pinching = false;
      this.#send("down", event);
    } else if (!this.#pinching) {
      this.#pinching = true;
      this.#send("cancel", event);
    }
    try {
      this.stage.setPointerCapture(event.pointerId);
    } catch {
      // A screen reader's pointer cannot be captured.
    }
  }

  #move(event) {
    const before = this.#spread();
    if (this.#pressed.has(event.pointerId)) this.#pressed.set(event.pointerId, this.#place(event));
    const after = this.#spread();
    if (!this.#pinching) this.#send("move", event);
    else if (before?.gap && after.gap) {
      const { x, y, gap } = after;
      this.game.send("Pinch", x, y, gap / before.gap, x - before.x, y - before.y);
    }
  }

  #spread() {
    if (this.#pressed.size < 2) return null;
    const [[x1, y1], [x2, y2]] = this.#pressed.values();
    return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, gap: Math.hypot(x2 - x1, y2 - y1) };
  }

  #lift(event, phase) {
    if (!this.#pressed.delete(event.pointerId)) return;
    this.#clickDueBy = event.timeStamp + CLICK_DELAY_MS;
    if (!this.#pinching) this.#send(phase, event);
    if (!this.#pressed.size) this.#pinching = false;
  }

  #wheel(event) {
    const pixels = event.deltaY * [1, LINE_PIXELS, this.stage.clientHeight][event.deltaMode];
    // Browsers report a pinch on a touchpad as the wheel with Ctrl.
    const used = event.ctrlKey
      ? this.game.send("Pinch", ...this.#place(event), 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE))
      : this.game.send("Wheel", ...this.#place(event), pixels);
    if (used) event.preventDefault();
  }
}
