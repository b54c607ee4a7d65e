// What is on the canvas: as elements for a screen reader, and as `parlour.controls()` for a script.

/** Describing every frame takes time, so a player asks for it once, and the browser remembers. */
const SETTING = "parlour screen reader";

/** @type {((controls: Control[]) => void)[]} */
const asking = [];

/** @type {string[]} */
const pressed = [];

/**
 * The elements, while a screen reader listens.
 * @type {{ list: HTMLElement, news: HTMLElement, byId: Map<string, HTMLElement> } | undefined}
 */
let reader;

/** @type {() => void} */
let redraw;

/** @param {() => void} describe */
export function onAsked(describe) {
  redraw = describe;
  parlour.controls = () =>
    new Promise((resolve) => {
      asking.push(resolve);
      describe();
    });
  const offer = element("button", "Use a screen reader");
  offer.onclick = () => {
    offer.remove();
    reader = { list: element("div"), news: element("div"), byId: new Map() };
    reader.news.role = "status";
    unseen().append(reader.news, reader.list);
    describe();
    remembering(() => localStorage.setItem(SETTING, "on"));
  };
  unseen().append(offer);
  if (remembering(() => localStorage.getItem(SETTING))) offer.click();
}

function unseen() {
  return /** @type {HTMLElement} */ (document.querySelector("#reader"));
}

/**
 * A browser may refuse its storage.
 * @template T
 * @param {() => T} use
 */
function remembering(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * The Tab key passes it by, since the canvas has its own order of controls.
 * @param {string} tag
 */
function element(tag, textContent = "") {
  return Object.assign(document.createElement(tag), { textContent, tabIndex: -1 });
}

export function isAsked() {
  return asking.length > 0 || reader !== undefined;
}

export function takePressed() {
  return pressed.shift();
}

/** @param {string} json */
export function answer(json) {
  /** @type {Control[]} */
  const controls = JSON.parse(json);
  asking.splice(0).forEach((resolve) => resolve(controls));
  if (!reader) return;
  const { list, news, byId } = reader;
  reader.byId = new Map(controls.map((control) => [control.id, updated(byId.get(control.id), control)]));
  const elements = new Set(reader.byId.values());
  [...byId.values()].filter((old) => !elements.has(old)).forEach((old) => old.remove());
  // An element that stays where it is keeps the reader's place.
  let next = list.firstElementChild;
  for (const own of elements) {
    if (own === next) next = own.nextElementSibling;
    else list.insertBefore(own, next);
  }
  // The dots of "thinking…" are no news.
  const live = controls.filter((control) => control.isLive).map((it) => (it.value ?? it.name).replace(/\.+$/, ""));
  setText(news, live.join(". "));
}

/**
 * @param {HTMLElement | undefined} old
 * @param {Control} control
 */
function updated(old, { id, name, value, isEnabled, isOn, canBePressed }) {
  const tag = canBePressed ? "button" : "p";
  const own = old?.localName === tag ? old : element(tag);
  setText(own, value ? `${name}: ${value}` : name);
  if (canBePressed) {
    own.ariaDisabled = String(!isEnabled);
    own.ariaPressed = isOn === null ? null : String(isOn);
    own.onclick = () => (pressed.push(id), redraw());
  }
  return own;
}

/**
 * @param {HTMLElement} own
 * @param {string} text
 */
function setText(own, text) {
  if (own.textContent !== text) own.textContent = text;
}
