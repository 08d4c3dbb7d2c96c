// Runs Main.js once for each board, each time in a new context. See warm.py for the protocol.
//
// It offers only the parts of Node.js that solutions use. A program that needs more fails here, and
// is then checked in fresh processes.

const EventEmitter = require("events");
const fs = require("fs");
const { format } = require("util");
const vm = require("vm");
const { noteIfLocal } = require("./local_files.cjs");

const EXIT = Symbol("exit");
const source = fs.readFileSync("Main.js", "utf8").replace(/^#!.*/, "");
const script = new vm.Script(`(function () {${source}\n})()`, { filename: "Main.js" });

function run(input, write) {
  const stdin = Object.assign(new EventEmitter(), { fd: 0, resume() {}, setEncoding() {} });
  const lines = new EventEmitter();
  let closed = false;
  lines.close = () => closed || ((closed = true), lines.emit("close"));
  const readFileSync = (file, options) => (noteIfLocal(file), options ? input : Buffer.from(input));
  const modules = { fs: { readFileSync }, readline: { createInterface: () => lines } };
  const module = { exports: {} };
  const load = (name) => modules[name.replace("node:", "")] ?? require(name);
  let status = 0;
  const exit = (code = 0) => {
    status = code;
    throw EXIT;
  };
  try {
    script.runInNewContext({
      require: Object.assign(load, { main: module }),
      module,
      __dirname: process.cwd(),
      console: { log: (...words) => write(`${format(...words)}\n`), error() {} },
      process: { platform: "linux", stdin, stdout: { write }, exit, env: {}, argv: [] },
    });
    for (const line of input.trimEnd().split("\n")) if (!closed) lines.emit("line", line);
    lines.close();
    stdin.emit("data", input);
    stdin.emit("end");
  } catch (error) {
    if (error !== EXIT) return 1;
  }
  return status;
}

process.on("unhandledRejection", () => {});
fs.writeSync(1, "0\n");
process.stdin.on("data", () => {
  const output = fs.openSync("output.txt", "w");
  const status = run(fs.readFileSync("input.txt", "utf8"), (text) => fs.writeSync(output, text));
  fs.closeSync(output);
  fs.writeSync(1, `${status}\n`);
});
