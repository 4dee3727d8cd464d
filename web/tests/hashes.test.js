// The program that the site serves gives the same bits as the native one.
import assert from "node:assert/strict";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { launch, native, root, runInBrowser, visit } from "./harness.js";

const CHROMEBOOK_BYTES = 256 * 2 ** 20;

const browser = await launch();
after(() => browser.close());

test("every shipped scene gives the native report, in little memory", async (t) => {
  const { server, open } = await visit(t, browser);
  const scenes = (await native("list")).match(/^\S+\/\S+/gm) ?? [];
  assert.ok(scenes.length >= 81);
  const commands = scenes.map((scene) => ["run", scene, "--ticks", "120"]);
  const running = runInBrowser(await open("/blank.html"), server.address, {}, commands);
  const expected = [];
  for (const command of commands) expected.push(await native(...command));
  const results = await running;
  t.diagnostic(`the most memory is ${Math.max(...results.map(({ bytes }) => bytes)) >> 20} MiB`);
  for (const [i, { output, bytes }] of results.entries()) {
    assert.ok(output === expected[i], `${scenes[i]} differs: ${output.slice(0, 300)}`);
    assert.ok(bytes <= CHROMEBOOK_BYTES, `${scenes[i]} takes ${bytes} bytes`);
  }
});

test("every replay of release 1 ends on the hash that it recorded", async (t) => {
  const { server, open } = await visit(t, browser);
  const folder = `${root}/tests/version-1/replays/`;
  const names = (await readdir(folder)).filter((name) => name.endsWith(".replay"));
  assert.ok(names.length >= 115);
  /** @type {Record<string, string>} */
  const library = {};
  for (const name of names) library[name] = await readFile(folder + name, "utf8");
  const commands = names.map((name) => ["run", name]);
  const results = await runInBrowser(await open("/blank.html"), server.address, library, commands);
  for (const [i, name] of names.entries()) {
    const report = JSON.parse(await readFile(folder + name.replace(/replay$/, "report"), "utf8"));
    assert.equal(JSON.parse(results[i]?.output ?? "").hash, report.hash, name);
  }
});

test("a busy run of each kind, recorded natively, verifies", async (t) => {
  const { server, open } = await visit(t, browser);
  const folder = await mkdtemp(`${tmpdir()}/carom-`);
  t.after(() => rm(folder, { recursive: true }));
  /** @type {Record<string, string>} */
  const library = {};
  for (const name of await readdir(`${root}/tests/same_bits`)) {
    if (!name.endsWith(".input")) continue;
    // Its first line is a comment with the arguments of `carom run`.
    const script = `${root}/tests/same_bits/${name}`;
    const [line = ""] = (await readFile(script, "utf8")).split("\n");
    const words = line
      .slice(1)
      .trim()
      .split(/ +/)
      .map((word) => word.replace(/^tests/, `${root}/tests`));
    await native("run", ...words, "--input", script, "--record", `${folder}/run`);
    library[`${name}.replay`] = await readFile(`${folder}/run`, "utf8");
  }
  const names = Object.keys(library);
  const [result] = await runInBrowser(await open("/blank.html"), server.address, library, [
    ["verify", ...names],
  ]);
  assert.equal(result?.output.match(/: ok/g)?.length, names.length, result?.output);
});
