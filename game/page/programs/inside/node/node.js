// What Node.js gives a program, made anew for each run: its globals, `process` and `require`.

import { Buffer } from "buffer";
import EventEmitter from "events";
import { Readable, Writable } from "readable-stream";
import { HOME } from "../process.js";
import { makeConsole } from "./console.js";
import { makeFs } from "./files.js";
import { makeRequire } from "./modules.js";
import { nextTick } from "./ticks.js";

export const COPY = "Main.js";
const FILE = `${HOME}/${COPY}`;

function makeStreams(process, loop, fs) {
  const stdin = new Readable({
    read() {
      loop.soon(() => {
        const rest = fs.readFileSync(0);
        this.push(rest.length ? rest : null);
      });
    },
  });
  const [stdout, stderr] = [1, 2].map((fd) => {
    const write = (bytes, _, done) => (process.write(fd, bytes), done());
    return Object.assign(new Writable({ write }), { fd });
  });
  return { stdin: Object.assign(stdin, { fd: 0 }), stdout, stderr };
}

function makeProcess(process, streams) {
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const passed = process.readClock() - seconds - nanoseconds / 1e9;
    return [Math.floor(passed), Math.floor((passed % 1) * 1e9)];
  };
  hrtime.bigint = () => BigInt(Math.floor(process.readClock() * 1e9));
  let exiting = false;
  const own = Object.assign(new EventEmitter(), streams, {
    platform: "linux",
    argv: ["node", FILE],
    env: {},
    exitCode: undefined,
    openStdin: () => streams.stdin.resume(),
    cwd: () => HOME,
    hrtime,
    uptime: () => process.readClock(),
    cpuUsage: ({ user } = { user: 0 }) => ({ user: process.readClock() * 1e6 - user, system: 0 }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }), // a Worker cannot tell
    nextTick,
    exit(status = own.exitCode ?? 0) {
      own.exitCode = status;
      if (!exiting) (exiting = true), own.emit("exit", status);
      process.stop("EXITED", own.exitCode & 255);
    },
  });
  return own;
}

export function makeNode(process, loop) {
  const { timers } = loop;
  const fs = makeFs(process);
  const require = makeRequire(process, {
    console: makeConsole(process),
    fs,
    "fs/promises": fs.promises,
    process: makeProcess(process, makeStreams(process, loop, fs)),
    timers,
    "timers/promises": {
      setTimeout: (wait, value) => new Promise((done) => timers.setTimeout(done, wait, value)),
      setImmediate: (value) => new Promise((done) => timers.setImmediate(done, value)),
    },
  });
  const module = (require.main = { exports: {}, require, filename: FILE });
  const [console, own] = ["console", "process"].map(require);
  return {
    locals: { exports: module.exports, require, module, __filename: FILE, __dirname: HOME },
    meta: { url: `file://${FILE}`, filename: FILE, dirname: HOME },
    globals: { ...timers, Buffer, global: self, console, process: own },
  };
}
