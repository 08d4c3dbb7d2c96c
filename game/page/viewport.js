// Keeps the game and the painter told of the page's size and pixel density.

export class Viewport {
  #width;
  #height;
  #density;

  constructor(stage, game, painter) {
    Object.assign(this, { stage, game, painter });
  }

  /** Sends the first `Resize` at once. */
  listen() {
    this.#watchDensity();
    new ResizeObserver(() => this.#measure()).observe(this.stage);
  }

  /** Not every change of density is announced. */
  show() {
    if (devicePixelRatio !== this.#density) this.#measure();
  }

  #watchDensity() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => this.#watchDensity(), { once: true });
    this.#measure();
  }

  #measure() {
    const box = this.stage.getBoundingClientRect();
    const [width, height] = [Math.max(1, box.width), Math.max(1, box.height)];
    const same = width === this.#width && height === this.#height;
    if (same && devicePixelRatio === this.#density) return;
    [this.#width, this.#height, this.#density] = [width, height, devicePixelRatio];
    this.painter.resize(width, height, devicePixelRatio);
    this.game.send("Resize", width, height);
  }
}
