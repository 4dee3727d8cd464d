// Serves the site from a sub-folder of localhost, with no special headers, and plays it in Chromium.
// CAROM_SITE is the built site, CAROM the native program, and CHROMIUM the browser if it is not on PATH.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {{text: string, x: number, y: number}} PlacedText
 * @typedef {Window & {carom: {texts(): PlacedText[], memoryBytes(): number}}} GameWindow
 */

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = path.resolve(process.env.CAROM_SITE ?? `${root}/build-web/site`);
export const program = path.resolve(process.env.CAROM ?? `${root}/build/carom`);

const PATIENCE_MILLISECONDS = 60_000;
const FOLDER = "/class/carom/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
/** @type {Record<string, string>} */
const OTHER_PAGES = {
  "/blank.html": "<title>Blank</title>",
  "/framed.html": `<iframe src="${FOLDER}?scene=slopes/galton" width="800" height="500"></iframe>`,
};

/** @param {string[]} words */
export const native = async (...words) =>
  (await promisify(execFile)(program, words, { maxBuffer: 2 ** 28 })).stdout;

export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) || "index.html" : "";
    const body =
      OTHER_PAGES[pathname] ?? (await readFile(path.join(site, name)).catch(() => undefined));
    const type = TYPES[path.extname(name || pathname)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  function close() {
    server.closeAllConnections();
    server.close();
  }
  return { origin, address: origin + FOLDER, close };
}

export const launch = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });

/**
 * A new profile and server, for one test. It fails the test if a page throws or asks another site.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(test, browser, options) {
  const server = await serve();
  const context = await browser.newContext({ viewport: { width: 1100, height: 700 }, ...options });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== server.origin) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    server.close();
    assert.deepEqual(faults, []);
  });
  /** @param {string} [rest] of the address */
  async function open(rest = "") {
    const page = await context.newPage();
    await page.goto(new URL(rest, server.address).href);
    return page;
  }
  return { server, context, open };
}

/** @param {Page | import("playwright-core").Frame} page */
export const texts = (page) =>
  page.evaluate(() => /** @type {GameWindow} */ (/** @type {unknown} */ (window)).carom.texts());

/**
 * Waits for the topmost text on the game's screen that matches, and gives it.
 * @param {Page | import("playwright-core").Frame} page
 * @param {RegExp} pattern
 * @returns {Promise<PlacedText>}
 */
export async function see(page, pattern) {
  try {
    const found = await page.waitForFunction((source) => {
      const { carom } = /** @type {Partial<GameWindow>} */ (window);
      return carom
        ?.texts()
        .reverse()
        .find(({ text }) => new RegExp(source).test(text));
    }, pattern.source);
    return /** @type {PlacedText} */ (await found.jsonValue());
  } catch (cause) {
    const shown = (await texts(page)).map(({ text }) => text).join(" | ");
    throw new Error(`${pattern} is not among: ${shown}`, { cause });
  }
}

/**
 * For a condition that has to be awaited, which waitForFunction would take as met.
 * @param {Page} page
 * @param {() => Promise<boolean>} condition
 */
export async function until(page, condition) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (!(await page.evaluate(condition))) {
    assert.ok(Date.now() < deadline, `never met: ${condition}`);
    await settle(page);
  }
}

/**
 * Lets the game take what has been sent, and draw the result.
 * @param {Page} page
 */
export const settle = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  });

/**
 * Clicks on each text in turn.
 * @param {Page} page
 * @param {RegExp[]} labels
 */
export async function choose(page, ...labels) {
  for (const label of labels) {
    const { x, y } = await see(page, label);
    await page.mouse.click(x + 3, y);
    await settle(page);
  }
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function downloadOf(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const file = await download.path();
  return { name: download.suggestedFilename(), file, bytes: await readFile(file) };
}

/**
 * Runs the site's own program as a command, with `library` for its files.
 * @param {Page} page on the site's host
 * @param {string} address the site's
 * @param {Record<string, string>} library
 * @param {string[][]} commands
 * @returns {Promise<{output: string, bytes: number}[]>}
 */
export const runInBrowser = (page, address, library, commands) =>
  page.evaluate(
    async (job) => {
      const { default: createGame } = await import(`${job.address}carom.js`);
      const { Files } = await import(`${job.address}files.js`);
      const shipped = await (await fetch(`${job.address}library.json`)).json();
      const files = new Files({ ...shipped, ...job.library }, {});
      const code = await WebAssembly.compile(
        await (await fetch(`${job.address}carom.wasm`)).arrayBuffer(),
      );
      const results = [];
      for (const command of job.commands) {
        let output = "";
        const print = (/** @type {string} */ line) => (output += `${line}\n`);
        /** @type {(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) => void} */
        const instantiateWasm = (imports, done) =>
          void WebAssembly.instantiate(code, imports).then(done);
        const game = await createGame({
          files,
          arguments: command,
          print,
          printErr: print,
          instantiateWasm,
        });
        results.push({
          output,
          bytes: game.HEAPU8.length,
        });
      }
      return results;
    },
    { address, library, commands },
  );
