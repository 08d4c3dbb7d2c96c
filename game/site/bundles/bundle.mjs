// Bundles the page's scripts that import npm packages: `node bundle.mjs NODE_MODULES PAGE SCRIPT…`.
// It writes `bundles.json`, with each script's text and the folders of the packages in them.

import { writeFileSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { join, resolve } from "node:path";

const [modules, page, ...scripts] = process.argv.slice(2);
const require = createRequire(join(modules, "."));
const { build } = require(join(modules, "esbuild"));

const PROCESS = join(page, "programs/inside/node/ticks.js");
const STAND_INS = { path: "path-browserify", stream: "readable-stream" };

/** For each of its public names, whether that is a function. */
function namesIn(object) {
  const names = Object.keys(object).filter((name) => !name.startsWith("_"));
  return Object.fromEntries(names.map((name) => [name, typeof object[name] === "function"]));
}

/** What the real Node.js has, so that the page knows what it lacks. */
function namesInNode() {
  const names = [...builtinModules, "node:test"].filter((name) => !name.startsWith("_"));
  return Object.fromEntries(names.map((it) => [it.replace("node:", ""), namesIn(require(it))]));
}

const asInNode = {
  name: "as-in-node",
  setup(bundler) {
    const give = (filter, contents, loader) => {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "given" }));
      bundler.onLoad({ filter, namespace: "given" }, () => ({ contents: contents(), loader }));
    };
    give(/^names-in-node$/, () => JSON.stringify(namesInNode()), "json");
    give(/^node:url$/, () => "export const { URL } = globalThis;", "js");
    bundler.onResolve({ filter: /^process\/?$/ }, () => ({ path: PROCESS }));
    bundler.onResolve({ filter: /^(node:|stream$)/ }, ({ path, kind }) => {
      const name = path.replace("node:", "");
      return bundler.resolve(STAND_INS[name] ?? name, { kind, resolveDir: modules });
    });
  },
};

const texts = {};
const packages = new Set();
for (const script of scripts) {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(page, script)],
    nodePaths: [modules],
    plugins: [asInNode],
    inject: script.endsWith("javascript.js") ? [PROCESS] : [],
    define: { global: "globalThis" },
    ...{ bundle: true, minify: true, format: "esm", target: "es2022" },
    ...{ write: false, metafile: true },
  });
  texts[script] = outputFiles[0].text;
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder && !input.startsWith("(disabled)")) packages.add(resolve(folder));
  }
}
writeFileSync("bundles.json", JSON.stringify({ texts, packages: [...packages].sort() }));
