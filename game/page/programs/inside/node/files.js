// Node's `fs`: memfs, with an empty working folder and the three standard streams.

import { Buffer } from "buffer";
import { memfs } from "memfs";
import path from "path-browserify";
import { HOME, ifPossible } from "../process.js";

export function makeFs(process) {
  const { fs, vol } = memfs({ "/tmp": null, "/dev/null": "", [HOME]: null }, HOME);
  const input = Buffer.from(process.input);
  if (process.localFile) {
    ifPossible(() => {
      fs.mkdirSync(path.dirname(process.localFile), { recursive: true });
      fs.writeFileSync(process.localFile, input);
    });
  }

  // memfs has no devices, so these are files whose nodes are changed.
  fs.mkdirSync("/dev/fd");
  vol._core.releasedFds = [2, 1, 0];
  const [stdin, ...outputs] = ["stdin", "stdout", "stderr"].map((name, fd) => {
    fs.symlinkSync(`/dev/${name}`, `/dev/fd/${fd}`);
    return vol._core.fds[fs.openSync(`/dev/${name}`, "w+")].node;
  });
  stdin.setBuffer(input);
  for (const name of ["read", "getBuffer"]) {
    const original = stdin[name].bind(stdin);
    stdin[name] = (...values) => ((process.readInput = true), original(...values));
  }
  outputs.forEach((node, at) => {
    node.write = (bytes, start, length) => {
      process.write(at + 1, bytes.subarray(start, start + length));
      return length;
    };
  });
  return fs;
}
