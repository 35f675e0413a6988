import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ConversationBuffer } from "toolsure";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { inNewFolder, writeJson } from "../../test/toolsure.ts";
import { loadAgent } from "./load-agent.ts";

inNewFolder();

const toolCalled = (name) => `{ name: "${name}", parameters: { type: "object" }, execute: () => "${name} ran" }`;
const namesOf = ({ agent }) => [...agent.registry].map(({ name }) => name).sort();
const READY =
  'import { UniversalAgent } from "toolsure"; export const agent = new UniversalAgent({ model: "mock/m" });';
const calling = (name) => `import { MockProvider } from "toolsure";
  const model = new MockProvider({ replies: [{ toolCalls: [{ name: "${name}" }] }, "Done."] });`;

function load(file, source, flags = {}, defaults = {}) {
  writeFileSync(file, source);
  return loadAgent(file, flags, defaults);
}

describe("an agent file", () => {
  it.each([
    ["a.ts", 'enum Name { M = "mock/m" }\nconst model: string = await Name.M;\nexport default { model };'],
    ["a.ts", `\ufeff${READY}\r\n`],
    ["a.js", 'export const agent = { model: "mock/m" };'],
    ["a.js", 'module.exports = { model: "mock/m" };'],
    ["a.mjs", READY.replace("const agent =", "default")],
    ["a.cjs", 'module.exports = { model: "mock/m" };'],
    ["a.cjs", 'exports.agent = { model: "mock/m" };'],
    [
      "a.cjs",
      'const { UniversalAgent } = require("toolsure"); module.exports = new UniversalAgent({ model: "mock/m" });',
    ],
  ])("loads as %s: %s", async (file, source) => {
    const { agent } = await load(file, source);
    expect((await agent.run("hi")).content).toBe("Mock reply to: hi");
  });

  it.each([
    ["a.ts", "export const other = 1;", "a.ts exports no agent."],
    ["a.js", "const nothing = 1;", "a.js exports no agent."],
    ["a.ts", "export default () => {};", "a.ts exports no agent."],
    ["a.ts", `export default ${toolCalled("t")};`, "goes after --tools"],
    ["a.ts", "export default {", /Could not load a.ts: .*a.ts:1/],
    ["a.ts", 'import "./gone.ts";', /Could not load a.ts.*gone.ts/],
    ["a.ts", "type A = 1;\n\nconst a: any = {};\nexport default a.b.c;", "Could not load a.ts, line 4: Cannot read"],
    ["a.mjs", "\nexport default {}.b.c;", "Could not load a.mjs, line 2: Cannot read"],
    ["a.ts", 'export default { model: "mock/m", gaurd: {} };', 'Did you mean "guard"?'],
    ["a.ts", 'export default { model: "mock/m", tools: {} };', "tools must be a list"],
    ["a.ts", 'export default { system: "Be brief." };', "Name a model"],
    ["a.json", "{}", "is not a TypeScript or JavaScript file"],
  ])("is refused as %s: %s", async (file, source, message) => {
    await expect(load(file, source)).rejects.toThrow(message);
  });

  it.each(["policy", "model", "baseUrl", "mode", "system"])("that is ready-made refuses %s", async (flag) => {
    await expect(load("a.ts", READY, { [flag]: "x" })).rejects.toThrow(/^--[a-z-]+ can't change the ready-made agent/);
  });

  it.each(["guard: {}", 'executionPolicy: { mode: "allow_all" }'])("with %s refuses --policy", async (own) => {
    const loading = load("a.ts", `export default { model: "mock/m", ${own} };`, { policy: "policy.yaml" });
    await expect(loading).rejects.toThrow("has a policy already");
  });

  it("has its options replaced by flags, and keeps its key from another model", async () => {
    const source = 'export default { model: "mock/m", mode: "prompted", apiKey: 1, baseUrl: "not a URL" };';
    const { agent } = await load("a.ts", source, { model: "mock/other", mode: "native_only" });
    expect(agent).toMatchObject({ model: { model: "other" }, mode: "native_only" });
  });

  it("gets the defaults, unless a Guard of its own has an approver", async () => {
    const defaults = { approve: "pause", memory: new ConversationBuffer() };
    const start = `${calling("deploy")} import { Guard } from "toolsure"; const tools = [${toolCalled("deploy")}];
      const policy = { tools: { deploy: { action: "approve" } } };`;
    const plain = await load("a.ts", `${start} export default { model, tools, guard: policy };`, {}, defaults);
    expect(plain.agent.memory).toBe(defaults.memory);
    expect((await plain.agent.run("go")).status).toBe("paused");

    const guard = "new Guard(policy, { approve: () => true })";
    const own = await load("b.ts", `${start} export default { model, tools, guard: ${guard} };`, {}, defaults);
    expect((await own.agent.run("go")).usage.toolCalls).toBe(1);
    const bare = await load(
      "c.ts",
      `${start} export default { model, tools, guard: new Guard(policy) };`,
      {},
      defaults,
    );
    expect((await bare.agent.run("go")).status).toBe("paused");
  });
});

describe("--tools", () => {
  it("takes tools that are exported singly, in lists or by CommonJS, each once", async () => {
    writeFileSync("a.ts", `export const a = ${toolCalled("a")}, n = 1; export default [a, ${toolCalled("b")}];`);
    writeFileSync("c.cjs", `module.exports = { c: ${toolCalled("c")}, more: [${toolCalled("d")}] };`);
    const tools = ["a.ts", "c.cjs", "./a.ts"];
    expect(namesOf(await loadAgent(undefined, { model: "mock/m", tools }, {}))).toEqual(["a", "b", "c", "d"]);
    expect(namesOf(await load("ready.ts", READY, { tools }))).toEqual(["a", "b", "c", "d"]);
  });

  it.each([
    ["none.ts", "none.ts exports no tools."],
    ["gone.ts", "Could not read gone.ts: no such file or directory."],
  ])("refuses %s", async (file, message) => {
    writeFileSync("none.ts", "export const n = 1;");
    await expect(loadAgent(undefined, { model: "mock/m", tools: [file] }, {})).rejects.toThrow(message);
  });
});

describe("--mcp", () => {
  const SERVER = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, method, params } = JSON.parse(line);
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
      "tools/list": { tools: [{ name: "theirs", inputSchema: { type: "object" } }] },
    }[method];
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32601, message: "no" } }) }));
  });`;
  const writeServer = (source = SERVER) => {
    writeFileSync("server.cjs", source);
    writeJson("mcp.json", { mcpServers: { s: { command: process.execPath, args: ["server.cjs"] } } });
  };
  const loadReady = (options) => {
    writeServer();
    const source = `${calling("theirs")} import { UniversalAgent } from "toolsure";
      export default new UniversalAgent({ model, ${options} });`;
    return load("a.ts", source, { mcp: "mcp.json" });
  };
  const loadWith = (own, flags) => {
    writeServer();
    return load("a.ts", `export default { model: "mock/m", tools: [${toolCalled(own)}] };`, {
      mcp: "mcp.json",
      ...flags,
    });
  };

  it.each([
    [undefined, ["allowed", "no_approver"]],
    ["p.json", ["denied_by_default", "allowed"]],
    ["careful", ["allowed", "allowed"]],
  ])("with the policy %s, the user's tool and the server's get %j", async (policy, codes) => {
    writeJson("p.json", { tools: { theirs: {} } });
    const loaded = await loadWith("mine", { policy });
    expect(namesOf(loaded)).toEqual(["mine", "theirs"]);
    expect(["mine", "theirs"].map((name) => loaded.agent.guard.checkSync(name, {}).code)).toEqual(codes);
    await loaded.close();
  });

  it.each([
    ["guard: { tools: { theirs: {} } }", "allowed"],
    ['executionPolicy: { mode: "allow_only", allowedTools: ["mine"] }', "denied_by_default"],
    ['guard: { tools: { "*": { action: "approve" } } }, approve: "pause"', "approval_pending"],
    ['guard: "careful"', "allowed"],
  ])("lets a ready-made agent with %s judge the server's tool", async (options, code) => {
    const { agent, close } = await loadReady(options);
    onTestFinished(close);
    await agent.run("go");
    expect(agent.guard.auditLog).toMatchObject([{ tool: "theirs", code }]);
  });

  it.each(["", 'guard: { defaultAction: "allow" }', 'guard: { tools: { "*": { careful: "reads" } } }'])(
    "refuses a ready-made agent with { %s }",
    async (options) => {
      await expect(loadReady(options)).rejects.toThrow("would run every tool of the servers unasked");
    },
  );

  it("tells in one line why a server failed", async () => {
    writeServer('console.error("no key\\nat all"); process.exitCode = 3;');
    await expect(loadAgent(undefined, { model: "mock/m", mcp: "mcp.json" }, {})).rejects.toMatchObject({
      code: "mcp_server_failed",
      message: expect.stringContaining("exited with code 3. Its last output: no key at all"),
    });
  });

  it.skipIf(process.platform === "win32")(
    "ends a server that outlives its input, when the terminal closes",
    async () => {
      writeServer(`${SERVER} const { writeFileSync } = require("node:fs"); setTimeout(() => {}, 20_000);
      process.on("SIGTERM", () => { writeFileSync("ended", ""); process.exit(); });`);
      const bin = fileURLToPath(new URL("../bin.ts", import.meta.url));
      const words = ["--conditions=toolsure-source", bin, "chat", "--model", "mock/m", "--mcp", "mcp.json"];
      const chat = spawn(process.execPath, words);
      onTestFinished(() => chat.kill());
      chat.stdin.write("hi\n");
      await once(chat.stdout, "data");
      chat.kill("SIGHUP");
      expect(await once(chat, "exit")).toEqual([129, null]);
      await vi.waitUntil(() => existsSync("ended"), 5000);
    },
    30_000,
  );

  it("refuses a tool that has the name of one of the user's", async () => {
    await expect(loadWith("theirs")).rejects.toThrow('A server in mcp.json has a tool "theirs" too.');
  });
});
