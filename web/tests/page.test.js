// The page: how it loads, fits, rests and leaves the browser alone.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { choose, launch, press, see, settle, site, texts, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const GALTON = "index.html?scene=slopes/galton";

/** @param {import("./harness.js").Page} page */
const screenText = async (page) => (await texts(page)).map(({ text }) => text).join("\n");

test("the site is under 4 MB compressed, and has its notices", () => {
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(`${site}/${name}`)).length);
  assert.ok(sizes.reduce((a, b) => a + b) < 4e6);
  const notices = readFileSync(`${site}/licences.txt`, "utf8");
  for (const name of ["libsdl2", "freetype", "jansson", "zlib", "emscripten", "fonts-inter"]) {
    assert.ok(notices.includes(`== ${name} ==`), name);
  }
});

test("an address names the scene, and the title follows the game through every kind", async (t) => {
  const page = await (await visit(t, browser)).open(GALTON);
  await see(page, /Galton/);
  assert.match(await page.title(), /^Carom - slopes - .*Galton/);
  for (const [i, kind] of [
    "laser",
    "orbit",
    "slopes",
    "artillery",
    "track",
    "playground",
  ].entries()) {
    await press(page, `${i + 1}`, "x");
    assert.match(await page.title(), new RegExp(`^Carom - ${kind} - `));
  }
});

for (const renderer of ["raster", "geometry"]) {
  test(`the ${renderer} renderer fills the page with the display's own pixels`, async (t) => {
    const { open } = await visit(t, browser, {
      deviceScaleFactor: 1.5,
      viewport: { width: 800, height: 500 },
    });
    const page = await open(`?renderer=${renderer}`);
    await see(page, /Orbit/);
    /** @param {number[]} size */
    const hasSize = (size) =>
      page.waitForFunction(([width, height]) => {
        const canvas = document.querySelector("canvas");
        return canvas?.width === width && canvas?.height === height;
      }, size);
    await hasSize([1200, 750]);
    await settle(page);
    const blank = 8000; // bytes, for a picture of one colour
    assert.ok((await page.screenshot()).length > 3 * blank);
    await page.setViewportSize({ width: 700, height: 600 });
    await hasSize([1050, 900]);
    await choose(page, /^Settings$/);
    await see(page, /^Volume$/);
    assert.ok((await page.screenshot()).length > 3 * blank);
  });
}

test("it plays in a frame, and takes keys after a click", async (t) => {
  const page = await (await visit(t, browser)).open("/framed.html");
  const frame = page.frames()[1];
  assert.ok(frame);
  await see(frame, /Galton/);
  await page.mouse.click(300, 300);
  await page.keyboard.press("Escape");
  await see(frame, /^Carry on$/);
});

test("it runs offline after the first visit", async (t) => {
  const { open, server } = await visit(t, browser);
  const first = await open();
  await first.evaluate(async () => void (await navigator.serviceWorker.ready));
  server.close();
  await see(await open(GALTON), /Galton/);
});

test("the browser keeps its own keys", async (t) => {
  const page = await (await visit(t, browser)).open("?scene=orbit");
  await see(page, /Orbit/);
  /** @param {Record<string, string | boolean>} key */
  const isTaken = (key) =>
    page.evaluate(
      (init) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
        ),
      key,
    );
  for (const key of ["F5", "F6", "F11", "F12"])
    assert.ok(!(await isTaken({ key, code: key })), key);
  for (const key of ["r", "l", "t", "w", "f", "1", "+", "0", "Tab"]) {
    assert.ok(
      !(await isTaken({ key, ctrlKey: true })) && !(await isTaken({ key, metaKey: true })),
      key,
    );
  }
  assert.ok(!(await isTaken({ key: "ArrowLeft", altKey: true })));
  assert.ok(await isTaken({ key: "ArrowDown", code: "ArrowDown" }));
  assert.match(await page.title(), /orbit/);
});

test("time passes, runs back, and stands still in a hidden tab", async (t) => {
  const page = await (await visit(t, browser)).open("?scene=slopes");
  const clock = /^(?:0:0?)?([1-9]\d*\.\d+)/;
  const seconds = async () => Number(clock.exec((await see(page, clock)).text)?.[1]);
  /** @param {boolean} hidden */
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await seconds();
  await hide(true);
  const resting = await screenText(page);
  await settle(page);
  await settle(page);
  assert.equal(await screenText(page), resting);
  await hide(false);
  await settle(page);
  await press(page, "p");
  const paused = await seconds();
  await page.keyboard.down("Backspace");
  await see(page, /^(0:0)?0\.00/);
  assert.ok(paused >= 1);
});

test("a shot is heard, and a gamepad opens the menu", async (t) => {
  const { open, context } = await visit(t, browser);
  await context.addInitScript(() => {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (
      /** @type {[number?, number?, number?]} */ ...settings
    ) {
      const node = create.apply(this, settings);
      const analyser = this.createAnalyser();
      node.connect(analyser);
      const samples = new Float32Array(analyser.fftSize);
      setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        if (samples.some((sample) => sample !== 0)) document.body.dataset.heard = "";
      });
      return node;
    };
  });
  const page = await open("?scene=laser");
  await see(page, /Laser/);
  await page.keyboard.down("Space");
  await page.waitForSelector("body[data-heard]", { state: "attached" });
  await page.keyboard.up("Space");
  /** @param {boolean} pressed */
  const holdStart = (pressed) =>
    page.evaluate((isDown) => {
      const buttons = Array.from({ length: 17 }, (_, i) => ({
        pressed: isDown && i === 9,
        value: +(isDown && i === 9),
      }));
      const gamepad = {
        id: "Pad",
        index: 0,
        connected: true,
        mapping: "standard",
        timestamp: 1 + +isDown,
        axes: [0, 0, 0, 0],
        buttons,
      };
      navigator.getGamepads = () => [/** @type {Gamepad} */ (/** @type {unknown} */ (gamepad))];
      if (!isDown) window.dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    }, pressed);
  await holdStart(false);
  await settle(page);
  await holdStart(true);
  await see(page, /^Carry on$/);
});

test("a browser that cannot run it, or cannot fetch it, is told why", async (t) => {
  const { open, context } = await visit(t, browser, { serviceWorkers: "block" });
  await context.route("**/carom.wasm", (route) => route.fulfill({ status: 404 }));
  await (await open()).getByText("could not be loaded").waitFor();
  await context.addInitScript(() => void (WebAssembly.validate = () => false));
  await (await open()).getByText("needs WebAssembly").waitFor();
});
