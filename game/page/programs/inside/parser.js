// Parses a source with tree-sitter, as runners/copies.py does. See checking/watching/syntax.py.

let parser;

export async function start({ folder, load }) {
  const { Language, Parser } = await load("web-tree-sitter.js");
  const read = async (name) => new Uint8Array(await (await fetch(folder + name)).arrayBuffer());
  await Parser.init({ wasmBinary: await read("web-tree-sitter.wasm") });
  parser = new Parser().setLanguage(await Language.load(await read("grammar.wasm")));
}

function plain(node, field) {
  const children = node.namedChildren.map((it, at) => plain(it, node.fieldNameForNamedChild(at)));
  return [node.type, field, node.startIndex, node.endIndex, children];
}

export function parse({ source }) {
  const tree = parser.parse(source);
  const root = plain(tree.rootNode, null);
  tree.delete();
  return root;
}
