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

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    // Each copy of the site on a host has its own games.
    const request = indexedDB.open(`parlour ${new URL(".", location.href).pathname}`, 1);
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
    transaction.oncomplete = () => resolve();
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
      written.forEach(([path, bytes]) => store.put({ path, bytes, revision: revision + 1 }));
    };
  });
}

/**
 * Runs `work` once, even without storage. It rejects if what that wrote is not kept.
 * @param {() => void} work
 */
export async function transact(work) {
  let hasRun = false;
  try {
    await runIn(await (connection ??= connect()), () => {
      hasRun = true;
      work();
    });
  } catch (error) {
    if (hasRun) throw inWords(error);
    connection = undefined;
    refusal = inWords(error);
    work();
    refusal = undefined;
  }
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

export function paths() {
  if (refusal) throw refusal;
  return [...new Map([...known, ...changes])].filter(([, bytes]) => bytes).map(([path]) => path);
}
