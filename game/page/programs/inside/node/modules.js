// Node's modules. What the real one has and these lack is a limit of the browser, not a crash.

import assert from "assert";
import * as buffer from "buffer";
import events from "events";
import IN_NODE from "names-in-node";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import stream from "readable-stream";
import * as stringDecoder from "string_decoder";
import util from "util";
import { readline } from "./readline.js";

export const SHARED = {
  assert,
  "assert/strict": assert.strict,
  buffer: { ...buffer },
  events,
  os: { EOL: "\n", platform: () => "linux", type: () => "Linux", tmpdir: () => "/tmp" },
  path,
  "path/posix": path,
  perf_hooks: { performance },
  readline,
  "readline/promises": readline.promises,
  stream,
  "stream/promises": stream.promises,
  string_decoder: { ...stringDecoder },
  url: { URL, URLSearchParams, fileURLToPath: (url) => new URL(url).pathname },
  util: { ...util, format, formatWithOptions, inspect, TextDecoder, TextEncoder },
  "util/types": util.types,
};

let running; // the process, since most modules outlast it

/** Editors add imports by themselves, so a function that is lacking matters only when called. */
function completed(name, module = {}) {
  for (const [key, isFunction] of Object.entries(IN_NODE[name])) {
    if (key in module) continue;
    const meet = () => running.meet("module", `${name}.${key}`);
    const lacking = function () {
      meet();
      running.stop("EXITED", 1);
    };
    const set = (value) => Object.defineProperty(module, key, { value, writable: true });
    const get = isFunction ? () => lacking : meet;
    Object.defineProperty(module, key, { get, set, configurable: true });
  }
  return module;
}

for (const [name, module] of Object.entries(SHARED)) completed(name, module);

/** `own` has the modules that are made for each run. */
export function makeRequire(process, own) {
  running = process;
  const modules = { ...SHARED, ...own, module: { createRequire: () => require } };
  function require(request) {
    const name = request.replace(/^node:/, "");
    if (Object.hasOwn(IN_NODE, name)) return (modules[name] = completed(name, modules[name]));
    throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
  }
  return require;
}
