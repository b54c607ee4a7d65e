// How the page's costs grow with the size of a game, and with the number of saved games. It needs the two
// variables of the tests, and an idle machine.

import { setTimeout as sleep } from "node:timers/promises";
import { cli, saved } from "./cli.js";
import { Tab, host, launch } from "./driver.js";

const SAVED_GAMES = 2000;

/** Random play, saved as one person's game against computers. */
function played(id, players, ...flags) {
  const game = saved(id, ...flags, "--seat", ...Array(players).fill("random"));
  game.seats.forEach((seat, index) => (seat.ai = index ? "level1" : null));
  return game;
}

/** The game up to a late turn of the person's. */
function nearTheEnd(game) {
  for (let length = Math.floor(game.moves.length * 0.9); ; length--) {
    const cut = JSON.stringify({ ...game, result: null, moves: game.moves.slice(0, length) });
    const { to_act, legal } = JSON.parse(cli(cut, "show", game.game, "--file", "-", "--json"));
    if (to_act === 1 && legal.length > 2) return cut;
  }
}

/** Runs in the page. A frame and a task of any other kind hold it up alike. */
function noteLongestTask() {
  // Without a graphics card, drawing would drown the rest.
  WebGL2RenderingContext.prototype.drawElements = () => {};
  window.longest = 0;
  const note = (time) => (window.longest = Math.max(window.longest, time));
  new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => note(task.duration))).observe({ type: "longtask" });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const started = performance.now();
      draw(time);
      note(performance.now() - started);
    });
}

const [site, browser] = [await host(), await launch()];

/** Prints the longest task of each of the `features`, in a browser with nothing stored. */
async function time(title, features) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await context.addInitScript(noteLongestTask);
  const [tab, times] = [await Tab.open(context, site.url), []];
  await tab.see("Play Quoridor");
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const [name, feature] of Object.entries(features)) {
    await tab.page.evaluate(() => (window.longest = 0));
    await feature(tab, tab.page.keyboard);
    await tab.controls();
    times.push(`${name} ${(await tab.page.evaluate(() => window.longest)).toFixed(0)}`);
  }
  console.log(`${title}: ${times.join(", ")}`);
  await context.close();
}

const ofGame = (game) => ({
  async open(tab) {
    await tab.upload("Open…", "game.json", nearTheEnd(game));
    await tab.see("Hint");
  },
  async hint(tab) {
    await tab.click("Hint");
    await tab.see(/^Compare/);
  },
  async step(tab, keys) {
    for (const key of [...Array(10).fill("ArrowLeft"), "Home", "End"]) await keys.press(key).then(() => tab.controls());
  },
  undo: (_, keys) => keys.press("Control+z"),
  async rules(tab, keys) {
    for (const key of ["F1", "Escape"]) await keys.press(key).then(() => sleep(500));
  },
  async review(tab) {
    await tab.click("‹ Games");
    await tab.see(/^Resume/);
    await tab.upload("Open…", "game.json", JSON.stringify(game));
    await tab.click(/^Review the game/);
    await sleep(2000);
  },
});

const ofLibrary = (game) => ({
  async upload(tab) {
    const numbered = (_, number) => JSON.stringify({ ...game, started: new Date(number * 1000) });
    const games = Array.from({ length: SAVED_GAMES }, numbered);
    const backup = { format: 1, backup_made: game.started, settings: '{"format": 1, "pace": "normal"}', games, removed: [], record: [] };
    await tab.click("Settings");
    await tab.upload("Upload…", "backup.json", JSON.stringify(backup));
    await tab.see(/has added/);
    await sleep(2000);
  },
  async reload(tab) {
    await tab.page.reload();
    await tab.see(/^Continue/);
  },
  async return(tab) {
    await tab.click("Play Quoridor");
    await tab.click("Start the game");
    await tab.click("‹ Games");
    await sleep(1000);
  },
});

console.log("The longest task of each feature, in milliseconds:");
for (const { id, players, default_players, options } of JSON.parse(cli("", "games", "--json"))) {
  const highest = options.filter(({ max }) => max).flatMap(({ key, max }) => ["--set", `${key}=${max}`]);
  for (const game of [played(id, default_players), played(id, players[1], ...highest)]) {
    await time(`${id}, ${game.moves.length} moves`, ofGame(game));
  }
}
await time(`${SAVED_GAMES} saved games`, ofLibrary(played("irish-gauge", 4)));
await browser.close();
site.close();
