// What Node.js gives a program, made anew for each run: its globals, `process` and `require`.

import { Buffer } from "./buffer.js";
import { inspect, makeConsole } from "./console.js";
import { EventEmitter } from "./events.js";
import { Stdin, makeFs, makeReadline } from "./input.js";
import { makeLibrary } from "./library.js";

const FILE = "/Main.js";

function makeOutput(process, loop, fd) {
  const write = (content, ...rest) => {
    if (typeof content !== "string" && !(content instanceof Uint8Array)) {
      const wanted = "of type string or an instance of Buffer or Uint8Array";
      throw new TypeError(`The "chunk" argument must be ${wanted}. Received ${inspect(content)}`);
    }
    process.write(fd, content);
    if (typeof rest.at(-1) === "function") loop.soon(rest.at(-1));
    return true;
  };
  const end = (content = "") => write(content);
  return Object.assign(new EventEmitter(), { fd, write, end });
}

function makeProcess(process, loop, stdin) {
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const passed = process.seconds - seconds - nanoseconds / 1e9;
    return [Math.floor(passed), Math.floor((passed % 1) * 1e9)];
  };
  hrtime.bigint = () => BigInt(Math.floor(process.seconds * 1e9));
  let exiting = false;
  const own = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", FILE],
    env: {},
    stdin,
    stdout: makeOutput(process, loop, 1),
    stderr: makeOutput(process, loop, 2),
    openStdin: () => stdin.resume(),
    cwd: () => "/",
    hrtime,
    uptime: () => process.seconds,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }), // a Worker cannot tell
    nextTick: (callback, ...values) => queueMicrotask(() => callback(...values)),
    exit(status = own.exitCode ?? 0) {
      own.exitCode = status;
      if (!exiting) (exiting = true), own.emit("exit", status);
      process.stop("EXITED", own.exitCode & 255);
    },
  });
  return own;
}

/** `callingLine()` is the line of the program that is running. */
export function makeNode(process, loop, callingLine) {
  const stdin = new Stdin(process, loop);
  const { timers } = loop;
  const module = { exports: {} };
  const fs = makeFs(process, loop, stdin, callingLine);
  const readline = makeReadline();
  const modules = {
    __proto__: null,
    ...makeLibrary(timers),
    console: makeConsole(process),
    fs,
    "fs/promises": fs.promises,
    module: { createRequire: () => require },
    process: makeProcess(process, loop, stdin),
    readline,
    "readline/promises": readline.promises,
  };
  function require(name) {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
  }
  require.main = module;
  const { console, process: own } = modules;
  return {
    module,
    locals: [module.exports, require, module, FILE, "/"],
    globals: { ...timers, Buffer, global: self, console, process: own },
  };
}
