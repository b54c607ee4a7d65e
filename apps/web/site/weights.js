// The games' weights come after the program, and are then put back where it expects them.

import { weightPlaces } from "./facts.js";

/**
 * @param {WebAssembly.Memory} memory
 * @param {ArrayBuffer} weights
 */
export function putBack(memory, weights) {
  for (const [address, start, length] of weightPlaces) {
    new Uint8Array(memory.buffer).set(new Uint8Array(weights, start, length), address);
  }
}
