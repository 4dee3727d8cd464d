// The player's work: saved, reloaded, opened, downloaded and shared.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import {
  choose,
  downloadOf,
  launch,
  native,
  press,
  root,
  see,
  settle,
  until,
  visit,
} from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const browser = await launch();
after(() => browser.close());

const TITLE = "<img src=x onerror=alert(1)> é%s";
const SCENE = JSON.stringify({
  scene: "slopes",
  title: TITLE,
  balls: [{ pos: [1, 2], radius: 0.25 }],
});
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** @param {string | Buffer} text */
const fragmentOf = (text) => `#carom-1.${deflateSync(text).toString("base64url")}`;

/**
 * Doubles the scene's one ball.
 * @param {Page} page
 */
async function edit(page) {
  await see(page, /<img/);
  await press(page, "Tab", "Control+a", "Control+d");
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function saveAs(page, name) {
  await press(page, "Control+s");
  await see(page, /^Save as$/);
  await settle(page);
  await page.keyboard.type(name);
  await press(page, "Enter");
}

/**
 * @param {Page} page
 * @param {RegExp} label
 */
async function share(page, label) {
  await choose(page, /^(Menu|File)$/, /^Share/, label);
}

/** @param {Page} page */
async function ballsOf(page) {
  await share(page, /^Download the scene$/);
  const { bytes } = await downloadOf(page, () => choose(page, /^Download$/));
  return JSON.parse(bytes.toString()).balls.length;
}

/** @param {Page} page */
async function copiedLink(page) {
  await see(page, /link is copied/);
  await until(page, async () => (await navigator.clipboard.readText()) !== "");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("an edited scene and a setting are there after a reload", async (t) => {
  const page = await (await visit(t, browser)).open(fragmentOf(SCENE));
  await edit(page);
  await saveAs(page, "Мой двор");
  await see(page, /Saved Мой двор\.json/);
  await press(page, "Home");
  await choose(page, /^Settings$/, /^Volume$/);
  await see(page, /^80%$/);
  await page.goto(new URL("index.html", page.url()).href);
  await choose(page, /^Settings$/);
  await see(page, /^80%$/);
  await press(page, "Escape");
  await choose(page, /^Your scenes$/, /^<img src=x/);
  assert.equal(await ballsOf(page), 2);
});

test("a won level is remembered", async (t) => {
  const level = {
    scene: "laser",
    title: "One rock",
    asteroids: [{ pos: [5, 0], radius: 1, health: 1 }],
    goal: {},
  };
  const page = await (await visit(t, browser)).open(fragmentOf(JSON.stringify(level)));
  for (const verdict of [/best yet/, /Your best/]) {
    await see(page, /One rock/);
    await press(page, "Space");
    await see(page, verdict);
    await page.reload();
  }
  assert.match(
    await page.evaluate(() => localStorage["carom:/browser/progress.json"]),
    /"laser\/#/,
  );
});

test("a closed tab's work comes back, and an open tab's is left alone", async (t) => {
  const { open } = await visit(t, browser);
  const first = await open(fragmentOf(SCENE));
  await edit(first);
  await first.waitForFunction(() =>
    Object.keys(localStorage).some((key) => key.includes("autosave/")),
  );
  const second = await open("?scene=orbit");
  await see(second, /Orbit/);
  await press(second, "Escape");
  await see(second, /^Carry on$/);
  await press(first, "Control+a", "Control+d");
  await first.goto(new URL("/blank.html", first.url()).href);
  await until(second, async () => (await navigator.locks.query()).held?.length === 1);
  await second.reload();
  await choose(second, /^Bring it back$/);
  assert.equal(await ballsOf(second), 4);
});

test("two tabs keep each other's scenes and settings", async (t) => {
  const { open } = await visit(t, browser);
  const [first, second] = [await open(fragmentOf(SCENE)), await open(fragmentOf(SCENE))];
  await edit(first);
  await edit(second);
  await saveAs(first, "ours");
  await second.waitForFunction(() => "carom:/browser/scenes/ours.json" in localStorage);
  await saveAs(second, "ours");
  await see(second, /^Replace ours\.json\?$/);
  await press(second, "Escape", "Escape", "Home");
  await press(first, "Home");
  await choose(first, /^Settings$/, /^Volume$/);
  await second.waitForFunction(() => "carom:/browser/settings.json" in localStorage);
  await choose(second, /^Settings$/, /^Mute$/);
  await see(second, /^80%$/);
  await see(second, /^On$/);
});

const BROKEN_STORES = {
  "storage is full": () => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  "does not let Carom store": () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  },
};

for (const [message, breakStore] of Object.entries(BROKEN_STORES)) {
  test(`"${message}" is said, and the scene is offered as a download`, async (t) => {
    const { open, context } = await visit(t, browser);
    await context.addInitScript(breakStore);
    const page = await open(fragmentOf(SCENE));
    await edit(page);
    await saveAs(page, "lost");
    await see(page, /cannot be written/);
    await page.getByText(message).waitFor();
    const { bytes } = await downloadOf(page, () =>
      page.getByRole("button", { name: "Download" }).click(),
    );
    assert.equal(JSON.parse(bytes.toString()).balls.length, 2);
  });
}

test("files come in by picker and drop, and go out as downloads", async (t) => {
  const page = await (await visit(t, browser)).open();
  await choose(page, /^Open a file$/);
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    choose(page, /^Choose a file/),
  ]);
  await picker.setFiles(`${root}/scenes/slopes/galton.json`);
  await page.waitForFunction(() => document.title.includes("Galton"));
  /** @param {string} text */
  const drop = (text) =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "mine.json"));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, text);
  await drop('{"scene":\n7');
  await see(page, /^mine\.json:2:/);
  await drop(SCENE);
  await see(page, /<img/);
  const replay = await downloadOf(page, () => press(page, "7"));
  assert.match(await native("verify", replay.file), /: ok/);
  await press(page, "8");
  const plots = await downloadOf(page, () => choose(page, /^Download$/));
  assert.match(plots.name, /^slopes-.*\.csv$/);
  assert.match(plots.bytes.toString(), /^tick,time,/);
  const picture = await downloadOf(page, () => press(page, "9"));
  assert.deepEqual(
    [picture.bytes.toString("latin1", 1, 4), picture.bytes.readUInt32BE(16)],
    ["PNG", 1100],
  );
});

test("a shared link opens in another tab and on the desktop, and its text stays text", async (t) => {
  const { open, server } = await visit(t, browser, CLIPBOARD);
  const page = await open(`?scene=orbit${fragmentOf(SCENE)}`);
  await edit(page);
  await share(page, /link to the scene/);
  const link = await copiedLink(page);
  const [address, data = ""] = link.split("#carom-1.");
  assert.equal(address, server.address);
  assert.equal(JSON.parse(inflateSync(Buffer.from(data, "base64url")).toString()).title, TITLE);
  assert.equal(JSON.parse(await native("run", link, "--ticks", "0")).balls.length, 2);
  const other = await open("?scene=orbit");
  await see(other, /Orbit/);
  await press(other, "Control+v");
  await see(other, /<img/);
  assert.equal(await other.title(), `Carom - slopes - ${TITLE}`);
  await press(other, "Tab", "Control+a", "Control+c");
  await until(other, async () => (await navigator.clipboard.readText()) === "");
  await press(other, "Control+v");
  assert.equal(await ballsOf(other), 4);
});

test("a replay's link verifies, and is shown when it cannot be copied", async (t) => {
  const { open, context } = await visit(t, browser);
  await context.addInitScript(() => void Object.defineProperty(navigator, "clipboard", {}));
  const page = await open("?scene=laser");
  await see(page, /Laser/);
  await press(page, "Space");
  await share(page, /link to a replay/);
  const field = page.getByLabel("The link");
  await field.waitFor();
  assert.match(await native("verify", await field.inputValue()), /: ok/);
});

test("a bad link is explained, and a good one waits for unsaved work", async (t) => {
  const page = await (await visit(t, browser)).open(fragmentOf(SCENE).slice(0, -9));
  /** @param {string} fragment */
  const follow = (fragment) => page.evaluate((hash) => void (location.hash = hash), fragment);
  await see(page, /cut short/);
  await follow(fragmentOf(Buffer.alloc(65 * 2 ** 20, " ")));
  await see(page, /limit of 64 MiB/);
  await follow(fragmentOf(SCENE));
  await edit(page);
  await follow(fragmentOf('{"scene": "slopes"}'));
  await choose(page, /^Cancel$/);
  assert.equal(await ballsOf(page), 2);
});

test("a tap raises the soft keyboard for a field, which types into it", async (t) => {
  const { open, context } = await visit(t, browser, { hasTouch: true });
  const page = await open(fragmentOf(SCENE));
  await edit(page);
  for (const label of [/^File$/, /^Save as…$/]) {
    const { x, y } = await see(page, label);
    await page.touchscreen.tap(x + 3, y);
  }
  await page.waitForSelector("#typing:focus", { state: "attached" });
  const device = await context.newCDPSession(page);
  await device.send("Input.imeSetComposition", {
    text: "にわ",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.insertText("庭 yards");
  await page.evaluate(() => document.execCommand("delete"));
  await see(page, /^庭 yard$/);
  await press(page, "Enter");
  await page.waitForSelector("#typing:not(:focus)", { state: "attached" });
  await see(page, /Saved 庭 yard\.json/);
});
