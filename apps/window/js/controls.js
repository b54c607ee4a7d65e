// `parlour.controls()`, by which a script that drives the page finds what is on the canvas.

/** @type {((controls: Control[]) => void)[]} */
const asking = [];

/** @param {() => void} describe */
export function onAsked(describe) {
  parlour.controls = () =>
    new Promise((resolve) => {
      asking.push(resolve);
      describe();
    });
}

export function isAsked() {
  return asking.length > 0;
}

/** @param {string} json */
export function answer(json) {
  asking.splice(0).forEach((resolve) => resolve(JSON.parse(json)));
}
