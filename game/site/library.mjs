// Writes library.zip: the whole standard library of the Pyodide in the folder given, for programs.
//
// What every run imports is compiled, which halves the time that Pyodide takes to start. The rest
// stays as source, which is smaller.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")));
const python = await loadPyodide();
python.runPython(`
import marshal, sys
import _colorize, ast, copy, dis, heapq, json, pprint, random, threading, traceback, typing
origins = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
library = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
with ZipFile("library.zip", "w") as target:
    for name in library.namelist():
        content, path = library.read(name), f"{library.filename}/{name}"
        if path in origins:
            code = compile(content, path, "exec", dont_inherit=True)
            name, content = f"{name}c", UNCHECKED_PYC + marshal.dumps(code)
        target.writestr(ZipInfo(name), content)
`);
writeFileSync("library.zip", python.FS.readFile("library.zip"));
