"""The page's Node.js prints and ends as the real one does."""

import shutil
import subprocess

import pytest

from tests.page.programs import BOARD, shared_page

pytestmark = pytest.mark.xdist_group("node")

FS = 'const fs = require("fs");\n'
LINES = 'const reader = require("readline").createInterface({ input: process.stdin });\n'
PROGRAMS = {
    "a device": FS + 'console.log(fs.readFileSync(0).toString().split("\\n")[1])',
    "read twice": FS + "console.log(fs.readFileSync(0).length, fs.readFileSync(0).length)",
    "byte by byte": FS + "const b = Buffer.alloc(1); while (fs.readSync(0, b)) console.log(b[0])",
    "written by number": FS + 'fs.writeSync(1, "1\\n"); fs.writeFileSync(1, "2\\n")',
    "a missing file": FS + 'console.log(fs.existsSync("input.txt")); fs.readFileSync("input.txt")',
    "a log": FS + 'fs.appendFileSync("log", "7"); console.log(fs.readFileSync("log", "utf8") + 1)',
    "a callback": FS + 'fs.readFile(0, "utf8", (error, text) => console.log(error, text))',
    "a stream of a file": FS + 'fs.createReadStream("", { fd: 0 }).on("data", console.log)',
    "a buffer has no trim": 'process.stdin.on("data", (chunk) => console.log(chunk.trim()))',
    "an encoding": 'process.stdin.setEncoding("utf8").on("data", (it) => console.log(it.trim()))',
    "the end": 'let all = ""; process.stdin.on("data", (it) => (all += it));'
    'process.stdin.on("end", () => process.stdout.write(all))',
    "no end without reading": 'process.stdin.on("end", () => console.log(1))',
    "a pipe": "process.stdin.pipe(process.stdout)",
    "chunks": "(async () => { for await (const it of process.stdin) console.log(`${it}`) })()",
    "a number is no chunk": "process.stdout.write(7)",
    "lines": LINES + 'reader.on("line", console.log).on("close", () => process.exit())',
    "closed early": LINES + 'reader.on("line", (it) => (console.log(it), reader.close()))',
    "awaited lines": LINES + "(async () => { for await (const it of reader) console.log(+it) })()",
    "a question": 'const { stdin, stdout } = process; const reader = require("readline")'
    '.createInterface(stdin, stdout); reader.question("n? ", (it) => console.log(it))',
    "values": 'console.log("%d:", 1, -0, [2n, "a"], { b: null }, new Map([[1, new Set()]]))',
    "a grid": "console.log(Array.from({ length: 9 }, (_, r) => Array(9).fill(r)))",
    "order": "setTimeout(console.log, 20, 4); Promise.resolve(3).then(console.log);"
    "process.nextTick(console.log, 2); console.log(1); clearTimeout(setTimeout(console.log, 1))",
    "an exit in a try": "try { console.log(1); process.exit(0) } catch { console.log(2) }"
    "finally { console.log(3) }",
    "an exit in a loop": "console.log(1); for (;;) try { process.exit(3) } catch {}",
    "on exit": 'process.on("exit", () => console.log(1)); process.exitCode = 2',
    "a rejection": "console.log(1); (async () => null.x)()",
    "a rejection first": LINES + 'Promise.reject(1); reader.on("close", () => console.log(1))',
    "a rejection caught": "(async () => null.x)().catch((error) => console.log(error.name))",
    "an error handled": 'process.on("uncaughtException", () => console.log(1)); null.x',
    "unused imports": 'const { get } = require("http"), { cpus } = require("os"); console.log(1)',
    "a package": 'require("lodash")',
    "the library": 'require("assert").deepStrictEqual([1], [1]); const E = require("events");'
    'new E().on("a", console.log).emit("a", require("path").join("a", "..", "b"),'
    'require("util").format("%s", 1), Buffer.from("상어").toString("hex"))',
    "a Worker's names": "name = 1; location = 2; console.log(name + location, this)",
    "import in a string": "console.log(`\nimport a from 'b'`); return",
    "a module": 'console.log(read === fs.readFileSync, read(0, "utf8").length, this);\n'
    'import fs, { readFileSync as read } from "node:fs"\nimport * as t from "timers/promises";\n'
    'export const x = await t.setTimeout(1, (await import("os")).EOL.length); console.log(x)',
}


@pytest.fixture(scope="module")
def programs(browser, site):
    with shared_page(browser, site) as programs:
        yield programs


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_agrees_with_node(programs, name, tmp_path):
    file = tmp_path / ("Main.mjs" if name == "a module" else "Main.cjs")
    file.write_text(PROGRAMS[name], encoding="utf-8")
    command = [shutil.which("node"), file]
    real = subprocess.run(command, cwd=tmp_path, input=BOARD.encode(), capture_output=True)
    run = programs.once("javascript", PROGRAMS[name], seconds=20)
    assert (run.status, run.output) == (real.returncode, real.stdout.decode()), run.errors
    assert (programs.limits, run.seconds < 20) == ({}, True)
