// Loads the program behind a progress bar, and starts its workers.

import { programBytes } from "./facts.js";
import start from "./program.js";
import { putBack } from "./weights.js";

/** The smallest module that uses SIMD. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

const cover = /** @type {HTMLElement} */ (document.querySelector("main"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));

/** @param {string} words */
function fail(words) {
  cover.querySelectorAll("p").forEach((status) => (status.textContent = words));
  cover.querySelectorAll("a").forEach((link) => (link.hidden = false));
  [cover.hidden, bar.hidden] = [false, true];
  // Else the link would lead back to the game that has crashed.
  history.replaceState(null, "");
}

/** What this browser lacks, if anything. */
function lacking() {
  if (typeof WebAssembly === "undefined") return "WebAssembly";
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) return "WebAssembly with SIMD";
  if (typeof DecompressionStream === "undefined") return "compression streams";
  const canvas = document.createElement("canvas");
  return (canvas.getContext("webgl2") ?? canvas.getContext("webgl")) ? undefined : "WebGL";
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function fetchPacked(name, count = () => {}) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** @type {Promise<ArrayBuffer> | undefined} */
let weights;

/**
 * The page's own, once its program has started.
 * @type {WebAssembly.Memory}
 */
let memory;

/** After a failure, the next call tries again. The page has the weights before any worker, whose advice it explains. */
function fetchWeights() {
  weights ??= fetchPacked("weights.bin")
    .then((response) => response.arrayBuffer())
    .then((bytes) => (putBack(memory, bytes), bytes));
  weights.catch(() => (weights = undefined));
  return weights;
}

/**
 * @param {WebAssembly.Module} program
 * @param {(cause: string) => void} onDeath
 * @returns {Promise<Worker>}
 */
async function startWorker(program, onDeath) {
  const first = { program, weights: await fetchWeights(), lock: `parlour worker ${Math.random()}` };
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(first);
  const { failure } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ failure: "its script is missing" });
  });
  if (failure) {
    worker.terminate();
    throw new Error(failure);
  }
  worker.onerror = (event) => onDeath(`the computer player crashed: ${event.message}`);
  void navigator.locks?.request(first.lock, () => onDeath("the browser has ended the computer player"));
  return worker;
}

async function load() {
  const missing = lacking();
  if (missing) return fail(`Parlour needs ${missing}, which this browser lacks or has turned off.`);
  bar.max = programBytes;
  const program = await WebAssembly.compileStreaming(fetchPacked("program.bin", (bytes) => (bar.value += bytes)));
  const isShown = new Promise((ready) => {
    globalThis.parlour = { ready, fail, startWorker: (onDeath) => startWorker(program, onDeath) };
  });
  ({ memory } = await start({ module_or_path: program }));
  await isShown;
  cover.hidden = true;
  // Play goes on without either of these, and a worker asks for the weights again.
  await fetchWeights().catch(() => {});
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // It needs HTTPS, and storage.
  }
}

load().catch((error) => fail(`Parlour cannot be loaded: ${error.message}`));
