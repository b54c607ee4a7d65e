// The service worker, which keeps a copy of the site for play without a connection.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `${worker.registration.scope} `;

async function install() {
  const cache = await caches.open(PREFIX + VERSION.folder);
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...VERSION.files]);
  await worker.skipWaiting();
}

/** The version before this one stays, since a tab that is still open needs it for its workers. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION.folder);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the host if it can, so a new version is used at once. No other file ever changes.
 * @param {Request} request
 */
async function answer(request) {
  if (request.mode !== "navigate") return (await caches.match(request)) ?? fetch(request);
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch {
    return (await caches.match("./", { cacheName: PREFIX + VERSION.folder })) ?? Response.error();
  }
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = (event) => {
  // Other pages may share the folder.
  const path = new URL(event.request.url).href.slice(worker.registration.scope.length);
  if (/^(index\.html)?([?#]|$)|^parlour-/.test(path)) event.respondWith(answer(event.request));
};
