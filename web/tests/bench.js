// Times the benchmark's pile of 10,000 balls in the site's own program under Chromium, and in the
// native one. It is CPU time; loading and the report are timed apart, and taken off.
import { spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { launch, program, runInBrowser, serve } from "./harness.js";

const [COLUMNS, ROWS, PITCH, JITTER] = [200, 50, 0.55, 0.02];
const TICKS = 600;
const ROUNDS = 3;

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

const session = await page.context().newCDPSession(page);
await session.send("Performance.enable");

async function pageSeconds() {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
}

/** @type {Record<string, (command: string[]) => Promise<number>>} */
const contenders = {
  async native(command) {
    const timed = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@" >/dev/null', "bash", program, ...command];
    const [user, system] = spawnSync("bash", timed).stderr.toString().split(" ");
    return Number(user) + Number(system);
  },
  async WebAssembly(command) {
    const start = await pageSeconds();
    await runInBrowser(page, server.address, { [file.slice(1)]: scene }, [command]);
    return (await pageSeconds()) - start;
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
