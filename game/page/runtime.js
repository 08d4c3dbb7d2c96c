// Downloads the site's files, with progress, and starts Pyodide on them.

const DOWNLOAD_SHARE = 0.9; // of the progress bar; starting Python is the rest
const GZIP_MAGIC = 0x1f;
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const ARCHIVE = "/python.zip";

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
 * Pyodide fetches its WebAssembly itself, reports no progress, insists on the right MIME type,
 * and waits for ever if anything fails. So this stands in for the one call that it makes.
 */
function watchWebAssembly(downloads) {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (request, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = request.then((response) => {
        downloads.watch(response);
        const typed = response.headers.get("Content-Type") === headers["Content-Type"];
        return instantiate(typed ? response : new Response(response.body, { headers }), imports);
      });
      resolve(instance);
      return instance;
    };
  });
}

async function loadRuntime(settings, archive) {
  const indexURL = new URL(settings.runtime, document.baseURI).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return loadPyodide({
    indexURL,
    stdLibURL: settings.ownLibrary ? EMPTY_ZIP : undefined,
    env: { PYTHONPATH: ARCHIVE },
    stderr: console.error,
    fsInit: async (files) => files.writeFile(ARCHIVE, await archive, { canOwn: true }),
  });
}

export async function startPython(settings, downloads) {
  const archive = fetchArchive(downloads);
  const webAssembly = watchWebAssembly(downloads);
  const [python] = await Promise.all([loadRuntime(settings, archive), archive, webAssembly]);
  return python;
}
