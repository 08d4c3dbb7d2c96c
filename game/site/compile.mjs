// Runs trim.py on the Pyodide in the folder given: sources.zip in, compiled.zip out.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")));
// Tracebacks keep their line numbers and lose their columns, which take much room.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("sources.zip", readFileSync("sources.zip"));
try {
  python.runPython(readFileSync(new URL("trim.py", import.meta.url), "utf8"));
  writeFileSync("compiled.zip", python.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
