// Tells the runner which line of the program has opened a file in place of standard input.

const { appendFileSync } = require("fs");

exports.noteIfLocal = (file) => {
  if (typeof file === "number" || String(file).endsWith("dev/stdin")) return;
  const line = /Main\.m?js:(\d+)/.exec(new Error().stack);
  if (line) appendFileSync("local-files.txt", `${line[1]}\n`);
};
