// The small modules of Node.js that have nothing to do with a program's streams.

import { Buffer } from "./buffer.js";
import { format, inspect } from "./console.js";
import { EventEmitter } from "./events.js";

// Editors add imports of these by themselves, and the program never uses them.
const EMPTY = `async_hooks child_process cluster constants crypto dgram diagnostics_channel dns
  domain http http2 https inspector net punycode querystring repl stream stream/consumers
  string_decoder test tls tty util/types v8 vm worker_threads zlib`.split(/\s+/);

function makePath() {
  const normalize = (path) => {
    const parts = [];
    for (const part of path.split("/")) {
      if (part === ".." && parts.length && parts.at(-1) !== "..") parts.pop();
      else if (part && part !== ".") parts.push(part);
    }
    return (path.startsWith("/") ? "/" : "") + parts.join("/") || ".";
  };
  const basename = (path) => normalize(path).split("/").pop();
  return {
    sep: "/",
    normalize,
    basename,
    join: (...parts) => normalize(parts.filter(Boolean).join("/")),
    resolve: (...parts) => normalize(parts.reduce((a, b) => (b[0] === "/" ? b : `${a}/${b}`), "/")),
    dirname: (path) => normalize(`${path}/..`),
    extname: (path) => /(?!^)\.[^.]*$/.exec(basename(path))?.[0] ?? "",
  };
}

function makeAssert() {
  const ok = (holds, message = "the assertion failed") => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const equal = (a, b, message) => ok(a == b, message);
  const strictEqual = (a, b, message) => ok(Object.is(a, b), message);
  return Object.assign(ok, { ok, equal, strictEqual, strict: ok });
}

export function makeLibrary(timers) {
  const promises = {
    setTimeout: (wait, value) => new Promise((resolve) => timers.setTimeout(resolve, wait, value)),
    setImmediate: (value) => new Promise((resolve) => timers.setImmediate(resolve, value)),
  };
  const promisify = (call) => (...values) =>
    new Promise((resolve, reject) => {
      call(...values, (error, value) => (error ? reject(error) : resolve(value)));
    });
  return {
    ...Object.fromEntries(EMPTY.map((name) => [name, {}])),
    assert: makeAssert(),
    buffer: { Buffer },
    events: EventEmitter,
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    path: makePath(),
    "path/posix": makePath(),
    perf_hooks: { performance },
    timers,
    "timers/promises": promises,
    url: { URL, fileURLToPath: (url) => new URL(url).pathname },
    util: { format, inspect: (value) => inspect(value), promisify, TextDecoder, TextEncoder },
  };
}
