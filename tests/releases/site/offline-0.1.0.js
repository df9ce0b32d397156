// The service worker. The build puts VERSION and FILES, each a name and a size, above this line.
// A new version waits until the site's tabs are closed, so that no page runs on mixed files.

const SCOPE = self.registration.scope;
const PREFIX = `sundown ${SCOPE} `;
const CACHE = PREFIX + VERSION;

// Browsers refuse these unless their type is right, and many file hosts do not know them.
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

async function download() {
  const cache = await caches.open(CACHE);
  const progress = new BroadcastChannel(SCOPE);
  const total = FILES.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  await Promise.all(FILES.map(async ([name]) => {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        done += chunk.length;
        progress.postMessage({ done, total });
        next.enqueue(chunk);
      },
    });
    const type = TYPES[name.split(".").pop()] ?? response.headers.get("Content-Type");
    await cache.put(
      name,
      new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } }),
    );
  }));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const options = { cacheName: CACHE };
  return await caches.match(address === SCOPE ? "index.html" : address, options) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A forced reload goes round the worker, so that page asks to be taken back.
self.addEventListener("message", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
