// Downloads the site's files, with progress, and starts Pyodide on them.

const DOWNLOAD_SHARE = 0.9; // of the progress bar; starting Python is the rest
const GZIP_MAGIC = 0x1f;
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const ARCHIVE = "/python.zip";

export const inSite = (address) => new URL(address, new URL("..", import.meta.url)).href;

export class Downloads {
  #received = 0;

  constructor(expectedBytes, progress) {
    this.expectedBytes = expectedBytes;
    this.progress = progress;
  }

  /** A file of this build. */
  async get(name) {
    return this.watch(await fetch(new URL(name, import.meta.url)));
  }

  watch(response) {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    this.#count(response.clone().body.getReader()).catch(() => {}); // its real reader fails too
    return response;
  }

  async #count(reader) {
    for (let chunk; (chunk = (await reader.read()).value); ) {
      this.#received += chunk.length;
      this.progress.value = DOWNLOAD_SHARE * Math.min(1, this.#received / this.expectedBytes);
    }
  }
}

/** The zip of Python modules. It is gzipped as a whole, which some hosts undo on the way. */
async function fetchArchive(downloads) {
  const blob = await (await downloads.get("python.bin")).blob();
  const [first] = new Uint8Array(await blob.slice(0, 1).arrayBuffer());
  let stream = blob.stream();
  if (first === GZIP_MAGIC) stream = stream.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Pyodide fetches its WebAssembly itself, late, reports no progress, insists on the right MIME type,
 * and waits for ever if anything fails. So this stands in for the two calls that it makes.
 */
function supplyWebAssembly(address, response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = (it) => it.headers.get("Content-Type") === headers["Content-Type"];
  const compiled = WebAssembly.compileStreaming(
    response.then((it) => (typed(it) ? it : new Response(it.body, { headers }))),
  );
  const realFetch = fetch;
  globalThis.fetch = (wanted, options) =>
    String(wanted) === address ? response : realFetch(wanted, options);
  const instantiated = new Promise((resolve) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      globalThis.fetch = realFetch;
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      resolve(instance);
      return { module, instance: await instance };
    };
  });
  return Promise.all([compiled, instantiated]);
}

async function loadRuntime(indexURL, lock, archive) {
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return loadPyodide({
    indexURL,
    ...(lock && { stdLibURL: EMPTY_ZIP, lockFileContents: lock }),
    env: { PYTHONPATH: ARCHIVE },
    stderr: console.error,
    fsInit: async (files) => files.writeFile(ARCHIVE, await archive, { canOwn: true }),
  });
}

/** `webAssembly` is the download of `settings.wasm`, which is already under way. */
export async function startPython(settings, downloads, webAssembly) {
  const archive = fetchArchive(downloads);
  const [python] = await Promise.all([
    loadRuntime(inSite(settings.runtime), settings.lock, archive),
    archive,
    supplyWebAssembly(inSite(settings.wasm), webAssembly.then((it) => downloads.watch(it))),
  ]);
  return python;
}
