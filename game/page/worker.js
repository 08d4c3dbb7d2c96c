// The service worker: keeps one whole build for offline visits. The site's builder puts `BUILD`
// and `FILES` above this, so a new build is a new worker, which replaces the old one's cache.
// Every file but the page has its version in its path, so two builds never mix.

const PREFIX = `shark-school ${registration.scope} `;
const CACHE = PREFIX + BUILD;
const PAGE = registration.scope;
const PAGE_ADDRESSES = [PAGE, `${PAGE}index.html`];
const BOARD = `${PAGE}board`;
const KEPT = new Set(FILES.map((file) => new URL(file, PAGE).href));
const PATIENCE_MS = 4000;

async function keepBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...KEPT, new Request(`${PAGE}index.html`, { cache: "no-cache" })]);
  await skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function keptPage() {
  const kept = await caches.match(`${PAGE}index.html`, { cacheName: CACHE });
  // Some hosts redirect index.html, and a navigation refuses a response that was redirected.
  return kept && new Response(kept.body, { headers: { "Content-Type": "text/html" } });
}

/** From the network, unless that fails or is very slow. */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => null);
  if (response && response.status < 500) return response;
  return (await keptPage()) ?? fresh;
}

async function keptFile(event) {
  const { request } = event;
  const kept = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  const keep = async (copy) => (await caches.open(CACHE)).put(request, copy);
  if (response.status === 200) event.waitUntil(keep(response.clone()).catch(() => {}));
  return response;
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (PAGE_ADDRESSES.includes(address)) event.respondWith(newestPage(request));
  else if (KEPT.has(address)) event.respondWith(keptFile(event));
  else if (address === BOARD) {
    event.respondWith(fetch(request).catch(() => new Response(null, { status: 204 })));
  }
});
