// The desktop's command line, which PARLOUR_CLI names.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** What it prints. */
export const cli = (input, ...flags) => execFileSync(process.env.PARLOUR_CLI, flags, { input, encoding: "utf8", maxBuffer: 1e8 });

/** A game that it has played and saved, as far as a person's first turn. */
export function saved(game, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  const file = join(folder, "game.json");
  try {
    cli("quit\n", "play", game, "--seed", "1", "--save", file, ...flags);
    return JSON.parse(readFileSync(file, "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
