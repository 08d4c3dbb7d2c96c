// The Worker's first script. It loads one module from the texts that the page posts in, and then
// calls that module's exports as the page asks.

const GZIP_MAGIC = 0x1f;
const FOLDER = "sandbox:/"; // stands for the address of a file, since nothing here has one

function addressOf(text) {
  const code = text.replaceAll("import.meta.url", JSON.stringify(FOLDER));
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

/** A blob has no neighbours, so each relative import is given the address of another blob. */
function link(name, sources, linked = {}) {
  const resolve = (_, path) => {
    const neighbour = new URL(path, `file:///${name}`).pathname.slice(1);
    return `from "${link(neighbour, sources, linked)}"`;
  };
  return (linked[name] ??= addressOf(sources[name].replace(/from "(\.[^"]+)"/g, resolve)));
}

/** Large files are gzipped as a whole, which some hosts undo on the way. */
function inflate(buffer) {
  if (new Uint8Array(buffer)[0] !== GZIP_MAGIC) return buffer;
  const stream = new Response(buffer).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function start({ entry, sources, files }) {
  const module = await import(link(entry, sources));
  for (const name in files) files[name] = await inflate(files[name]);
  // Pyodide and the compiler insist on fetching their own files.
  const { fetch } = self;
  self.fetch = async (address) => {
    const name = String(address).replace(FOLDER, "");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "Content-Type": type } });
  };
  const load = (name) => import(addressOf(new TextDecoder().decode(files[name])));
  await module.start?.({ folder: FOLDER, sources, load });
  self.fetch = fetch;
  for (const name in files) delete files[name];
  return module;
}

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  let module;
  port.onmessage = async ({ data: { action, details } }) => {
    try {
      if (action === "start") (module = await start(details)), port.postMessage({});
      else {
        const answer = await module[action](details, (news) => port.postMessage({ news }));
        port.postMessage({ answer });
      }
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
};
