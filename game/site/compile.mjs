// Runs trim.py on the Pyodide in the folder given, started as the page starts it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const SOURCES = "/sources.zip";
const ARCHIVES = ["first.zip", "rest.zip", "rare.zip"];

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")));
const python = await loadPyodide({
  // Tracebacks keep their line numbers and lose their columns, which take much room.
  env: { PYTHONPATH: SOURCES, PYTHONNODEBUGRANGES: "1" },
  fsInit: async (files) => files.writeFile(SOURCES, readFileSync("sources.zip")),
});
try {
  const script = readFileSync(new URL("trim.py", import.meta.url), "utf8");
  python.pyimport("builtins").exec(script, python.globals);
  for (const name of ARCHIVES) writeFileSync(name, python.FS.readFile(name));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
