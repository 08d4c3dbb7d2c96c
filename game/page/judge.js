// The Worker that the judge thinks in, so that the game never waits for it. See judge.py.

import { Parts } from "./parts.js";
import { Downloads, inSite, startPython } from "./runtime.js";

let judge = null; // a promise

async function start(settings) {
  const parts = new Parts(settings.parts);
  const starting = startPython(settings, new Downloads(1, {}), fetch(inSite(settings.wasm)));
  const [python] = await Promise.all([starting, parts.fetchAhead()]);
  parts.install(python);
  return python.pyimport("game.page.judge").Judge();
}

onmessage = async ({ data: { settings, method, argument }, ports: [port] }) => {
  try {
    const ready = await (judge ??= start(settings));
    port.postMessage({ answer: method && ready[method](argument) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
