// Starts the program in a worker, from what the page has already fetched and compiled.

import start from "./program.js";
import { putBack } from "./weights.js";

onmessage = async ({ data: { program, weights, lock } }) => {
  try {
    const { memory } = await start({ module_or_path: program });
    putBack(memory, weights);
  } catch (error) {
    return postMessage({ failure: String(error) });
  }
  // The lock is let go when this worker ends, for whatever reason.
  const sayReady = () => new Promise(() => postMessage({}));
  void (navigator.locks ? navigator.locks.request(lock, sayReady) : sayReady());
};
