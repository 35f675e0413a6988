import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { loopbackModel, ROUND_TRIP } from "./test/loopback-model.ts";
import { newProject, USER_NODE } from "./test/project.ts";
import { servedPage } from "./test/served-page.ts";

const url = await loopbackModel();
const OPENAI = ["openai/small", `${url}/v1`];

describe("npm install toolsure @toolsure/openai", () => {
  const project = newProject();
  beforeAll(() => project.install("toolsure", "@toolsure/openai"));

  test.each(["import.mjs", "require.cjs"])("%s makes a guarded round trip", async (program) => {
    expect(await project.node(program, ...OPENAI)).toEqual(ROUND_TRIP);
  });

  test("it brings few packages, and no other adapter", () => {
    expect(project.installed().length).toBeLessThanOrEqual(30);
    expect(project.installed()).not.toContain("@toolsure/ollama");
  });

  test("a missing adapter's error says what to install", async () => {
    await expect(project.node("import.mjs", "ollama/small", url)).rejects.toThrow("Run: npm install @toolsure/ollama");
  });

  test.each([
    ["esm", "bundle.mjs"],
    ["cjs", "bundle.cjs"],
  ])("an esbuild bundle as %s runs with no node_modules", async (format, file) => {
    const elsewhere = newProject();
    const { warnings } = await build({
      entryPoints: [join(project.folder, "import.mjs")],
      outfile: join(elsewhere.folder, file),
      bundle: true,
      platform: "node",
      format,
    });
    expect(warnings).toEqual([]);
    expect(await elsewhere.node(file, ...OPENAI)).toEqual(ROUND_TRIP);
  });
});

describe("on the user's own Node", () => {
  const project = newProject({ node: USER_NODE });
  beforeAll(() =>
    project.install("--engine-strict", "toolsure", "@toolsure/ollama", "@toolsure/http", "@toolsure/mcp"),
  );

  test.each(["import.mjs", "require.cjs"])("%s makes a guarded round trip through ollama/", async (program) => {
    expect(await project.node(program, "ollama/small", url)).toEqual(ROUND_TRIP);
  });

  test("a program written against the git install runs unchanged", async () => {
    expect(await project.node("subpaths.mjs")).toEqual({ content: "Served.", oneCore: true, mcp: "MCPToolset" });
  });

  test("a subpath whose package is missing names that package", async () => {
    await expect(project.node("-e", 'import("toolsure/redis")')).rejects.toThrow("package '@toolsure/redis'");
  });
});

test("@toolsure/guard works alone", async () => {
  const project = newProject({ node: USER_NODE });
  await project.install("--engine-strict", "@toolsure/guard");
  expect(project.installed().filter((name) => name.includes("toolsure"))).toEqual([
    "@toolsure/base",
    "@toolsure/guard",
  ]);
  expect(await project.node("guard-alone.mjs")).toEqual(ROUND_TRIP);
  expect(await project.node("-p", 'JSON.stringify(require("@toolsure/guard/policy.schema.json"))')).toHaveProperty(
    "properties.tools",
  );
});

test("@toolsure/retry works alone", async () => {
  const project = newProject({ node: USER_NODE });
  await project.install("--engine-strict", "@toolsure/retry");
  expect(project.installed().filter((name) => name.includes("toolsure"))).toEqual([
    "@toolsure/base",
    "@toolsure/retry",
  ]);
  expect(await project.node("-p", 'JSON.stringify(typeof require("@toolsure/retry").withRetry)')).toBe("function");
});

describe("npx @toolsure/cli, with nothing installed", () => {
  const project = newProject();

  test.each([OPENAI, ["ollama/small", url]])("makes a guarded round trip through %s", async (model, baseUrl) => {
    const options = ["agent.mjs", "--model", model, "--base-url", baseUrl];
    const { stdout } = await project.run("npx", "--yes", "@toolsure/cli", "run", ...options, "Weather in Oslo?");
    expect(stdout).toEqual(ROUND_TRIP.content);
  });

  test("serves its page", async () => {
    // npx does not pass a signal on, so the server is started by its path.
    const { stdout: bin } = await project.run("npx", "--yes", "-p", "@toolsure/cli", "-c", "command -v toolsure");
    const files = await servedPage(project.run(bin.trim(), "serve", "agent.mjs", "--port", "0"));
    expect(files).toMatchObject({ "main.js": 200, "theme.css": 200 });
  });
});
