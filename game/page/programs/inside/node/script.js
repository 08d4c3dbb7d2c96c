// Wraps a program in a function, as Node.js does. Every line keeps its number.
//
// No address holds Node's modules, so `import` has to become a call. And a `catch` must not hide
// that the browser's stack ran out, so whatever leaves a `try` is shown to the page first.

import { parse } from "acorn";
import { simple as walk } from "acorn-walk";

const LOCALS = "exports, require, module, __filename, __dirname";
// A Worker has globals of these names, and would ignore a program's assignments to them.
const SHADOWED = "name, location";

/** As a module only if it is no script. Of two errors, the later one is the fault. */
function treeOf(source) {
  const options = { ecmaVersion: "latest" };
  try {
    return parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(source, { ...options, sourceType: "module" });
    } catch (asModule) {
      throw asModule.pos > asScript.pos ? asModule : asScript;
    }
  }
}

function asDeclarations({ source, specifiers }) {
  const module = `__node.import(${source.raw})`;
  const declare = ({ type, imported, local }) => {
    if (type === "ImportNamespaceSpecifier") return `const ${local.name} = ${module};`;
    const name = imported?.name ?? imported?.raw ?? "default";
    return `const { ${name}: ${local.name} } = ${module};`;
  };
  return `${module};${specifiers.map(declare).join("")}`;
}

/**
 * The `script` sets `self.program`. Calling that with `{ import, importLater, meta, thrown }` gives
 * the function to run, which takes `LOCALS`. A fault in the source is thrown as a SyntaxError.
 */
export function asScript(source) {
  const tree = treeOf(source);
  const edits = source.startsWith("#!") ? [[0, 2, "//"]] : [];
  let imports = "";
  const remove = ({ start, end }) => edits.push([start, end, ";"]);
  const unexport = (it, text) => edits.push([it.start, it.declaration.start, text]);
  walk(tree, {
    ImportDeclaration: (it) => ((imports += asDeclarations(it)), remove(it)),
    ImportExpression: ({ start }) =>
      edits.push([start, start + "import".length, "__node.importLater"]),
    MetaProperty: ({ start, end, meta }) =>
      meta.name === "import" && edits.push([start, end, "__node.meta"]),
    ExportAllDeclaration: remove,
    ExportNamedDeclaration: (it) => (it.declaration ? unexport(it, ";") : remove(it)),
    ExportDefaultDeclaration({ start, declaration: { id, type } }) {
      const [words] = /^export\s+default/.exec(source.slice(start));
      const declares = id && type.endsWith("Declaration");
      edits.push([start, start + words.length, declares ? ";" : "__node.exported ="]);
    },
    TryStatement({ block: { start, end } }) {
      edits.push([start, start + 1, "{ try {"]);
      edits.push([end - 1, end, "} catch (error) { throw __node.thrown(error); } }"]);
    },
  });
  let body = source;
  for (const [start, end, text] of edits.sort(([one], [other]) => other - one)) {
    const lineBreaks = source.slice(start, end).replace(/[^\n]/g, "");
    body = body.slice(0, start) + text + lineBreaks + body.slice(end);
  }
  const isModule = tree.sourceType === "module";
  const wrapped = isModule
    ? `async function () { "use strict"; ${imports}${body}\n}.bind()`
    : `function (${LOCALS}) {${body}\n}`;
  return { isModule, script: `self.program = (__node, ${SHADOWED}) => (${wrapped})` };
}
