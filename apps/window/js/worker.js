// A worker's end of its talk with the page. `thinker.js` has the other.

export function isWorker() {
  return typeof document === "undefined";
}

/** @param {(request: string) => void} serve */
export function onRequest(serve) {
  onmessage = ({ data }) => {
    serve(data);
    postMessage({ isDone: true });
  };
}

/** @param {Uint8Array} reply */
export function sendReply(reply) {
  postMessage({ reply });
}

/** @param {string} crash */
export function sendCrash(crash) {
  postMessage({ crash });
}
