// Runs a compiled program, in a new instance for each board.

import { ENDED, MOST_MEMORY, Process, limitBehind } from "./process.js";
import { makeSystem } from "./system.js";

// Statuses, as Python's `subprocess` gives them for a process that a signal has ended.
const [SIGABRT, SIGFPE, SIGSEGV] = [-6, -8, -11];
const FIRST_PAGE = 4096; // as in ../hosts/wasi_host.cpp

let module, mayCatch;

function textAt(memory, start) {
  const bytes = new Uint8Array(memory.buffer, start >>> 0);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

export async function load({ wasm }) {
  module = await WebAssembly.compile(wasm);
  mayCatch = WebAssembly.Module.imports(module).some(({ name }) => name.includes("catch"));
  return { errors: null };
}

/** A C++ exception on its way to a handler. See ../hosts/wasi_exceptions.cpp. */
class Thrown {
  constructor(typeName) {
    this.typeName = typeName;
  }
}

function hostCalls(process, program) {
  let allocated = 0;
  return {
    check_time: () => process.checkTime(),
    check_memory(more) {
      allocated += more >>> 0;
      if (allocated > MOST_MEMORY) process.stop("OUT_OF_MEMORY");
    },
    segmentation_fault() {
      throw new WebAssembly.RuntimeError("null pointer");
    },
    unwind(typeName) {
      throw new Thrown(textAt(program().memory, typeName));
    },
    invoke(index, ...values) {
      const { __indirect_function_table: table, __stack_pointer: stack, set_threw } = program();
      const top = stack.value;
      try {
        return table.get(index)(...values);
      } catch (error) {
        if (!(error instanceof Thrown)) throw error;
        stack.value = top;
        set_threw();
        return false; // it converts to every type of result
      }
    },
    find_matching_catch(...types) {
      const object = program().begin_search();
      types.some((type) => program().try_handler(type));
      return object;
    },
  };
}

/** Only what the program asks for, and by name, since Clang makes a name for each signature. */
function importsFrom(calls) {
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const family = /invoke|find_matching_catch/.exec(name)?.[0];
    (imports[from] ??= {})[name] = calls[family ?? name];
  }
  return imports;
}

/** Each engine has its own words for a trap. */
function signalFor(error) {
  if (/bounds|null|signature|stack|recursion/i.test(error.message)) return SIGSEGV;
  return /zero|overflow|unrepresentable/i.test(error.message) ? SIGFPE : SIGABRT;
}

function crash(process, error) {
  if (error instanceof Thrown) {
    process.crash(`terminate called after throwing an instance of '${error.typeName}'`, SIGABRT);
  } else {
    const trap = error.message.replace(/ \(evaluating .*/, ""); // WebKit quotes our own code
    process.crash(trap, signalFor(error));
  }
}

export async function run(request, tell) {
  const process = new Process(request, tell);
  const system = makeSystem(process);
  const program = () => system.inst.exports;
  const calls = { ...system.wasiImport, ...hostCalls(process, program) };
  try {
    system.inst = await WebAssembly.instantiate(module, importsFrom(calls));
    program()._start();
    process.end("EXITED", 0);
  } catch (error) {
    // The stack comes first in the memory, and grows down.
    const spent = system.inst && program().__stack_pointer.value < FIRST_PAGE;
    const limit = spent ? "recursion" : limitBehind(error);
    if (limit) process.meet(limit);
    // The library aborts where it would have thrown, since it is built without exceptions.
    if (mayCatch && /unreachable/i.test(error.message)) process.meet("system");
    if (error !== ENDED) crash(process, error);
  }
  return process.result;
}
