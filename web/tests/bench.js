// Times the benchmark's pile of 10,000 balls in the site's own program under Chromium, and in the
// native one. Loading and the report are timed apart, and taken off.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { launch, native, runInBrowser, serve } from "./harness.js";

const [COLUMNS, ROWS, PITCH, JITTER] = [200, 50, 0.55, 0.02];
const TICKS = 600;
const ROUNDS = 5;

/** @param {number} seed */
const jitter = (seed) => JITTER * (2 * ((seed * seed * Math.SQRT2) % 1) - 1);
const balls = Array.from({ length: COLUMNS * ROWS }, (_, i) => ({
  pos: [
    ((i % COLUMNS) + 0.5) * PITCH + jitter(2 * i),
    (Math.floor(i / COLUMNS) + 0.5) * PITCH + jitter(2 * i + 1),
  ],
  radius: 0.25,
}));
const rules = { gravity: [0, -10], bounce: 0, friction: 0.3, sleep: false };
const scene = JSON.stringify({
  scene: "slopes",
  ...rules,
  walls: [0, 0, COLUMNS * PITCH, 55],
  balls,
});

const folder = await mkdtemp(`${tmpdir()}/carom-`);
const file = `${folder}/pile.json`;
await writeFile(file, scene);
const [server, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage();
await page.goto(`${server.origin}/blank.html`);

/** @type {Record<string, (command: string[]) => Promise<number>>} */
const contenders = {
  async native(command) {
    const start = performance.now();
    await native(...command);
    return (performance.now() - start) / 1000;
  },
  async WebAssembly(command) {
    const [result] = await runInBrowser(page, server.address, { [file.slice(1)]: scene }, [
      command,
    ]);
    return result?.seconds ?? NaN;
  },
};

/** @type {Map<string, number>} */
const best = new Map();
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, time] of Object.entries(contenders)) {
    for (const ticks of [0, TICKS]) {
      const seconds = await time(["run", file, "--ticks", `${ticks}`]);
      best.set(name + ticks, Math.min(seconds, best.get(name + ticks) ?? Infinity));
    }
  }
}
const [own = NaN, web = NaN] = Object.keys(contenders).map(
  (name) => (1000 * (Number(best.get(name + TICKS)) - Number(best.get(name + 0)))) / TICKS,
);
console.log(
  "| Workload | Native | WebAssembly | Ratio | Target | Met |\n|---|--:|--:|--:|---|---|",
);
const times = [own, web].map((time) => `${time.toFixed(2)} ms/tick`).join(" | ");
const met = web <= 2 * own ? "yes" : "**no**";
console.log(`| \`pile-10k\` | ${times} | ${(web / own).toFixed(2)} | at most 2 | ${met} |`);

await browser.close();
server.close();
await rm(folder, { recursive: true });
