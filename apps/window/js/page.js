// The page around the canvas: its address, its files and its touches.

/** The canvas, which from now on hears of a finger only through touch events. */
export function canvas() {
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(type, (event) => event.pointerType === "touch" && event.stopPropagation(), true);
  }
  const canvas = document.querySelector("canvas");
  // The first to ask decides this. Edges are smoothed already, and doing it again is costly.
  canvas?.getContext("webgl2", { antialias: false });
  return canvas;
}

export function site() {
  return location.href.split("#")[0];
}

let isDialogOpen = false;

/** Whether the history is at a step that only a dialog has added. */
let isAtDialogStep = false;

/**
 * Back cannot be refused, so a dialog adds a step for it to take.
 * @param {boolean} isOpen
 */
export function noteDialog(isOpen) {
  isDialogOpen = isOpen;
  if (!isOpen || isAtDialogStep) return;
  const file = history.state?.file;
  change("replaceState", { file, isBeforeDialog: true }, location.href);
  isAtDialogStep = change("pushState", { file }, location.href);
}

/**
 * Safari refuses more than 100 changes in a few seconds.
 * @param {"pushState" | "replaceState"} how
 * @param {object} state
 * @param {string} address
 */
function change(how, state, address) {
  try {
    history[how](state, "", address);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} fragment
 * @param {string | undefined} file
 * @param {boolean} isStep
 */
export function showAddress(fragment, file, isStep) {
  const address = fragment ? `${site()}#${fragment}` : site();
  if (!isStep && address === location.href && file === history.state?.file) return;
  change(isStep && !isAtDialogStep ? "pushState" : "replaceState", { file }, address);
  isAtDialogStep &&= !isStep;
}

/**
 * Tells of the present address, and then of each that the player goes to.
 * @param {(fragment: string, file: string | undefined) => void} visit
 * @param {() => void} closeDialog
 */
export function onVisit(visit, closeDialog) {
  const tell = () => visit(location.hash.slice(1), history.state?.file);
  addEventListener("popstate", () => {
    const leavesDialogStep = isAtDialogStep && history.state?.isBeforeDialog;
    isAtDialogStep = false;
    if (!leavesDialogStep) tell();
    else if (isDialogOpen) closeDialog();
    else history.back();
  });
  tell();
}

/** @type {(isForSettings: boolean, file: File | undefined) => Promise<void>} */
let upload;

/**
 * @param {number} mostBytes
 * @param {(isForSettings: boolean, name: string, bytes: Uint8Array) => void} take
 */
export function onUpload(mostBytes, take) {
  upload = async (isForSettings, file) => {
    try {
      if (file) take(isForSettings, file.name, new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
    } catch {
      alert(`The browser cannot read ${file?.name}.`);
    }
  };
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    void upload(false, event.dataTransfer?.files[0]);
  };
  addEventListener("drop", drop, true);
}

/** @param {boolean} isForSettings */
export function askForFile(isForSettings) {
  // Safari on a phone may forget an input that is not on the page while its picker is open.
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input);
  input.onchange = () => upload(isForSettings, input.files?.[0]);
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(news: string | undefined) => void} */
let copied;

/** @param {(news: string | undefined) => void} tell */
export function onCopied(tell) {
  copied = tell;
}

/**
 * @param {string} text
 * @param {string} news
 */
export async function copy(text, news) {
  try {
    await navigator.clipboard.writeText(text);
    copied(news);
  } catch {
    copied(undefined);
  }
}

/** @param {boolean} wouldLose */
export function warnOnLeaving(wouldLose) {
  onbeforeunload = wouldLose ? (event) => event.preventDefault() : null;
}
