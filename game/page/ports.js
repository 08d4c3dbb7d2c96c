// Carries progress between the ports of `sharks web`, through a copy that its server keeps.

import { storage } from "./storage.js";

const NAME = "name"; // of this port's storage
const PATIENCE_MS = 5000;
const REST = 10; // times as long as an export took, so that large saves do not slow the game

function storageName() {
  if (!storage.read(NAME)) storage.write(NAME, crypto.randomUUID());
  return storage.read(NAME);
}

/** Replaces the copy. If another port made it, it is imported first. */
async function exchange(game, exported, imported = "") {
  const response = await fetch("progress", {
    method: "PUT",
    headers: { "Imported-Version": imported },
    body: `${storageName()}\n${exported}`,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.status !== 200) return;
  const copy = await response.text();
  game.tell("import_progress", copy.slice(copy.indexOf("\n") + 1));
  if (game.call("unsaved")) return; // the copy has what this storage could not hold
  await exchange(game, game.call("exported"), response.headers.get("ETag"));
}

/** Resolves once any progress from another port is here, and keeps the copy up to date after. */
export async function carryProgress(game, host) {
  let [changed, sending] = [false, false];
  const send = async () => {
    [changed, sending] = [false, true];
    const began = performance.now();
    const exported = game.call("exported");
    const rest = REST * (performance.now() - began);
    // If the server has stopped, the next visit to this port sends it all.
    if (exported) await exchange(game, exported).catch(() => {});
    setTimeout(() => (changed ? send() : (sending = false)), Math.min(rest, PATIENCE_MS));
  };
  host.write = (name, text) => {
    storage.write(name, text);
    if (!sending) setTimeout(send); // the game is in the middle of this write
    changed = sending = true;
  };
  await send();
}
