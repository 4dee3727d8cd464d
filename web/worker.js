// Keeps the whole site for use offline. scripts/web fills in its files, and a version that changes
// with them. A new version is fetched whole in the background, and takes over once no tab uses the
// old one.
const FILES = "@FILES@".split(" ");
const VERSION = "@VERSION@";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = `${scope} ${VERSION}`;

async function keepFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(`${scope} `) && name !== cacheName,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const kept = await caches.match(name, { cacheName });
  // Some hosts redirect index.html to its folder, and a page may not be given such a response.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && FILES.includes(name))
    event.respondWith(answer(event.request, name));
});
