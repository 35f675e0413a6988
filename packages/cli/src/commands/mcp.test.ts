import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished, vi } from "vitest";
import { inNewFolder, read, toolsure, writeJson } from "../../test/toolsure.ts";

inNewFolder();

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const GATEWAY = ["--conditions=toolsure-source", here("../bin.ts"), "mcp", "--policy", "p.json"];
const reference = (name) => [
  process.execPath,
  here(`../../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`),
];

async function connect(client, words, env) {
  const args = [...GATEWAY, ...words];
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
  return async (name, given = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: given });
    return { text: content[0].text, isError };
  };
}

it("lets the official client read inside pathWithin, and not outside", async () => {
  mkdirSync("docs");
  writeFileSync("docs/plan.md", "the plan");
  writeFileSync("secret.txt", "the secret");
  const args = { type: "object", required: ["path"], properties: { path: { pathWithin: ["./docs"] } } };
  writeJson("p.json", { tools: { read_text_file: { args } } });
  const client = new Client({ name: "test", version: "1" });
  const call = await connect(client, ["--audit", "log.jsonl", "--", ...reference("filesystem"), process.cwd()]);

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["read_text_file"]);
  expect(await call("read_text_file", { path: resolve("docs/plan.md") })).toEqual({ text: "the plan", isError: false });
  for (const path of [resolve("secret.txt"), `${resolve("docs")}/../secret.txt`, "docs/plan.md"]) {
    expect(await call("read_text_file", { path })).toEqual({
      text: 'The call to "read_text_file" was denied, and did not run. Go on without it.',
      isError: true,
    });
  }
  expect((await call("read_file", { path: resolve("secret.txt") })).isError).toBe(true);
  const codes = read("log.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).code);
  expect(codes).toEqual(["allowed", "args_denied", "args_denied", "args_denied", "denied_by_default"]);
});

it("lets a careful gateway write only where the user has said", async () => {
  const [first, second, third, planted] = ["a", "b", "c", "d"].map((name) => resolve(name));
  const client = new Client({ name: "test", version: "1" });
  const flags = ["--policy", "careful", "--user-words", first, "--user-words", second, "--sub-agent", "ask"];
  const call = await connect(client, [...flags, "--", ...reference("filesystem"), process.cwd()]);
  const isMade = async (path) => !(await call("create_directory", { path })).isError;
  expect([await isMade(planted), await isMade(first), await isMade(second)]).toEqual([false, true, true]);
  const _meta = { "toolsure/userWords": `Make ${third} too` };
  expect((await client.callTool({ name: "create_directory", arguments: { path: third }, _meta })).isError).toBeFalsy();
  // The server says that this tool destroys.
  expect((await call("write_file", { path: first, content: "" })).isError).toBe(true);
});

it("passes on what the everything server and a full client say to each other", async () => {
  writeJson("p.json", {
    defaultAction: "allow",
    tools: { "get-sum": { action: "approve" }, "gzip-*": { action: "deny" } },
  });
  const capabilities = { roots: {}, sampling: {}, elicitation: {} };
  const client = new Client({ name: "test", version: "1" }, { capabilities });
  const onLog = vi.fn();
  client.setNotificationHandler("notifications/message", onLog);
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: "file:///my-root" }] }));
  client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { approve: true } }));
  const sample = { role: "assistant", model: "m", content: { type: "text", text: "a sample" } };
  client.setRequestHandler("sampling/createMessage", () => sample);
  const call = await connect(client, ["--", ...reference("everything")], { FOR_THE_SERVER: "1" });

  expect(client.getInstructions()).toContain("Everything");
  expect(await client.ping()).toEqual({});
  expect((await client.getPrompt({ name: "simple-prompt" })).messages).toHaveLength(1);
  expect((await call("get-sum", { a: 1, b: 2 })).text).toBe("The sum of 1 and 2 is 3.");
  expect((await call("echo", { message: "\u2028\u202e\u009b" })).text).toBe("Echo: \u2028\u202e\u009b");
  expect((await call("get-env")).text).toContain("FOR_THE_SERVER");
  expect((await call("get-roots-list")).text).toContain("my-root");
  expect((await call("trigger-sampling-request", { prompt: "hi" })).text).toContain("a sample");
  const onprogress = vi.fn();
  await client.callTool(
    { name: "trigger-long-running-operation", arguments: { duration: 0.1, steps: 2 } },
    { onprogress },
  );
  expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 2 });
  await vi.waitFor(() => expect(onLog).toHaveBeenCalled(), 10_000);
  await expect(client.readResource({ uri: "demo://resource/dynamic/text/1" })).rejects.toThrow("does not pass on");
});

it("ends its server when it is told to stop", async () => {
  writeJson("p.json", { tools: {} });
  const server = "console.error(process.pid); process.stdin.resume()";
  const gateway = spawn(process.execPath, [...GATEWAY, "--", process.execPath, "-e", server]);
  const pid = Number(await once(gateway.stderr, "data"));
  gateway.kill("SIGTERM");
  expect(await once(gateway, "exit")).toEqual([0, null]);
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

it("lets a running call finish after SIGTERM", async () => {
  writeJson("p.json", { defaultAction: "allow" });
  const client = new Client({ name: "test", version: "1" });
  await connect(client, ["--grace-period", "30", "--", ...reference("everything")]);
  const { pid } = client.transport;
  const onprogress = ({ progress }) => progress === 1 && process.kill(pid, "SIGTERM");
  const call = { name: "trigger-long-running-operation", arguments: { duration: 0.3, steps: 3 } };
  expect((await client.callTool(call, { onprogress })).content[0].text).toContain("completed");
});

it("sends a URL its headers, filled in from the environment", async () => {
  vi.stubEnv("MCP_TOKEN", "t0ken");
  const keys = [];
  const server = createServer((request, response) => {
    keys.push(request.headers.authorization);
    response.writeHead(403).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });
  await once(server, "listening");
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const stdin = [`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`];
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  const words = ["mcp", "--policy", "policy.yaml", "--header", `Authorization: Bearer \${MCP_TOKEN}`, url];
  const { code, stdout } = await toolsure(words, { stdin });
  expect({ code, keys }).toEqual({ code: 2, keys: ["Bearer t0ken"] });
  expect(JSON.parse(stdout).error.message).toContain("HTTP 403");
});

it.each([
  ["mcp -- server", "--policy"],
  ["mcp --policy policy.yaml", "server"],
  ["mcp --policy policy.yaml --timeout soon -- server", "number of seconds"],
  ["mcp --json --policy none.json -- server", "Could not read none.json"],
  ["mcp --policy policy.yaml --audit none/log.jsonl -- server", "Could not write none/log.jsonl"],
  ["mcp --policy policy.yaml --header A:b -- server", "--header is for a server that has a URL"],
  ["mcp --policy policy.yaml -- no-such-program", "there is no such program"],
])("refuses %s on standard error", async (words, message) => {
  expect(await toolsure(words)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
