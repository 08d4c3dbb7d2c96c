// Wraps a program in a function, as Node.js does. Every line keeps its number.

// As in runners/languages/javascript.py.
const IS_A_MODULE = /^\s*(?:import\b[^(\n]*["'{]|export\s)/m;
const IMPORT = /(?<=^|;)[ \t]*import\b\s*(?:([\w$\s{},*]+?)\s*from\s*)?(["'][^"'\n]+["'])/gm;
const EXPORT = /^[ \t]*export\s+(?:\{[^}]*\}|default\b|(?=\w))/gm;
const LOCALS = "exports, require, module, __filename, __dirname";
// A Worker has globals of these names, and would ignore a program's assignments to them.
const SHADOWED = "name, location";

const lineBreaks = (text) => text.replace(/[^\n]/g, "");

/** `import fs, { a as b } from "fs"` becomes declarations, since no address has Node's modules. */
function asRequire(statement, clause = "", name) {
  const bindings = clause.replace(/\s+/g, " ").match(/\{.*\}|[\w$]+(?= ?(?:,|$))/g) ?? [];
  const values = bindings.map((it) => `${it.replace(/ as /g, ": ")} = __require(${name})`);
  return `${values.length ? `const ${values.join(", ")}` : ""};${lineBreaks(statement)}`;
}

/** A script that sets `self.program`. Calling that gives the function to run, with `LOCALS`. */
export function asScript(source) {
  let body = source.replace(/^#!.*/, "");
  let opening = `function (${LOCALS}) {`;
  if (IS_A_MODULE.test(body)) {
    opening = `async function (__exports, __require) { "use strict";`;
    body = body
      .replace(IMPORT, asRequire)
      .replace(EXPORT, lineBreaks)
      .replace(/\bimport\.meta\b/g, `({ url: "file:///Main.js", dirname: "/" })`);
  }
  return `self.program = (${SHADOWED}) => (${opening}${body}\n})`;
}
