// Files in IndexedDB, for code that cannot wait. Each transaction first brings a copy in memory up to
// date, and then runs the code against that. IndexedDB runs one such transaction at a time, across tabs.

/**
 * A removed file stays with no bytes, so that other tabs learn of it.
 * @typedef {{path: string, bytes: Uint8Array | undefined, revision: number}} Row
 */

const STORE = "files";

/** @type {Map<string, Uint8Array | undefined>} */
const known = new Map();

/** The highest revision in `known`. */
let revision = 0;

/**
 * What the running code has written.
 * @type {Map<string, Uint8Array | undefined>}
 */
const changes = new Map();

/**
 * Why the running code cannot use the files, if it cannot.
 * @type {string | undefined}
 */
let refusal;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** Each copy of the site on a host has its own games. */
const name = () => `parlour ${new URL(".", location.href).pathname}`;

/**
 * Tells the other tabs of each change.
 * @type {BroadcastChannel | undefined}
 */
let channel;

let hasAskedToPersist = false;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name(), 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore(STORE, { keyPath: "path" });
      store.createIndex("revision", "revision");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      known.clear();
      revision = 0;
      resolve(request.result);
    };
  });
}

/** @param {unknown} error */
function inWords(error) {
  const name = error instanceof Error ? error.name : "no cause given";
  return name === "QuotaExceededError"
    ? "the browser's storage for this site is full"
    : `the browser refuses storage to this site (${name})`;
}

/**
 * @param {IDBDatabase} database
 * @param {() => void} work
 * @returns {Promise<void>}
 */
function runIn(database, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    let hasWritten = false;
    transaction.oncomplete = () => {
      resolve();
      if (hasWritten) afterWriting();
    };
    transaction.onabort = () => reject(transaction.error);
    const store = transaction.objectStore(STORE);
    const news = store.index("revision").getAll(IDBKeyRange.lowerBound(revision, true));
    news.onsuccess = () => {
      for (const row of /** @type {Row[]} */ (news.result)) {
        known.set(row.path, row.bytes);
        revision = row.revision;
      }
      work();
      const written = [...changes];
      changes.clear();
      hasWritten = written.length > 0;
      written.forEach(([path, bytes]) => store.put({ path, bytes, revision: revision + 1 }));
    };
  });
}

/** A browser may erase a site's storage unless it is asked not to. Some ask the player, so it waits for something to keep. */
function afterWriting() {
  channel?.postMessage(null);
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/**
 * Runs `work` once, even without storage. It rejects if what that wrote is not kept.
 * @param {() => void} work
 */
export async function transact(work) {
  let hasRun = false;
  let cause;
  // The browser may have closed the connection, so the second try has a new one.
  for (let tries = 0; tries < 2; tries++) {
    const used = (connection ??= connect());
    try {
      return await runIn(await used, () => {
        hasRun = true;
        work();
      });
    } catch (error) {
      if (connection === used) connection = undefined;
      used.then((database) => database.close(), () => {});
      cause = inWords(error);
      if (hasRun) throw cause;
    }
  }
  refusal = cause;
  work();
  refusal = undefined;
}

/** @param {() => void} tell */
export function onChangeElsewhere(tell) {
  let isBehind = false;
  const catchUp = () => {
    if (!isBehind || document.hidden) return;
    isBehind = false;
    tell();
  };
  channel = new BroadcastChannel(name());
  channel.onmessage = () => {
    isBehind = true;
    catchUp();
  };
  document.addEventListener("visibilitychange", catchUp);
}

/** @param {string} path */
export function read(path) {
  if (refusal) throw refusal;
  return (changes.has(path) ? changes : known).get(path);
}

/**
 * @param {string} path
 * @param {Uint8Array | undefined} bytes
 */
export function write(path, bytes) {
  if (refusal) throw refusal;
  changes.set(path, bytes);
}

/** @param {string} prefix */
export function paths(prefix) {
  if (refusal) throw refusal;
  const within = [...known.keys(), ...changes.keys()].filter((path) => path.startsWith(prefix));
  return [...new Set(within)].filter((path) => read(path));
}
