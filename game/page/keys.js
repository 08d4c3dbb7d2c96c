// Names keys as `Key` in game/ui/events.py asks, whatever the layout or input method.

import { isField } from "./mirror.js";

const NAMED = new Map([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["Home", "home"],
  ["End", "end"],
  ["PageUp", "pageup"],
  ["PageDown", "pagedown"],
  ["Enter", "enter"],
  [" ", "space"],
  ["Escape", "escape"],
  ["Backspace", "backspace"],
  ["Delete", "delete"],
  ["=", "+"],
]);
// Holding one of these goes on moving or stepping. Any other acts once, however long it is held.
const REPEATING = /^(up|down|left|right|pageup|pagedown|backspace|[wasdzy+\-,.])$/;
// The keys that are the game's even in a field. The code editor has its own way out.
const LEAVING = { textbox: ["Escape", "Enter"], textarea: ["Escape"] };
const SIGNS = /^[?+\-,.]$/;
// For when an input method keeps the character to itself.
const PLACES = new Map([
  ["Space", "space"],
  ["NumpadEnter", "enter"],
  ["Equal", "+"],
  ["NumpadAdd", "+"],
  ["Minus", "-"],
  ["NumpadSubtract", "-"],
  ["Comma", ","],
  ["Period", "."],
]);

function keyName({ key = "", code = "", shiftKey }) {
  // AZERTY has signs on the top row, and its digits above them.
  const digit = code.match(/^Digit(\d)$/)?.[1];
  if (digit && !shiftKey) return digit;
  if (/^[a-z0-9]$/i.test(key) || SIGNS.test(key)) return key.toLowerCase();
  if (NAMED.has(key)) return NAMED.get(key);
  const place = code.match(/^(?:Key|Digit|Numpad)(.)$/)?.[1];
  if (place) return place.toLowerCase();
  if (key !== "Process" && key !== "Unidentified") return undefined;
  return code === "Slash" && shiftKey ? "?" : (PLACES.get(code) ?? NAMED.get(code));
}

/** The fields of the `Key` for a keydown, or null if the key belongs to the browser. */
function gameKey(event) {
  const name = keyName(event);
  if (!name || event.altKey) return null;
  const leaving = LEAVING[event.target.dataset?.role] ?? [];
  if (isField(event.target) && (event.isComposing || !leaving.includes(event.key))) return null;
  if (!event.ctrlKey && !event.metaKey) return [name, event.shiftKey];
  if (name === "z") return [event.shiftKey ? "y" : "z", false];
  return name === "y" && event.ctrlKey ? ["y", false] : null; // Cmd+Y is the history
}

export function listenForKeys(game, mirror) {
  let usedCode = null;
  addEventListener("keydown", (event) => {
    const key = gameKey(event);
    if (!key) return;
    if (event.repeat && !REPEATING.test(key[0])) {
      if (event.code === usedCode) event.preventDefault();
      return;
    }
    mirror.reportFocus();
    usedCode = game.send("Key", ...key) ? event.code : null;
    if (usedCode !== null) event.preventDefault();
  });
  // A button clicks when Space is released, in some browsers even if the press was prevented.
  addEventListener("keyup", (event) => {
    if (event.code === usedCode) event.preventDefault();
  });
}
