// `process.nextTick`, whose callbacks come before those of promises. The bundler also gives this
// module to the npm packages as their `process`, since they outlast any one program's.

import { HOME } from "../process.js";

const { queueMicrotask } = self;
const ticks = [];

export function nextTick(callback, ...values) {
  ticks.push(() => callback(...values));
  queueMicrotask(runTicks);
}

export function runTicks() {
  while (ticks.length) ticks.shift()();
}

export function dropTicks() {
  ticks.length = 0;
}

export const process = { nextTick, env: {}, platform: "linux", cwd: () => HOME };
export default process;
