// Fetches each runtime's pack of files, with progress, when it is first needed.
//
// The service worker's cache goes with each build of the game. Compilers are too large for that,
// so their files are marked `ownCache`: they have a cache that holds one version of each.

const COMPILER_CACHE = "shark-school-compiler";

const addressOf = (file) => new URL(file.address, document.baseURI).href;
/** Without the site's path, which on itch.io changes with each upload. */
const keyOf = (file) => new URL(`/${file.address}`, document.baseURI).href;

/** Plain HTTP and some embedded or private pages have no caches, and a disk may be full. */
async function ifCaching(use) {
  try {
    return await use(caches);
  } catch {
    return undefined;
  }
}

function findCached(file) {
  if (!file.ownCache) return ifCaching((all) => all.match(addressOf(file), { ignoreVary: true }));
  return ifCaching((all) => all.match(keyOf(file), { cacheName: COMPILER_CACHE }));
}

async function keep(file, blob) {
  const cache = await caches.open(COMPILER_CACHE);
  const folder = new URL(".", keyOf(file)).href;
  const anyVersion = folder.slice(0, folder.lastIndexOf("-") + 1);
  for (const key of await cache.keys()) {
    if (key.url.startsWith(anyVersion) && !key.url.startsWith(folder)) await cache.delete(key);
  }
  await cache.put(keyOf(file), new Response(blob));
}

/** One file on its way. Everyone who wants it meanwhile shares it. */
class Download {
  received = 0;
  listeners = new Set();

  constructor(file, signal) {
    this.signal = signal;
    this.blob = this.#get(file);
  }

  async #get(file) {
    const cached = file.ownCache && (await findCached(file));
    if (cached) return cached.blob();
    // "no-store" spares the disk a second copy.
    const cache = file.ownCache && (await ifCaching((all) => all.keys())) ? "no-store" : "default";
    const response = await fetch(addressOf(file), { signal: this.signal, cache });
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      chunks.push(new Blob([chunk])); // as it comes, since one large copy would cost a frame
      this.received = Math.min(file.bytes, this.received + chunk.length);
      for (const listener of this.listeners) listener();
    }
    const blob = new Blob(chunks);
    if (file.ownCache) await ifCaching(() => keep(file, blob));
    return blob;
  }
}

export class Downloads {
  #packs;
  #begun = new Map();
  #whole = new Set();

  /** Each pack is an object of files by name: `{ address, bytes, ownCache }`. */
  constructor(packs) {
    this.#packs = packs;
  }

  async bytesToFetch(packs) {
    return (await this.#missing(packs)).reduce((sum, file) => sum + file.bytes, 0);
  }

  async fetch(packs, signal, onProgress) {
    const files = await this.#missing(packs);
    const total = files.reduce((sum, file) => sum + file.bytes, 0);
    signal.throwIfAborted();
    if (!total) return;
    // Stopping gives up only the compiler. The rest is small, and the next build will want it.
    const downloads = files.map((file) => this.#download(file, file.ownCache ? signal : undefined));
    const received = () => downloads.reduce((sum, it) => sum + it.received, 0);
    const report = () => signal.aborted || onProgress(received(), total);
    for (const it of downloads) it.listeners.add(report);
    try {
      report();
      await Promise.all(downloads.map((it) => it.blob));
    } finally {
      for (const it of downloads) it.listeners.delete(report);
    }
  }

  /** A new copy of each file, by name. */
  async read(pack) {
    const reading = Object.entries(this.#packs[pack] ?? {}).map(async ([name, file]) => {
      const blob = await this.#download(file).blob;
      return [name, await blob.arrayBuffer()];
    });
    return Object.fromEntries(await Promise.all(reading));
  }

  async forget(pack) {
    for (const file of this.#files([pack])) {
      this.#begun.delete(file);
      this.#whole.delete(file);
      if (file.ownCache) await ifCaching((all) => all.delete(COMPILER_CACHE));
    }
  }

  #files(packs) {
    return packs.flatMap((pack) => Object.values(this.#packs[pack] ?? {}));
  }

  async #missing(packs) {
    const files = this.#files(packs).filter((file) => !this.#whole.has(file));
    const cached = await Promise.all(files.map(findCached));
    return files.filter((_, at) => !cached[at]);
  }

  #download(file, signal) {
    const earlier = this.#begun.get(file);
    if (earlier && (this.#whole.has(file) || !earlier.signal?.aborted)) return earlier;
    const download = new Download(file, signal);
    this.#begun.set(file, download);
    download.blob.then(
      () => this.#whole.add(file),
      () => this.#begun.get(file) === download && this.#begun.delete(file),
    );
    return download;
  }
}
