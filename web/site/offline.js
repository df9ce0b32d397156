// The service worker. The build puts VERSION, ENTRY and FILES above this line: the page's script, and
// each file's name, hash, size and compressed size. A version is used only once all of it is here, and
// only when no tab runs the one before, so that no page runs on mixed files.

const SCOPE = self.registration.scope;
const PREFIX = `sundown ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const SILENCE_MS = 30_000;

// Browsers refuse these unless their type is right, and many file hosts do not know them.
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

// They let workers share memory, by which a hint is stopped. Few file hosts can be told to send them.
// WebKit ignores this policy. Under the one that it knows, "require-corp", Python failed to start.
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "credentialless",
};

const keyOf = ({ name, hash }) => `${name}?${hash}`;

/** A hotel's log-in page, or a host that is half way through an upload, answers with something else. */
async function isGenuine({ name, hash }, content) {
  // Some hosts add to a page.
  if (name === "index.html") return (await content.text()).includes(ENTRY);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(hash);
}

async function fetchWhole(file, signal, onBytes) {
  const response = await fetch(file.name, { cache: "no-cache", signal });
  const reader = response.body.getReader(), chunks = [];
  for (let chunk; !(chunk = await reader.read()).done;) {
    chunks.push(chunk.value);
    onBytes(chunk.value.length);
  }
  const content = new Blob(chunks);
  if (!await isGenuine(file, content)) throw new Error(`${file.name} is not this version's`);
  const type = TYPES[file.name.split(".").pop()] ?? response.headers.get("Content-Type");
  return new Response(content, { headers: { "Content-Type": type, ...ISOLATED } });
}

/** Files that a broken download or an earlier version has left are not fetched again. */
async function download() {
  const progress = new BroadcastChannel(SCOPE), silence = new AbortController();
  const total = FILES.reduce((sum, { packed }) => sum + packed, 0);
  let done = 0, told = -Infinity, timer;
  const advance = (bytes) => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
    done += bytes;
    if (done - told >= total / 200) progress.postMessage({ done: told = Math.min(done, total), total });
  };
  advance(0);
  const results = await Promise.allSettled(FILES.map(async (file) => {
    const held = await caches.match(keyOf(file));
    if (held) advance(file.packed);
    const whole = held ??
      await fetchWhole(file, silence.signal, (bytes) => advance(bytes * file.packed / file.size));
    await (await caches.open(CACHE)).put(keyOf(file), whole);
  }));
  clearTimeout(timer);
  const faults = results.flatMap(({ reason }) => reason ?? []);
  if (faults.some(({ name }) => name === "QuotaExceededError")) {
    await caches.delete(CACHE); // The games need the room more.
    progress.postMessage("full");
  }
  if (faults.length) throw faults[0];
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (!self.registration.installing) await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(file) {
  const held = await caches.match(keyOf(file), { cacheName: CACHE });
  if (held) return held;
  // Something has cleared the cache, so it fills again.
  const whole = await fetchWhole(file, null, () => {}).catch(() => null);
  if (whole) await (await caches.open(CACHE)).put(keyOf(file), whole.clone()).catch(() => null);
  return whole ?? fetch(file.name);
}

async function obey(request) {
  // A forced reload goes round the worker, so that page asks to be taken back.
  if (request === "claim") return self.clients.claim();
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SCOPE)).length < 2) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = FILES.find(({ name }) =>
    SCOPE + name === (address === SCOPE ? `${SCOPE}index.html` : address)
  );
  if (file && event.request.method === "GET") event.respondWith(answer(file));
});
