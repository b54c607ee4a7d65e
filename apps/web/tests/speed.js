// Simulations a second of `strong`: in a worker, and in the desktop's portable code. It needs the two
// variables of the tests, with PARLOUR_CLI built for release, and an idle machine.

import { cli, saved } from "./cli.js";
import { Tab, host, launch } from "./driver.js";

const NODES = 40_000;
const ROUNDS = 3;

/** Each game, and how many moves of a game between weak players lead to the position. */
const POSITIONS = { quoridor: [2, 8], "irish-gauge": [4, 20], "chicago-express": [4, 20], backgammon: [2, 1], "four-in-a-row": [2, 2] };

process.env.PARLOUR_PORTABLE = "1";
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

/** The milliseconds for the move. A first, tiny search reads the weights. */
async function inWorker({ game, seat, ai }) {
  const worker = await parlour.startWorker(() => {});
  const ask = (ai) =>
    new Promise((resolve) => {
      const started = performance.now();
      worker.onmessage = ({ data }) => data.isDone && resolve(performance.now() - started);
      worker.postMessage(JSON.stringify({ id: 0, game, ply: game.moves.length, task: { move: { seat, ai } } }));
    });
  await ask("strong:nodes=1");
  return ask(ai).finally(() => worker.terminate());
}

const [site, browser] = [await host(), await launch()];
const tab = await Tab.open(await browser.newContext(), site.url);
await tab.see("Play Quoridor");
for (const [id, [players, moves]] of Object.entries(POSITIONS)) {
  const whole = saved(id, "--seat", ...Array(players).fill("level3"));
  const [game, ai] = [{ ...whole, result: null, moves: whole.moves.slice(0, moves) }, `strong:nodes=${NODES}`];
  const ask = (...flags) => JSON.parse(cli(JSON.stringify(game), ...flags, "--file", "-", "--json"));
  const [desktop, worker] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    // Both do the same work, which a proof may cut short.
    const { nodes, ms } = ask("best", id, "--ai", ai);
    desktop.push(nodes / ms);
    worker.push(nodes / (await tab.page.evaluate(inWorker, { game, seat: ask("show", id).to_act - 1, ai })));
  }
  const [own, other] = [median(worker), median(desktop)];
  console.log(`${id}: ${own.toFixed(0)},000 against ${other.toFixed(0)},000, or ${(own / other).toFixed(2)}`);
}
await browser.close();
site.close();
