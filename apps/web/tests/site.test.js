// The site in real Chromium. PARLOUR_SITE names its folder, and PARLOUR_CLI the desktop's command line.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cli, saved } from "./cli.js";
import { Tab, host, launch, middle, until } from "./driver.js";

const browser = await launch();
after(() => browser.close());

/** A first visit, in a browser with nothing stored. The test fails on any console error. */
async function visit(t, { fragment = "", script, edit, ...options } = {}) {
  const site = await host();
  site.edit = edit ?? site.edit;
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, permissions, ...options });
  if (script) await context.addInitScript(script);
  const tab = await Tab.open(context, site.url + fragment, options.hasTouch);
  t.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(tab.errors, []);
  });
  return { site, context, tab, page: tab.page };
}

function quoridor(opponent, moves) {
  const game = saved("quoridor", "--seat", "human", "human", "--moves", moves);
  game.seats[1].ai = opponent;
  return JSON.stringify(game);
}

const hasMoves = (tab, count) => until(`move ${count}`, async () => (await tab.library())[0]?.moves.length === count);

async function startQuoridor(tab) {
  await tab.click("Play Quoridor");
  await tab.click("Start the game");
  await tab.see(/^Your turn/);
}

test("a game is picked, played and answered, and a reload finds it", async (t) => {
  const { tab, page } = await visit(t);
  await startQuoridor(tab);
  await tab.click("Square e2");
  await hasMoves(tab, 2);
  await page.reload();
  await tab.see(/Pawn . on e2/);
  await page.goBack();
  await tab.see("Start the game");
  await page.goBack();
  await tab.see(/^Resume Quoridor/);
  await page.goForward();
  await tab.see("Start the game");
  await page.goForward();
  await tab.see(/Pawn . on e2/);
  await tab.click("‹ Games");
  await startQuoridor(tab);
  await tab.click("Square d1");
  const [one, other] = await until("a second game", () => tab.library().then((games) => games[1] && games));
  assert.notEqual(one.seed, other.seed);
});

test("little is fetched first, an idle tab draws nothing, and it plays without a connection", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const edit = (path, bytes) => (path.endsWith("weights.bin") ? held.then(() => bytes) : bytes);
  const script = () => {
    const clear = WebGL2RenderingContext.prototype.clear;
    window.draws = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.draws++;
      clear.call(this, mask);
    };
  };
  const { site, tab, page } = await visit(t, { edit, script });
  const megabytes = () => site.served.reduce((sum, file) => sum + file.bytes, 0) / 1e6;
  await tab.see("Play Quoridor");
  const first = megabytes();
  release();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  t.diagnostic(`${first} MB before the first screen, and ${megabytes()} MB in all`);
  assert(first <= 5 && megabytes() <= 20);
  assert.equal(site.served.filter((file) => file.path.endsWith("program.bin")).length, 1);

  await sleep(2000);
  const draws = await page.evaluate(() => window.draws);
  await sleep(3000);
  assert(draws > 0);
  assert.equal(await page.evaluate(() => window.draws), draws);

  site.close();
  await page.reload();
  await startQuoridor(tab);
  await tab.click("Square e2");
  await hasMoves(tab, 2);
});

test("a new version replaces the cached one", async (t) => {
  const { site, tab, page } = await visit(t);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const old = site.served.map((file) => file.path.split("/")[0]).find((name) => name.startsWith("parlour-"));
  site.locate = (path) => path.replace("parlour-new", old);
  site.edit = (path, bytes) => (path.includes("/") ? bytes : Buffer.from(String(bytes).replaceAll(old, "parlour-new")));
  const loader = () => page.evaluate(() => document.querySelector("script").src);
  await page.reload();
  assert.match(await loader(), /parlour-new/);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing ?? registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  site.close();
  await page.reload();
  await tab.see("Play Quoridor");
  assert.match(await loader(), /parlour-new/);
});

test("with nodes and a seed, the trained games give the desktop's moves", async (t) => {
  const { tab, page } = await visit(t);
  await tab.see("Play Quoridor");
  const ai = "strong:nodes=100";
  const tables = { quoridor: [2, 4], "irish-gauge": [4], "chicago-express": [4], backgammon: [2], "four-in-a-row": [2] };
  for (const [id, counts] of Object.entries(tables)) {
    for (const players of counts) {
      const game = saved(id, "--players", String(players), "--seat", ...Array(players).fill("level3"));
      const turns = decisions(game);
      const words = (await page.evaluate(askWorker, { game, turns, ai })).map((move) => move.replaceAll(" ", "_"));
      assert.deepEqual(words, askEngine(game, turns, ai), id);
      assert(turns.length >= 7, `${id}: ${turns.length}`);
    }
  }
});

/** Each ply of `game` at which a player has a choice, with their seat. The engine thinks longer on a forced move. */
function decisions(game) {
  const trace = cli(JSON.stringify(game), "show", game.game, "--file", "-", "--trace", "--json").trim().split("\n");
  const isChoice = ({ to_act, legal }) => typeof to_act === "number" && legal.length > 1;
  return trace.map((line) => JSON.parse(line)).flatMap((position, ply) => (isChoice(position) ? [[ply, position.to_act]] : []));
}

function askEngine({ game, seats, seed, moves }, turns, ai) {
  const words = moves.map((move) => move.replaceAll(" ", "_"));
  const input = turns.map(([ply]) => `position startpos moves ${words.slice(0, ply).join(" ")}\ngo\n`).join("");
  const answers = cli(input, "engine", game, "--players", String(seats.length), "--seed", seed, "--ai", ai);
  return [...answers.matchAll(/^bestmove (\S+)/gm)].map((match) => match[1]);
}

async function askWorker({ game, turns, ai }) {
  const worker = await parlour.startWorker(() => {});
  const ask = (ply, task) =>
    new Promise((resolve) => {
      let text;
      // An id of 0, then success, then a move and its length.
      const read = (reply) => (reply[1] === 0 ? new TextDecoder().decode(reply.slice(4)) : undefined);
      worker.onmessage = ({ data }) => (data.reply ? (text = read(data.reply)) : resolve(text));
      worker.postMessage(JSON.stringify({ id: 0, game: { ...game, result: null, moves: game.moves.slice(0, ply) }, ply, task }));
    });
  const moves = [];
  for (const [ply, mover] of turns) moves.push(await ask(ply, { move: { seat: mover - 1, ai } }));
  worker.terminate();
  return moves;
}

test("undo ends a search, and a worker that dies is replaced", async (t) => {
  const { tab, page } = await visit(t);
  await tab.upload("Open…", "game.json", quoridor("strong:ms=600000", "e2 e8 e3"));
  const thinker = await until("a worker", () => page.workers()[0]);
  await tab.see(/is thinking/);
  await Promise.all([thinker.waitForEvent("close"), tab.click("Undo")]);
  await tab.click("‹ Games");
  await tab.click(/^Remove Quoridor/);
  await until("the removal", async () => (await tab.library()).length === 0);

  // The first worker quits without a word when it is asked for a move.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.requests = 0;
    Worker.prototype.postMessage = function (message) {
      return typeof message === "string" && window.requests++ === 0 ? this.terminate() : post.call(this, message);
    };
  });
  await tab.upload("Open…", "game.json", quoridor("level7", "e2"));
  await hasMoves(tab, 2);
  assert.equal(await page.evaluate(() => window.requests), 2);
});

test("two tabs keep both their games", async (t) => {
  const { site, context, tab } = await visit(t);
  await tab.upload("Open…", "game.json", quoridor(null, "e2 e8"));
  await tab.see(/Pawn . on e8/);
  const other = await Tab.open(context, site.url);
  await other.click(/^Resume Quoridor/);
  await other.click("Square e3");
  await hasMoves(other, 3);
  await tab.page.bringToFront();
  await tab.click("Square d2");
  await tab.see(/^Another window has changed this game/);
  assert.deepEqual((await tab.library()).map((game) => game.moves[2]).sort(), ["d2", "e3"]);
});

test("full or refused storage is said, and the game goes on and can be downloaded", async (t) => {
  const full = () => {
    IDBObjectStore.prototype.put = function () {
      Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
      this.transaction.abort();
    };
  };
  const refused = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  };
  for (const [script, cause] of [[full, /not being saved.* is full/], [refused, /not being saved.* refuses storage/]]) {
    const { tab } = await visit(t, { script });
    await startQuoridor(tab);
    await tab.click("Square e2");
    await tab.see(cause);
    await tab.see(/Pawn . on e2/);
    // A click in the panel is refused if the turn comes just before it.
    await tab.see(/^Your turn/);
    assert.equal(JSON.parse(await tab.download("Save elsewhere…")).moves[0], "e2");
  }
});

test("everything moves by one download and one upload, and the browser is asked to keep it", async (t) => {
  const script = () => (navigator.storage.persist = async () => (window.isAskedToPersist = true));
  const { tab, page } = await visit(t, { script });
  await tab.upload("Open…", "game.json", quoridor(null, "e2 e8"));
  await tab.click("‹ Games");
  assert(await page.evaluate(() => window.isAskedToPersist));
  await tab.click("Settings");
  await tab.upload("Upload…", "game.json", quoridor(null, "e2"));
  await tab.see(/it is a saved game/);
  await tab.upload("Upload…", "settings.json", '{"format": 1, "name": "Ann", "pace": "slow"}');
  await tab.see(/settings are taken over/);
  const backup = await tab.download("Download everything");

  const other = await visit(t);
  await other.tab.click("Settings");
  await other.tab.upload("Upload…", "backup.json", backup);
  await other.tab.see(/has added 1 game/);
  await sleep(500);
  await other.page.reload();
  await other.tab.see(/^Resume Quoridor/);
  await other.tab.click("Settings");
  const { name, pace } = JSON.parse(JSON.parse(await other.tab.download("Download everything")).settings);
  assert.deepEqual([name, pace], ["Ann", "slow"]);
});

test("the offline copy serves when the host fails or stalls", async (t) => {
  const { site, tab, page } = await visit(t);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const edit of [() => Promise.reject({ status: 503 }), () => new Promise(() => {})]) {
    site.edit = edit;
    assert.equal((await page.reload({ timeout: 30_000 })).status(), 200);
    await tab.see("Play Quoridor");
  }
});

test("a host's fallback page is never kept as a script", async (t) => {
  let loads = 0;
  const edit = (path, bytes) => (path.endsWith("load.js") && ++loads === 2 ? "<!doctype html>Not here" : bytes);
  const { tab, page } = await visit(t, { edit });
  await tab.see("Play Quoridor");
  const isInstalling = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing !== null);
  await until("the fallback", () => loads >= 2);
  await until("the end of the install", async () => !(await page.evaluate(() => navigator.serviceWorker.getRegistration())) || !(await isInstalling()));
  await page.reload();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = await page.evaluate(async () => (await caches.match(document.querySelector("script").src)).text());
  assert.doesNotMatch(kept, /Not here/);
});

test("a connection to the storage that the browser has closed is opened again", async (t) => {
  const script = () => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (store, mode) {
      if (mode) window.database = this;
      return transaction.call(this, store, mode);
    };
  };
  const { tab, page } = await visit(t, { script });
  await tab.upload("Open…", "game.json", quoridor(null, "e2 e8"));
  await tab.see(/Pawn . on e8/);
  await page.evaluate(() => window.database.close());
  await tab.click("Square e3");
  await tab.see(/Pawn . on e3/);
  assert.equal(await tab.find(/not being saved/), undefined);
  await hasMoves(tab, 3);
});

test("after a failed first fetch of the weights, a cube hint has its figures", async (t) => {
  let fetches = 0;
  const edit = (path, bytes) => (path.endsWith("weights.bin") && ++fetches === 1 ? "damaged" : bytes);
  const { tab, page } = await visit(t, { edit, serviceWorkers: "block" });
  const game = saved("backgammon", "--set", "points=5", "--seat", "human", "human", "--moves", "31: 8/5 6/5");
  await tab.upload("Open…", "game.json", JSON.stringify(game));
  await tab.click("Hint");
  const crash = page.getByText("Parlour has stopped").waitFor().catch(() => {});
  const reason = await Promise.race([tab.see(/\d+%.* (take|drop|doubl|game)/), crash]);
  assert(reason, "the page has stopped");
});

test("a link that the browser has not copied is not said to be", async (t) => {
  const script = () => (Clipboard.prototype.writeText = () => Promise.reject(new DOMException("", "NotAllowedError")));
  const { tab } = await visit(t, { script });
  await tab.upload("Open…", "game.json", quoridor(null, "e2 e8"));
  await tab.click("Game");
  await tab.click("Copy a link to this position");
  assert.match((await tab.see(/is copied/)).name, /^Nothing is copied/);
});

test("a game that is begun in another tab is listed", async (t) => {
  const { site, context, tab } = await visit(t);
  await tab.see("Play Quoridor");
  const other = await Tab.open(context, site.url);
  await other.upload("Open…", "game.json", quoridor(null, "e2 e8"));
  await tab.see(/^Resume Quoridor/);
});

test("a link opens a position or a review, and a damaged one says so", async (t) => {
  const { site, tab, page } = await visit(t, { fragment: "#irish-gauge" });
  await tab.see(/^New to Irish Gauge/);
  await tab.click("Back");
  await tab.upload("Open…", "game.json", JSON.stringify(saved("quoridor", "--seat", "level1", "level3")));
  const copy = async (item) => {
    await tab.click("Game");
    await tab.click(item);
    await tab.see("The link is copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const [position, game] = [await copy("Copy a link to this position"), await copy("Copy a link to the whole game")];
  const friend = await Tab.open(await browser.newContext(), game);
  t.after(() => friend.page.context().close());
  await friend.see("Close the review");
  await friend.page.goto(position);
  await friend.see("Analysis");
  await friend.page.goto(game.slice(0, -9));
  await friend.see(/^The link is damaged or cut short/);
  await friend.page.goto(`${site.url}#quoridor/${"a".repeat(70_000)}`);
  await friend.see(/^The link is longer than/);
  assert.deepEqual(friend.errors, []);
});

test("on a phone, a hold explains, a tap moves, and a pinch zooms", async (t) => {
  const { tab } = await visit(t, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await startQuoridor(tab);
  const [board, status] = [await tab.see("Board"), await tab.see(/^Your turn/)];
  assert(status.y > board.y + board.height);
  const square = await tab.see("Square e2");
  await tab.touch("touchStart", middle(await tab.see("Groove d6h")));
  await tab.see("Fence at d6h");
  await tab.touch("touchEnd");
  await until("the end of the tip", async () => !(await tab.find("Fence at d6h")));
  assert(await tab.find("Nothing has happened yet."));
  await tab.click("Square e2");
  await hasMoves(tab, 2);
  const { x, y } = middle(board);
  for (const [type, gap] of [["touchStart", 30], ["touchMove", 40], ["touchMove", 60], ["touchMove", 90]]) {
    await tab.touch(type, { x: x - gap, y, id: 0 }, { x: x + gap, y, id: 1 });
  }
  await tab.touch("touchEnd");
  assert((await tab.see("Square e5")).width > 2 * square.width);
});

test("what Safari allows only within a tap is done there", async (t) => {
  const script = () => {
    window.during = {};
    const watch = (owner, method, deed) => {
      const original = owner.prototype[method];
      owner.prototype[method] = function (...given) {
        window.during[deed(this)] = window.event?.type;
        return original.apply(this, given);
      };
    };
    watch(HTMLElement, "focus", (element) => (element.type === "text" ? "keyboard" : "canvas"));
    watch(HTMLElement, "click", (element) => (element.type === "file" ? "picker" : "download"));
    watch(Clipboard, "writeText", () => "clipboard");
    watch(AudioContext, "resume", () => "sound");
  };
  const { tab, page } = await visit(t, { script, hasTouch: true });
  await tab.upload("Open…", "game.json", quoridor(null, "e2 e8"));
  await tab.click("Game");
  await tab.click("Copy a link to this position");
  await tab.see(/is copied/);
  await tab.click("Type a move");
  await until("the keyboard", () => page.evaluate(() => document.activeElement.type === "text"));
  const { keyboard, picker, clipboard, sound } = await page.evaluate(() => window.during);
  assert.deepEqual([keyboard, picker, clipboard], ["touchend", "touchend", "touchend"]);
  assert.match(sound, /^(touchend|click)$/);
});

test("Back closes a dialog, and otherwise goes a screen back", async (t) => {
  const { tab, page } = await visit(t);
  await tab.click("Settings");
  await tab.see("Theme");
  await page.goBack();
  await until("the dialog's end", async () => !(await tab.find("Theme")));
  await tab.click("Play Quoridor");
  await tab.click("How to play");
  await tab.see("Keys");
  assert(!(await tab.find("Ctrl+W")), "the browser keeps that key");
  await tab.click("Close");
  await until("the dialog's end", async () => !(await tab.find("Keys")));
  await page.evaluate(() => history.back());
  await tab.see("Play Quoridor");
});

test("a screen reader gets the controls, the prompt and the log, and plays by them", async (t) => {
  const { tab, page, context } = await visit(t);
  const session = await context.newCDPSession(page);
  const heard = (role, name) =>
    until(name, async () => {
      const { nodes } = await session.send("Accessibility.getFullAXTree");
      return nodes.some((node) => !node.ignored && node.role.value === role && name.test(node.name?.value));
    });
  const press = async (name) => {
    await heard("button", new RegExp(`^${name}$`));
    await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  };
  for (const name of ["Use a screen reader", "Play Four in a Row", "Start the game", "Type a move"]) await press(name);
  await heard("StaticText", /^Click a column/);
  await until("the keyboard", () => page.evaluate(() => document.activeElement.localName === "input"));
  await page.keyboard.type("4\n");
  await hasMoves(tab, 2);
  await heard("StaticText", /drops a disc into column 4/);
  await page.reload();
  await heard("StaticText", /^Column 4, row 1: /);
});

test("it can be installed to a home screen", async (t) => {
  const { tab, page, context, site } = await visit(t);
  await tab.see("Play Quoridor");
  const session = await context.newCDPSession(page);
  const { manifest, errors } = await session.send("Page.getAppManifest");
  assert.deepEqual([manifest.startUrl, manifest.scope, errors], [site.url, site.url, []]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);
});

test("a browser without WebGL or WebAssembly gets a plain message", async (t) => {
  const scripts = {
    WebGL: () => (HTMLCanvasElement.prototype.getContext = () => null),
    WebAssembly: () => delete window.WebAssembly,
  };
  for (const [name, script] of Object.entries(scripts)) {
    const { page } = await visit(t, { script });
    await page.getByText(`Parlour needs ${name}, which this browser lacks`).waitFor();
  }
});
