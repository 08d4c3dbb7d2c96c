// Loaded before the program. It runs as on the judge's Linux, and any file that it reads is the board.

const fs = require("fs");
const { noteIfLocal } = require("./local_files.cjs");

const { readFileSync, createReadStream } = fs;
const isCode = (file) => /\.([cm]?js|json|node)$/.test(String(file));

fs.readFileSync = (file, options) => {
  if (isCode(file)) return readFileSync(file, options);
  noteIfLocal(file);
  return readFileSync(0, options);
};
fs.createReadStream = (file, options) => {
  if (isCode(file)) return createReadStream(file, options);
  noteIfLocal(file);
  return process.stdin;
};
require("module").syncBuiltinESMExports();

// Node.js picks its own ways by the platform as it loads them, so only the program is told.
const { platform } = process;
Object.defineProperty(process, "platform", {
  get: () => (/Main\.m?js/.test(new Error().stack.split("\n")[2]) ? "linux" : platform),
});
