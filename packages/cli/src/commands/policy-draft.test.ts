import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { Guard, loadPolicy } from "toolsure";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { inNewFolder, read, toolsure, toolsureJson, writeJson } from "../../test/toolsure.ts";

inNewFolder();

const AGENT = `import { tool, UniversalAgent } from "toolsure";
  const make = (name, keys, more) => tool({
    name,
    parameters: { type: "object", properties: Object.fromEntries(keys.map((key) => [key, { type: "string" }])) },
    execute() { throw new Error("a tool ran"); },
    ...more,
  });
  const helper = new UniversalAgent({ model: "mock/m", tools: [make("fetch_page", ["url"], { readOnly: true })] });
  const tools = [
    make("send_email", ["to", "cc", "body"], { description: "Sends an email. Use it sparingly." }),
    make("delete_file", ["path"], { destructive: true }),
    helper.asTool({ name: "research" }),
  ];`;
const RULES = {
  send_email: { careful: "writes" },
  delete_file: { action: "approve", careful: "writes" },
  research: {},
  fetch_page: { careful: "reads" },
};
const REFERENCE = fileURLToPath(new URL("../../node_modules/@modelcontextprotocol", import.meta.url));
const FILESYSTEM = [process.execPath, `${REFERENCE}/server-filesystem/dist/index.js`, "."];

const uncommented = (yaml) => yaml.replace(/^ {4}# sources:/gm, "    sources:");
const draftJson = async (...words) => JSON.parse((await toolsure(["policy", "draft", "--json", ...words])).stdout);

async function loadSound(yaml) {
  writeFileSync("draft.yaml", yaml);
  expect(await toolsure("policy check --strict draft.yaml")).toMatchObject({
    code: 0,
    stdout: "draft.yaml is valid.\n",
  });
  return loadPolicy("draft.yaml");
}

/** A server on this machine that lists these tools. It keeps each request's method and key. */
async function serve(tools) {
  const seen = [];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(Buffer.concat(await request.toArray()));
    seen.push(`${method} ${request.headers.authorization}`);
    if (id === undefined) return response.writeHead(202).end();
    const hello = {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "s", version: "1" },
    };
    const result = { initialize: hello, "tools/list": { tools } }[method];
    const answer = result ? { result } : { error: { code: -32601, message: "no" } };
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, seen };
}

describe("from an agent file", () => {
  it.each([
    ["options with no model", "export default { tools };", "a.ts"],
    ["a ready-made agent", 'export default new UniversalAgent({ model: "mock/m", tools });', "a.ts"],
    ["a file of tools", "export { tools };", "--tools a.ts"],
  ])("drafts a rule for each tool of %s, and of its sub-agents", async (_, exported, words) => {
    writeFileSync("a.ts", AGENT + exported);
    const { code, stdout, stderr } = await toolsure(`policy draft ${words}`);
    expect([code, stderr]).toEqual([0, "Drafted a policy for 4 tools. Review the draft before you enforce it.\n"]);
    expect(await loadSound(stdout)).toEqual({ defaultAction: "deny", tools: RULES });
    expect(stdout).toContain(`
  # "Sends an email."
  # It does not say whether it writes, so it counts as writing.
  send_email:
    careful: writes
    # Needs a source: to, cc
    # sources: { to: [user], cc: [user] }
`);
    expect((await loadSound(uncommented(stdout))).tools.fetch_page.sources).toEqual({ url: ["user"] });
  });

  it("writes a file, and replaces one only with --force, and never an input", async () => {
    writeFileSync("a.ts", `${AGENT} export default { tools };`);
    expect((await toolsureJson("policy draft a.ts -o policy.yaml")).error.code).toBe("file_exists");
    expect((await toolsure("policy draft a.ts -o a.ts --force")).stderr).toContain("is an input itself");
    const { yaml, policy, tools } = await toolsureJson("policy draft a.ts -o policy.yaml --force");
    expect([read("policy.yaml"), policy.tools, tools[0].needSource]).toEqual([yaml, RULES, ["to", "cc"]]);
    expect(await toolsure("policy draft a.ts -o p.json")).toMatchObject({ code: 0, stdout: "" });
    expect(await loadPolicy("p.json")).toEqual(policy);
    expect((await toolsureJson("policy draft a.ts -o big.yaml --max-bytes 100")).error.code).toBe("too_large");
    expect(existsSync("big.yaml")).toBe(false);
  });

  it.each([
    ["", "Name an agent file"],
    [" node server.js", "goes after --"],
    [" node", "is not a TypeScript or JavaScript file"],
    [" empty.ts", "There is no tool"],
    [" empty.ts --header a:b", "--header is for a server that has a URL"],
    [" http://127.0.0.1/a -- node", "Name one server"],
  ])("policy draft%s is refused", async (words, message) => {
    writeFileSync("empty.ts", "export default { tools: [] };");
    expect(await toolsure(`policy draft${words}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

describe("from an MCP server", () => {
  it("takes the filesystem server's word that a tool only reads only with --trust-hints", async () => {
    writeJson("mcp.json", { mcpServers: { files: { command: FILESYSTEM[0], args: FILESYSTEM.slice(1) } } });
    const wary = await draftJson("--mcp", "mcp.json");
    expect(wary.yaml).toMatch(/claims that it only reads.*\n {2}read_text_file:\n {4}careful: writes/);
    expect((await loadSound(wary.yaml)).tools.write_file).toEqual({ action: "approve", careful: "writes" });
    await loadSound(uncommented(wary.yaml));

    const { tools } = (await draftJson("--trust-hints", "--", ...FILESYSTEM)).policy;
    expect(Object.keys(tools)).toEqual(Object.keys(wary.policy.tools));
    expect([tools.read_text_file, tools.create_directory]).toEqual([{ careful: "reads" }, { careful: "writes" }]);
  }, 60_000);

  it("sends --header to a URL, and calls no tool", async () => {
    const { url, seen } = await serve([{ name: "t", inputSchema: { type: "object" } }]);
    vi.stubEnv("DRAFT_KEY", "k");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { policy } = await draftJson("--header", `Authorization: Bearer \${DRAFT_KEY}`, url);
    expect(policy.tools).toEqual({ t: { careful: "writes" } });
    expect(seen).toContain("tools/list Bearer k");
    expect(seen.join()).not.toContain("tools/call");
  });

  it("keeps a server's names and descriptions as text", async () => {
    const breaks = ["\n", "\r", "\u2028", "\u0085", "\u001b[2J", "\u202e", "\u{e0041}"].map(
      (each) => `a${each}  forged: {}`,
    );
    const odd = [
      "a: b",
      "#a",
      "a #b",
      "<<",
      "__proto__",
      "null",
      "1",
      "- a",
      "&a",
      "!a",
      "a}, b: {",
      'a"b\\',
      "é".repeat(1100),
    ];
    const refused = ["*", "a*", " a", ...breaks];
    const properties = Object.fromEntries([...odd, ...refused].map((key) => [key, { type: "string" }]));
    const inputSchema = { type: "object", properties };
    const { url } = await serve([...odd, ...refused].map((name) => ({ name, description: name, inputSchema })));

    const { code, stdout, stderr } = await toolsure(["policy", "draft", url]);
    expect(code).toBe(0);
    expect(stdout + stderr).not.toMatch(/[^\n -~é…]|^\s*forged/mu);
    expect(stderr).toContain('note: "*" is left out');
    for (const yaml of [stdout, uncommented(stdout)]) {
      const policy = await loadSound(yaml);
      expect(Object.keys(policy.tools).sort()).toEqual([...odd].sort());
      const guard = new Guard(policy);
      expect([...refused, "ab", "forged"].filter((name) => !guard.alwaysDenies(name))).toEqual([]);
    }
  });

  it("drafts a policy that loads when every tool is left out", async () => {
    const { url } = await serve([{ name: "*", inputSchema: { type: "object" } }]);
    expect((await loadSound((await draftJson(url)).yaml)).tools).toEqual({});
  });
});
