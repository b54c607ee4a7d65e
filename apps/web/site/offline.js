// The service worker, which keeps a copy of the site for play without a connection.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `${worker.registration.scope} `;

/** The ms that the host has to send the page, if there is a copy. */
const PATIENCE = 3000;

/** Nothing is kept unless all of it is this version's. Some hosts answer for any file with a page of their own. */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(VERSION.folder)) throw new Error("it is another page");
  const cache = await caches.open(PREFIX + VERSION.folder);
  // The page has just fetched the two large files, so the browser's copy serves, however little the host says of caching.
  const requests = Object.entries(VERSION.files).map(
    ([path, integrity]) => new Request(path, { integrity, cache: path.endsWith(".bin") ? "force-cache" : "default" }),
  );
  await cache.addAll(requests);
  await cache.put("./", page);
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
  const copy = await caches.match("./", { cacheName: PREFIX + VERSION.folder });
  if (!copy) return fetch(request);
  try {
    const page = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
    // A host can stall partway too.
    await page.clone().arrayBuffer();
    return page.status < 400 ? page : copy;
  } catch {
    return copy;
  }
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = (event) => {
  // Other pages may share the folder.
  const path = new URL(event.request.url).href.slice(worker.registration.scope.length);
  if (/^(index\.html)?([?#]|$)|^parlour-/.test(path)) event.respondWith(answer(event.request));
};
