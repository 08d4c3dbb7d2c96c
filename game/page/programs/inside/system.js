// The system that a compiled program finds: three streams, and an empty working folder.

import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { HOME } from "./process.js";

const LASTS = 24; // where a subscription to the clock has its nanoseconds

function streams(process) {
  class Input extends OpenFile {
    fd_read(size) {
      process.readInput = true;
      return super.fd_read(size);
    }
  }
  const input = new File(process.input);
  input.path_open = () => ({ ret: 0, fd_obj: new Input(input) });
  const device = (stream) => {
    const open = () => new ConsoleStdout((bytes) => bytes.length && process.write(stream, bytes));
    return Object.assign(new File([]), { path_open: () => ({ ret: 0, fd_obj: open() }) });
  };
  return { stdin: input, stdout: device(1), stderr: device(2) };
}

function rootWith(files) {
  const root = new PreopenDirectory("/", []);
  for (const [path, file] of Object.entries(files)) {
    const names = path.split("/").slice(1);
    for (let depth = 1; depth < names.length; depth++) {
      root.path_create_directory(names.slice(0, depth).join("/"));
    }
    if (file) root.path_link(names.join("/"), file, false);
  }
  return root;
}

/** Its `inst` must be set before the program starts. */
export function makeSystem(process) {
  const { stdin, stdout, stderr } = streams(process);
  const root = rootWith({
    ...{ "/dev/stdin": stdin, "/dev/stdout": stdout, "/dev/stderr": stderr },
    ...{ "/dev/null": new File([]), "/tmp/": null, [`${HOME}/`]: null },
    ...(process.localFile && { [process.localFile]: new File(process.input) }),
  });
  const opened = [...[stdin, stdout, stderr].map((it) => it.path_open().fd_obj), root];
  const system = new WASI(["Main"], [], opened, { debug: false });
  const memory = () => new DataView(system.inst.exports.memory.buffer);
  // The shim has no clock of processor time, and knows nothing of the time limit.
  Object.assign(system.wasiImport, {
    proc_exit: (status) => process.stop("EXITED", status & 255),
    clock_time_get(clock, _precision, result) {
      const seconds = process.readClock();
      const nanoseconds = clock === wasi.CLOCKID_REALTIME ? Date.now() * 1e6 : seconds * 1e9;
      memory().setBigUint64(result, BigInt(Math.floor(nanoseconds)), true);
      return wasi.ERRNO_SUCCESS;
    },
    poll_oneoff(subscription, event, _count, result) {
      const lasts = Number(memory().getBigUint64(subscription + LASTS, true)) / 1e9;
      for (const until = process.seconds + lasts; process.seconds < until; ) process.checkTime();
      new wasi.Event(0n, wasi.ERRNO_SUCCESS, wasi.EVENTTYPE_CLOCK).write_bytes(memory(), event);
      memory().setUint32(result, 1, true);
      return wasi.ERRNO_SUCCESS;
    },
  });
  return system;
}
