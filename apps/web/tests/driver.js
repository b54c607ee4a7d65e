// Serves the site from a sub-path of localhost, and drives it in Chromium as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** Only a test that has failed waits this long. */
const PATIENCE = 120_000;

/** A page reads an uploaded file when it likes, so the files stay until the end. */
const UPLOADS = mkdtempSync(join(tmpdir(), "parlour-"));
process.on("exit", () => rmSync(UPLOADS, { recursive: true }));

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

/** A plain file host. `served` lists what it has sent, and `edit` may change a file on its way. */
export async function host() {
  const site = { served: [], edit: (path, bytes) => bytes, locate: (path) => path };
  const server = createServer(async (request, response) => {
    const path = request.url.slice(FOLDER.length) || "index.html";
    try {
      assert(request.url.startsWith(FOLDER));
      const bytes = await site.edit(path, await readFile(join(process.env.PARLOUR_SITE, site.locate(path))));
      site.served.push({ path, bytes: bytes.length });
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch ({ status }) {
      response.writeHead(status ?? 404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://localhost:${server.address().port}${FOLDER}`;
  site.close = () => (server.close(), server.closeAllConnections());
  return site;
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: [...FLAGS, "--enable-unsafe-swiftshader"] });
}

export async function until(what, isDone) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(30)) {
    const result = await isDone();
    if (result) return result;
  }
  assert.fail(`${what} never came`);
}

const fits = (pattern) => (control) => (pattern.test ? pattern.test(control.name) : pattern === control.name);
export const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** One tab. Things on its canvas are found by their accessible names. */
export class Tab {
  errors = [];

  static async open(context, url, hasTouch = false) {
    const tab = Object.assign(new Tab(), { page: await context.newPage(), hasTouch });
    tab.page.setDefaultTimeout(PATIENCE);
    tab.page.on("console", (message) => message.type() === "error" && tab.errors.push(message.text()));
    tab.page.on("pageerror", (error) => tab.errors.push(error.message));
    tab.page.on("request", (request) => /^(http:\/\/localhost:|blob:)/.test(request.url()) || tab.errors.push(request.url()));
    await tab.page.goto(url);
    return tab;
  }

  async controls() {
    await this.page.locator("main").waitFor({ state: "hidden" });
    return this.page.evaluate(() => parlour.controls());
  }

  async find(pattern) {
    return (await this.controls()).filter((control) => control.isEnabled).findLast(fits(pattern));
  }

  /** Waits until it is there, and has stopped moving. */
  async see(pattern) {
    let before;
    const isStill = async () => {
      const [now, earlier] = [await this.find(pattern), before];
      before = now;
      return now?.x === earlier?.x && now?.y === earlier?.y && now;
    };
    try {
      return await until(pattern, isStill);
    } catch (error) {
      const names = (await this.controls()).map((control) => control.name);
      throw new Error(`${pattern} is not among: ${names.join(" | ")}`, { cause: error });
    }
  }

  async click(pattern) {
    const { x, y } = middle(await this.see(pattern));
    // Sooner, a click in the same place would be the second of a double click.
    if (Math.hypot(x - this.clicked?.x, y - this.clicked?.y) < 20) await sleep(500);
    this.clicked = { x, y };
    if (this.hasTouch) return this.page.touchscreen.tap(x, y);
    await this.page.mouse.move(x, y);
    await this.controls();
    await this.page.mouse.click(x, y);
  }

  /** Puts fingers at these `points`, or lifts them all. */
  async touch(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.controls();
  }

  async upload(button, name, text) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    // Given as a buffer, it would be decoded by a script in the page, which holds that up.
    const path = join(await mkdtemp(join(UPLOADS, "/")), name);
    await writeFile(path, text);
    await chooser.setFiles(path);
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return readFile(await download.path(), "utf8");
  }

  /** The games in the browser's storage. */
  async library() {
    const rows = await this.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
      const rows = await done(database.transaction("files").objectStore("files").getAll());
      database.close();
      return rows.filter((row) => row.bytes).map((row) => [row.path, new TextDecoder().decode(row.bytes)]);
    });
    return rows.filter(([path]) => path.startsWith("games/")).map(([, text]) => JSON.parse(text));
  }
}
