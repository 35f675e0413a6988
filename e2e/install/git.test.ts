import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { beforeAll, expect, inject, test } from "vitest";
import { ROOT, SUBPATHS } from "../../scripts/packaging/workspace.ts";
import { loopbackModel, ROUND_TRIP } from "./test/loopback-model.ts";
import { newProject, run, USER_NODE } from "./test/project.ts";
import { servedPage } from "./test/served-page.ts";
import { COMPILERS, typeCheck } from "./test/type-check.ts";

const url = await loopbackModel();
const project = newProject({ node: USER_NODE, published: false });
const repository = join(inject("scratch"), "toolsure.git");
const AS_IN_README = ["--allow-git=root", `toolsure@git+${pathToFileURL(repository)}`];

// The working tree is committed to a repository of its own, so it does not matter what the checkout's history holds.
beforeAll(async () => {
  await run(["git", "init", "--bare", repository], { cwd: ROOT });
  const git = ["git", "--git-dir", repository, "--work-tree", ROOT, "-c", "user.name=test", "-c", "user.email="];
  await run([...git, "add", "."], { cwd: ROOT });
  await run([...git, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "-m", "The working tree"], { cwd: ROOT });
  await project.install("--engine-strict", ...AS_IN_README, "@types/node@20");
});

test("npm 12, which blocks install scripts, builds it too", async () => {
  const newer = newProject({ published: false });
  await newer.run("npx", "--yes", "npm@12.2.3", "install", "--no-audit", ...AS_IN_README);
  expect(await newer.node("import.mjs", "ollama/small", url)).toEqual(ROUND_TRIP);
});

test.each(["import.mjs", "require.cjs"])(
  "%s makes a guarded round trip, scripted and through ollama/",
  async (file) => {
    expect(await project.node(file, "scripted")).toEqual(ROUND_TRIP);
    expect(await project.node(file, "ollama/small", url)).toEqual(ROUND_TRIP);
  },
);

test("a server with OpenAI's API needs no SDK", async () => {
  expect(await project.node("import.mjs", "openai/small", `${url}/v1`)).toEqual(ROUND_TRIP);
});

test("mock/ answers", async () => {
  expect(await project.node("import.mjs", "mock/echo")).toEqual({ ran: [], content: expect.stringContaining("Oslo") });
});

test("the integrations are subpaths, and share one core", async () => {
  expect(await project.node("subpaths.mjs")).toEqual({ content: "Served.", oneCore: true, mcp: "MCPToolset" });
});

test.each([
  ["azure", "openai"],
  ["anthropic", "@anthropic-ai/sdk"],
  ["gemini", "@google/genai"],
  ["groq", "groq-sdk"],
  ["cohere", "cohere-ai"],
  ["local", "node-llama-cpp"],
])("without its SDK, %s/ says to install %s", async (prefix, sdk) => {
  await expect(project.node("import.mjs", `${prefix}/small.gguf`, url)).rejects.toThrow(`Run: npm install ${sdk}\n`);
});

test("every subpath has its types, and loads or names the optional peer that it lacks", async () => {
  const home = join(project.folder, "node_modules/toolsure");
  const { exports, peerDependencies } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
  for (const path of SUBPATHS.keys()) {
    expect(existsSync(join(home, exports[path].types)), path).toBe(true);
    const program = `import("toolsure${path.slice(1)}").then(() => "", String).then((s) => console.log(JSON.stringify(s)))`;
    const failure = await project.node("-e", program);
    if (failure) expect(Object.keys(peerDependencies), failure).toContain(/find package '(.+?)'/.exec(failure)?.[1]);
  }
});

test("the command runs an agent, and serves its page", async () => {
  const options = ["agent.mjs", "--model", "ollama/small", "--base-url", url];
  const { stdout } = await project.run("npx", "--no", "toolsure", "run", ...options, "Weather in Oslo?");
  expect(stdout).toEqual(ROUND_TRIP.content);
  const files = await servedPage(project.run("node_modules/.bin/toolsure", "serve", "agent.mjs", "--port", "0"));
  expect(files).toMatchObject({ "main.js": 200, "theme.css": 200 });
});

test.each(COMPILERS)("its declarations are whole and exact under %s", async (compiler) => {
  expect((await typeCheck(project, compiler, { skipLibCheck: false })).errors).toEqual([]);
});

test("an esbuild bundle needs only the missing SDKs marked as external", async () => {
  const elsewhere = newProject({ node: USER_NODE });
  const files = { entryPoints: [join(project.folder, "import.mjs")], outfile: join(elsewhere.folder, "bundle.cjs") };
  const external = ["@anthropic-ai/sdk", "@google/genai", "groq-sdk", "cohere-ai", "node-llama-cpp"];
  await build({ ...files, bundle: true, platform: "node", external, logLevel: "error" });
  expect(await elsewhere.node("bundle.cjs", "ollama/small", url)).toEqual(ROUND_TRIP);
});
