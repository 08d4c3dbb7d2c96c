// Runs Python on Pyodide, through ../hosts/pyodide_host.py.
//
// Starting Pyodide takes seconds, and copying its memory milliseconds. So every run begins from a
// copy, like a forked process, and can be ended at any point by throwing through the interpreter.

import { ENDED, HOME, MOST_MEMORY, Process, ifPossible, limitBehind } from "./process.js";

const HOSTS = "/game/runners/hosts";
const POLLS_FOR_EACH_LOOK = 16; // at the clock: Python polls for signals very often
const LOADING_SECONDS = 60;
const NEW_FILE = 0o301; // O_WRONLY, O_CREAT and O_EXCL

let python; // Pyodide's Emscripten module
let blank, loaded; // its memory with no program, and with one that is ready to run
let process = null;
let localFile; // that the last run was given

/** Puts the limits into the calls that the interpreter makes to the outside. */
function limit({ env, wasi_snapshot_preview1: wasi }) {
  const before = (imports, name, check) => {
    const original = imports[name];
    const checked = (...values) => (process && check(...values), original(...values));
    imports[name] = Object.assign(checked, original);
  };
  let polls = 0;
  const poll = () => (++polls % POLLS_FOR_EACH_LOOK || process?.checkTime(), 0);
  env._Py_CheckEmscriptenSignals_Helper = Object.assign(poll, { sig: "i" });
  before(env, "emscripten_get_now", () => process.checkTime()); // `sleep` waits on this
  before(wasi, "clock_time_get", () => process.readClock());
  before(env, "emscripten_resize_heap", (size) => {
    if (size >>> 0 > MOST_MEMORY) process.stop("OUT_OF_MEMORY");
  });
  before(wasi, "proc_exit", (status) => process.stop("EXITED", status & 255));
  before(env, "exit", (status) => process.stop("EXITED", status & 255));
}

export async function start({ folder, sources, load }) {
  const { loadPyodide } = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  const instantiate = WebAssembly.instantiateStreaming;
  const pyodide = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      const instance = (async () => (limit(imports), instantiate(response, imports)))();
      instance.catch(reject); // Pyodide would wait for ever
      return instance;
    };
    loadPyodide({ indexURL: folder, createPyodideModule, env: { HOME } }).then(resolve, reject);
  });
  pyodide.setInterruptBuffer([0]); // makes it poll
  python = pyodide._module;
  for (const name of Object.keys(sources).filter((name) => name.endsWith(".py"))) {
    python.FS.mkdirTree(python.PATH.dirname(`/${name}`));
    python.FS.writeFile(`/${name}`, sources[name]);
  }
  addDevice(1, "stdout", (bytes) => process.write(1, bytes));
  addDevice(2, "stderr", (bytes) => process.write(2, bytes));
  addDevice(3, "limit", (bytes) => process.meet(...new TextDecoder().decode(bytes).split(" ")));
  pyodide.runPython(`import sys; sys.path[0] = "${HOSTS}"; import pyodide_host`);
  blank = snapshot();
}

function addDevice(number, name, take) {
  const { FS } = python;
  const device = FS.makedev(100, number);
  FS.registerDevice(device, {
    write(_, heap, start, length) {
      take(new Uint8Array(heap.buffer, heap.byteOffset + start, length));
      return length;
    },
  });
  ifPossible(() => FS.unlink(`/dev/${name}`));
  FS.mkdev(`/dev/${name}`, device);
}

/** Returns a function that brings back this moment. The unused stack is most of the memory. */
function snapshot() {
  const stack = python._emscripten_stack_get_current();
  const spans = [[0, python._emscripten_stack_get_end()], [stack, python._sbrk(0)]];
  const copies = spans.map(([start, end]) => [python.HEAPU8.slice(start, end), start]);
  return () => {
    for (const [bytes, start] of copies) python.HEAPU8.set(bytes, start);
    python.__emscripten_stack_restore(stack);
  };
}

function empty(folder) {
  const { FS } = python;
  for (const name of FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.lstat(path).mode)) empty(path), FS.rmdir(path);
    else FS.unlink(path);
  }
}

/** Files are kept outside the memory, so they are put back separately. */
function resetFiles(source) {
  const { FS, PATH } = python;
  for (const stream of FS.streams) if (stream) FS.closeStream(stream.fd);
  FS.chdir("/");
  for (const folder of ["/home", "/tmp"]) empty(folder);
  for (const path of [localFile, "/dev/stdin"]) ifPossible(() => FS.unlink(path));
  FS.mkdirTree(HOME);
  FS.chdir(HOME);
  FS.writeFile("Main.py", source);
  FS.writeFile("/dev/stdin", process.input);
  localFile = process.localFile && ifPossible(() => {
    const path = PATH.normalize(process.localFile);
    FS.mkdirTree(PATH.dirname(path));
    FS.writeFile(path, process.input, { flags: NEW_FILE });
    return path;
  });
  const { node } = FS.lookupPath("/dev/stdin");
  const { read } = node.stream_ops;
  const noted = (...values) => ((process.readInput = true), read(...values));
  node.stream_ops = { ...node.stream_ops, read: noted };
  FS.open("/dev/stdin", "r");
  for (const name of ["stdout", "stderr"]) FS.open(`/dev/${name}`, "w");
}

/** Not through Pyodide, which takes anything thrown for a fatal error and refuses to go on. */
function call(statement, onOverflow) {
  try {
    python._PyGILState_Ensure();
    const code = python.stringToNewUTF8(`__import__("pyodide_host").${statement}`);
    process.end("EXITED", python._PyRun_SimpleString(code) ? 1 : 0);
  } catch (error) {
    if (error === ENDED) return;
    const limit = limitBehind(error);
    process.meet(limit ?? "system");
    if (onOverflow && limit === "recursion") call(onOverflow);
    else process.crash(String(error));
  }
}

export function load({ source }) {
  process = new Process({ input: "", seconds: LOADING_SECONDS }, () => {});
  blank();
  resetFiles(source);
  call("load()");
  const { ending, status, errors } = process.result;
  if (ending !== "EXITED") throw new Error("the program could not be loaded");
  loaded = { source, restore: snapshot() };
  return { errors: status ? errors : null };
}

export function run(request, tell) {
  loaded.restore();
  process = new Process(request, tell);
  resetFiles(loaded.source);
  call("run()", "overflowed()");
  const worn = python.HEAPU8.length > MOST_MEMORY / 4; // a memory never shrinks
  return { ...process.result, worn };
}
