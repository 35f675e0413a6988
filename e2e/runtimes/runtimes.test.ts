import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { FEATURES, FILE_FEATURES } from "../install/test/features.ts";
import { loopbackModel } from "../install/test/loopback-model.ts";
import { newProject } from "../install/test/project.ts";
import { serveWorker } from "./test/workerd.ts";

// They are hundreds of megabytes, so they are installed here and not in the workspace.
const PROGRAMS = { bun: "1.5.0", deno: "2.9.6", workerd: "1.20261217.1", esbuild: "0.28.2" };
const DENO_PERMISSIONS = ["--allow-net=127.0.0.1", "--allow-env", "--allow-read", "--allow-write", "--allow-run"];

const url = await loopbackModel();
const project = newProject({ published: false, env: { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" } });

beforeAll(async () => {
  // Each puts its program in place by an install script.
  await project.run("npm", "pkg", "set", "--json", ...Object.keys(PROGRAMS).map((name) => `allowScripts.${name}=true`));
  await project.install(inject("packed"), "zod", ...Object.entries(PROGRAMS).map((pair) => pair.join("@")));
});

describe.each([
  ["bun", ["--no-install"]],
  ["deno", ["run", "--no-prompt", ...DENO_PERMISSIONS]],
])("on %s", (runtime, flags) => {
  let results;
  beforeAll(async () => {
    const { stdout } = await project.run(`node_modules/.bin/${runtime}`, ...flags, "run-features.mjs", url);
    results = JSON.parse(stdout);
  });

  test.each(Object.entries({ ...FEATURES, ...FILE_FEATURES }))("%s works", (feature, expected) => {
    expect(results[feature]).toEqual(expected);
  });

  test("four processes keep one audit chain whole", { timeout: 120_000 }, async () => {
    const log = join(project.folder, `${runtime}.jsonl`);
    const write = () => project.run(`node_modules/.bin/${runtime}`, ...flags, "audit-writer.mjs", log);
    await Promise.all([write(), write(), write(), write()]);
    const lines = readFileSync(log, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toHaveLength(8000);
    expect(lines.filter(({ prev }, at) => at > 0 && prev !== lines[at - 1].hash)).toEqual([]);
  });
});

describe("on workerd", () => {
  let worker;
  beforeAll(async () => {
    worker = await serveWorker(project, url);
    return worker.stop;
  });

  test.each(Object.entries(FEATURES))("%s works", async (feature, expected) => {
    expect(await (await fetch(`${worker.url}/${feature}`)).json()).toEqual(expected);
  });

  test("an agent made outside any request serves one request after another", async () => {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: '{"prompt":"Hi"}' };
    for (const content of ["One.", "Two."]) {
      expect(await (await fetch(`${worker.url}/run`, init)).json()).toMatchObject({ content });
    }
  });
});
