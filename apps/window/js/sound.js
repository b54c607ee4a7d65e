// Sound. A browser allows it only once the player has clicked, touched or typed.

/** @type {AudioContext | undefined} */
let context;

// A worker loads this file too, and never gets these events.
for (const type of ["click", "touchend", "keydown"]) {
  addEventListener(type, wake, true);
}

function wake() {
  if (navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  void context.resume();
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  if (context?.state !== "running") return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
