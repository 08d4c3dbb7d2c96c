// What keyboards and screen readers get: a real element over each control, and the screen's words.

import { CodeField } from "./code.js";

const SLIDER_STEPS = 100;
const FIELDS = "[data-role=textbox], [data-role=textarea], [data-role=code]";
const TAGS = { button: "button", textarea: "textarea" };

function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A text field is the one control that the browser shows and edits itself. */
export const isField = (element) => Boolean(element?.closest?.(FIELDS));

function create(id, role) {
  const element = document.createElement(TAGS[role] ?? "input");
  if (role === "textbox") element.autocomplete = "off";
  if (role === "textarea") Object.assign(element, { spellcheck: false, autocapitalize: "off" });
  if (role === "slider") Object.assign(element, { type: "range", max: SLIDER_STEPS });
  element.tabIndex = 0; // Safari's Tab skips a button without it
  element.dataset.id = id;
  element.dataset.role = role;
  return element;
}

const lastShown = new WeakMap(); // a scrub bar changes every frame, and its neighbours do not

function update(element, control, scale, index) {
  const state = JSON.stringify([control, scale, index]);
  if (state === lastShown.get(element)) return;
  lastShown.set(element, state);
  const [, , role, x, y, width, height] = control;
  if (role !== "code") describe(element, control);
  // Screen readers skip what has no size, so a control scrolled out of sight becomes a speck.
  const speck = element.toggleAttribute("data-speck", !width || !height);
  const place = speck ? [0, 2 * index, 1, 1] : [x, y, width, height].map((it) => it * scale);
  ["left", "top", "width", "height"].forEach((side, n) => (element.style[side] = `${place[n]}px`));
}

function describe(element, control) {
  const [, name, role, , , , , enabled, pressed, value, description, text] = control;
  if (role === "button") setText(element, name);
  else setAttribute(element, "aria-label", name);
  if (role === "slider") element.value = Math.round(value * SLIDER_STEPS);
  // Setting it while the player types would break off an input method's syllable.
  if (isField(element) && element !== document.activeElement) element.value = text;
  setAttribute(element, "aria-disabled", enabled ? null : true); // `disabled` would drop the focus
  setAttribute(element, "aria-pressed", pressed);
  const detail = role === "slider" ? "aria-valuetext" : "aria-description";
  setAttribute(element, detail, description || null);
}

export class Mirror {
  #elements = new Map(); // by the control's id
  #focus = null; // the control that the game takes to have the focus
  #showing = false;

  constructor(stage, game, pointers, settings) {
    this.stage = stage;
    this.game = game;
    this.code = new CodeField(game, settings);
    this.controls = document.getElementById("controls");
    const on = (type, listener) => this.controls.addEventListener(type, listener);
    on("click", (event) => {
      const { id, role } = event.target.dataset;
      if (role === "button" && !pointers.caused(event)) game.send("Activate", id);
    });
    on("input", (event) => {
      const { dataset, value } = event.target;
      if (this.code.element.contains(event.target)) return; // it speaks for itself
      lastShown.delete(event.target);
      if (isField(event.target)) game.send("Activate", dataset.id, value);
      else if (!pointers.caused(event)) game.send("Activate", dataset.id, value / SLIDER_STEPS);
    });
    on("focusin", (event) => {
      if (event.target.matches(":focus-visible")) this.reportFocus();
    });
    on("focusout", (event) => {
      if (!this.controls.contains(event.relatedTarget)) this.reportFocus();
    });
  }

  /** Tells the game where the browser's focus is, if that is news. */
  reportFocus() {
    const id = document.activeElement?.dataset.id ?? null;
    if (this.#showing || id === this.#focus) return;
    this.#focus = id;
    this.game.send("Focus", id);
  }

  show(frame, news) {
    this.#showing = true;
    const focused = document.activeElement?.dataset.id;
    if ("elements" in news || "scale" in news) this.#showControls(frame);
    const moved = "focus" in news || frame.focus !== this.#focus;
    const dropped = focused !== document.activeElement?.dataset.id; // by moving or removing it
    if (moved || dropped) this.#moveFocus(moved ? frame.focus : focused, focused);
    this.#showing = false;

    if ("hand" in news) this.stage.style.cursor = frame.hand ? "pointer" : "";
    if ("language" in news) document.documentElement.lang = frame.language;
    if ("title" in news) document.title = frame.title;
    if ("title" in news) document.getElementById("heading").textContent = frame.title;
    if ("status" in news) document.getElementById("status").textContent = frame.status;
    if ("reading" in news) this.#showReading(frame.reading);
  }

  #moveFocus(id, from) {
    const element = this.#elements.get(id);
    if (element === this.code.element) this.code.focus();
    else if (element || from) (element ?? this.stage).focus({ preventScroll: true });
    this.#focus = element ? id : null;
  }

  #showControls({ elements: controls, scale }) {
    const elements = new Map();
    for (const control of controls) {
      const [id, , role] = control;
      const kept = this.#elements.get(id);
      if (role === "code") elements.set(id, this.code.show(control));
      else elements.set(id, kept?.dataset.role === role ? kept : create(id, role));
      update(elements.get(id), control, scale, elements.size);
    }
    for (const [id, element] of this.#elements) if (elements.get(id) !== element) element.remove();
    let next = this.controls.firstChild;
    for (const element of elements.values()) {
      if (element === next) next = next.nextSibling;
      else this.controls.insertBefore(element, next);
    }
    this.#elements = elements;
  }

  /** Paragraphs are kept, so that a screen reader keeps its place among them. */
  #showReading(lines) {
    const reading = document.getElementById("reading");
    while (reading.children.length > lines.length) reading.lastChild.remove();
    lines.forEach((line, index) => {
      setText(reading.children[index] ?? reading.appendChild(document.createElement("p")), line);
    });
  }
}
