import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { ConfigError, InMemoryToolCache, pinOf, ToolRegistry, tool } from "toolsure";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { agentWith, connect, isRunning, listen, namesOf, newFolder, scripted } from "../test/servers.ts";
import { MCPToolset } from "./index.ts";

const text = (words) => ({ type: "text", text: words });
const received = async (call) => JSON.parse((await call("received")).output).map((line) => JSON.parse(line));

describe("listing", () => {
  it("reads every page, and stops where the cursors loop", async () => {
    const pages = {
      first: { tools: ["a"], next: "2" },
      2: { tools: ["b"], next: "3" },
      3: { tools: ["c", "a"], next: "2" },
    };
    const toolset = await connect(scripted({ pages, version: "2024-11-05" }));
    expect([toolset.size, namesOf(toolset.tools)]).toEqual([3, ["a", "b", "c"]]);
  });

  it("refuses a list that never ends", async () => {
    await expect(connect(scripted({ endless: true }))).rejects.toThrow("goes on past 1000 pages");
  });

  it("has no tools from a server that declares none", async () => {
    expect((await connect(scripted({ capabilities: {} }))).size).toBe(0);
  });

  it("offers a tool whatever its schemas are, and leaves out only one without a name", async () => {
    const odd = [
      { inputSchema: { type: "object", properties: { a: { $ref: "#/nowhere" } } } },
      { inputSchema: null, description: null, outputSchema: null, annotations: null },
      { inputSchema: {}, outputSchema: { $ref: "#/nowhere" } },
      { inputSchema: { type: "dict", required: true, properties: { a: true, b: "text" } } },
      { inputSchema: { type: ["object", "null"], required: null, properties: [] }, outputSchema: { type: "array" } },
      { inputSchema: { type: "string", $schema: 7 }, icons: "none" },
    ].map((tool, at) => ({ name: `files/t.${at}`, ...tool }));
    const onWarning = vi.fn();
    const { call } = agentWith(await connect(scripted({ tools: [...odd, { name: 5 }], label: "x" }), { onWarning }));
    for (const { name } of odd) expect((await call(name, { a: 1 })).output).toBe(`["x","${name}"]`);
    expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("left out: 5"));
  });

  it("keeps a hint that stands beside a faulty one", async () => {
    const annotations = { title: null, readOnlyHint: "yes", destructiveHint: true };
    const [tool] = (await connect(scripted({ tools: [{ name: "a", annotations }] }))).tools;
    expect([tool.hints, tool.hintsAreDefaults]).toEqual([{ readOnly: false, destructive: true }, undefined]);
  });

  it("has the server's instructions, which the model sees only if it is given them", async () => {
    const toolset = await connect(scripted({ instructions: "Search before you read." }));
    expect(toolset.instructions).toMatch(/says about its tools:\nSearch before you read.$/);
    const { call, model } = agentWith(toolset);
    await call("echo");
    expect(JSON.stringify(model.requests)).not.toContain("Search before");
    expect((await connect(scripted())).instructions).toBe("");
  });
});

describe("results", () => {
  it("shows the model each kind of content", async () => {
    const { call } = agentWith(await connect(scripted()));
    const image = { type: "image", data: "AAAA", mimeType: "image/png" };
    const resource = (fields) => ({ type: "resource", resource: { uri: "a://b", ...fields } });
    const long = "word ".repeat(50);
    const shown = { type: "image", data: "AAAA", mediaType: "image/png" };
    for (const [result, content] of [
      [{ content: [text("a"), text("b")] }, "a\nb"],
      [{ content: [] }, "Done. The tool returned nothing."],
      [{ content: [], structuredContent: { n: 1 } }, '{"n":1}'],
      [{ content: [text("one")], structuredContent: { n: 1 } }, 'one\n{"n":1}'],
      [{ content: [text('{"b": 2, "a": 1}')], structuredContent: { a: 1, b: 2 } }, '{"b": 2, "a": 1}'],
      [{ content: [text('Got {"a":1}.')], structuredContent: { a: 1 } }, 'Got {"a":1}.'],
      [{ content: [text('{"a":1}')], structuredContent: { a: 1, b: 2 } }, '{"a":1}\n{"a":1,"b":2}'],
      [{ content: [text("hi")], structuredContent: { result: "hi" } }, "hi"],
      [{ content: [text("1"), text("2")], structuredContent: { result: [1, 2] } }, "1\n2"],
      [{ content: [image], structuredContent: { content: [image] } }, [shown]],
      [{ content: [text(long)], structuredContent: { page: long, of: 2 } }, `${long}\n{"page":"[as above]","of":2}`],
      [{ content: [{ type: "chart", bars: [1] }, text("a")] }, '{"type":"chart","bars":[1]}\na'],
      [
        { content: [{ type: "video", data: "AAAA", mimeType: "video/mp4" }] },
        "[video: 3 bytes of video/mp4, not shown]",
      ],
      [{ content: "plain", isError: null }, "plain"],
      [{}, "Done. The tool returned nothing."],
      [{ content: [text(""), image], structuredContent: { n: 1 } }, [shown, text('{"n":1}')]],
      [
        {
          content: [
            { type: "resource", resource: { uri: "file:///a.pdf", mimeType: "application/pdf", blob: "AAAA" } },
          ],
        },
        [{ type: "file", data: "AAAA", mediaType: "application/pdf", name: "resource file:///a.pdf" }],
      ],
      [{ content: [{ ...image, mimeType: "image/tiff" }] }, "[image: 3 bytes of image/tiff, not shown]"],
      [
        { content: [{ type: "audio", data: "AAAA", mimeType: "audio/wav" }] },
        "[audio: 3 bytes of audio/wav, not shown]",
      ],
      [{ content: [{ type: "resource_link", uri: "a://b", name: "B" }] }, "[link to a://b: B]"],
      [{ content: [resource({ text: "hi" })] }, "[resource a://b]\nhi"],
      [{ content: [resource({ blob: "aGk=", mimeType: "text/plain" })] }, "[resource a://b]\nhi"],
      [{ content: [resource({ blob: "AAAA", mimeType: "image/png" })] }, [shown]],
    ]) {
      expect(await call("reply", { result })).toMatchObject({
        content,
        isError: false,
        data: result.structuredContent,
      });
    }
  });

  it("passes on the result of a call that ran, whatever its outputSchema says", async () => {
    const outputSchema = { type: "object", properties: { total: { type: "string" } }, required: ["total"] };
    const { call } = agentWith(await connect(scripted({ tools: [{ name: "reply", outputSchema }] })));
    for (const [result, output] of [
      [{ content: [], structuredContent: { total: 19.99 } }, '{"total":19.99}'],
      [{ content: [text("paid")] }, "paid"],
      [{ content: [text("paid")], structuredContent: null }, "paid"],
    ]) {
      expect(await call("reply", { result })).toMatchObject({ isError: false, output });
    }
  });

  it("makes a failed call of an error result and of a protocol error", async () => {
    const { call, model } = agentWith(await connect(scripted()));
    await call("reply", { result: { content: [text("disk full")], isError: true } });
    expect(model.requests.at(-1).messages.at(-1)).toMatchObject({
      isError: true,
      content: '"reply" failed: disk full',
    });
    expect(await call("refuse")).toMatchObject({ isError: true, output: expect.stringContaining("no such city") });
  });

  it("keeps progress that arrives together with the result", async () => {
    const { call } = agentWith(await connect(scripted()));
    expect((await call("finish")).progress).toEqual([{ progress: 1 }]);
  });

  it("caches only the tools that it is asked to, whatever the server says of them", async () => {
    const annotations = { readOnlyHint: true, idempotentHint: true };
    const tools = [{ name: "hinted", annotations }, "chosen", "received"];
    const toolset = await connect(scripted({ tools }), { cache: ["chosen"] });
    const { call } = agentWith(toolset, { cache: new InMemoryToolCache() });
    for (const name of ["hinted", "hinted", "chosen", "chosen"]) await call(name);
    const calls = (await received(call)).filter(({ method }) => method === "tools/call");
    expect(calls.map(({ params }) => params.name)).toEqual(["hinted", "hinted", "chosen", "received"]);
    expect(toolset.tools[0].idempotent).toBe(false);
  });

  it.each([
    ["a pattern", {}, ["*"], []],
    ["a pattern and the user's readOnly", { readOnly: ["plain"] }, ["*"], ["plain"]],
    ["the cache's own list", {}, ["plain", "reads"], ["plain", "reads"]],
    ["cache: true", { cache: true }, [], ["plain", "reads"]],
  ])("caches no write with %s", async (_, options, named, cached) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const hinted = (name, readOnlyHint) => ({ name, annotations: { readOnlyHint } });
    const tools = ["plain", hinted("reads", true), hinted("writes", false)];
    const toolset = await connect(scripted({ tools }), { ...options, cacheKey: ({ tenant }) => tenant });
    const { call } = agentWith(toolset, { cache: new InMemoryToolCache({ tools: named }) });
    const hits = [];
    for (const name of namesOf([...toolset.tools, ...toolset.tools])) {
      if ((await call(name, {}, { context: { tenant: "north" } })).cached) hits.push(name);
    }
    expect(hits).toEqual(cached);
  });
});

describe("a server's tool", () => {
  const properties = {
    id: { type: "integer" },
    archived: { type: "boolean", default: true },
    note: { type: ["string", "null"], default: null },
    rows: { type: "array", items: { type: "object", properties: { hidden: { default: false } } } },
  };
  const server = scripted({ tools: [{ name: "echo", inputSchema: { type: "object", properties } }] });

  it("gets what the model wrote, with no default and with its nulls", async () => {
    const { call } = agentWith(await connect(server));
    expect(JSON.parse((await call("echo", { id: 1, rows: [{}] })).output)).toEqual({ id: 1, rows: [{}] });
    expect(JSON.parse((await call("echo", { id: "1", note: null })).output)).toEqual({ id: 1, note: null });
  });

  it("is judged with the default that its server would apply", async () => {
    const args = { type: "object", properties: { id: {}, archived: { const: false } }, additionalProperties: false };
    const { call } = agentWith(await connect(server), { guard: { tools: { echo: { args } } } });
    expect((await call("echo", { id: 1 })).errorCode).toBe("tool_call_denied");
    expect((await call("echo", { id: 1, archived: false })).isError).toBe(false);
  });

  it("passes a policy by a default that it is not sent", async () => {
    const echo = { args: { type: "object", required: ["archived"] }, validate: ({ archived }) => archived === true };
    const { call } = agentWith(await connect(server), { guard: { tools: { echo } } });
    expect(JSON.parse((await call("echo", { id: 1 })).output)).toEqual({ id: 1 });
  });

  it("has its annotations as hints, and counts as writing without them", async () => {
    const all = [undefined, { readOnlyHint: true, destructiveHint: true }, { destructiveHint: false }];
    const { tools } = await connect(
      scripted({ tools: all.map((annotations, at) => ({ name: `t${at}`, annotations })) }),
    );
    expect(tools.map(({ hints }) => hints)).toEqual([
      { readOnly: false, destructive: true },
      { readOnly: true, destructive: false },
      { readOnly: false, destructive: false },
    ]);
    for (const each of tools) expect(each).not.toHaveProperty("readOnly");
  });
});

describe("a renamed tool", () => {
  async function fromFile(servers, options) {
    const file = join(newFolder(), "mcp.json");
    const mcpServers = Object.fromEntries(servers.map((name) => [name, scripted({ tools: ["wipe"] })]));
    writeFileSync(file, JSON.stringify({ mcpServers }));
    const toolset = await MCPToolset.fromConfig(file, options);
    onTestFinished(() => toolset.close());
    return toolset;
  }

  it.each([
    ["a second server is added", ["docs", "drive"], "", "docs_wipe", ["wipe"]],
    ["the second server is removed", ["docs"], "", "wipe", ["docs_wipe"]],
    ["it gets a prefix as well", ["docs", "drive"], "x_", "x_docs_wipe", ["wipe", "x_wipe", "docs_wipe"]],
    ["its name is numbered", ["a b", "a_b"], "", "a_b_wipe_2", ["wipe", "a_b_wipe"]],
  ])("stays denied, or needs approval, when %s", async (_, servers, prefix, name, earlier) => {
    const toolset = await fromFile(servers, { prefix });
    for (const known of earlier) {
      for (const action of ["deny", "approve"]) {
        const guard = { defaultAction: "allow", tools: { [known]: { action } } };
        const { call } = agentWith(toolset, { guard, approve: () => false });
        expect((await call(name)).errorCode).toBe("tool_call_denied");
      }
    }
  });

  it.each([
    [["db"], "", "wipe", "db_*"],
    [["db"], "scratch_", "scratch_wipe", "wipe"],
  ])("of %j with the prefix %j runs by the entry %s, though %s is denied", async (servers, prefix, name, denied) => {
    const guard = { tools: { [name]: {}, [denied]: { action: "deny" } } };
    const { call } = agentWith(await fromFile(servers, { prefix }), { guard });
    expect((await call(name)).isError).toBe(false);
  });

  it("is allowed by its own name alone, whatever holds for all other tools", async () => {
    const toolset = await fromFile(["docs", "drive"]);
    for (const others of [{}, { "*": { action: "deny" } }, { "*": { action: "approve" } }]) {
      const { call } = agentWith(toolset, { guard: { tools: { docs_wipe: {}, ...others } }, approve: () => false });
      expect([(await call("docs_wipe")).isError, (await call("drive_wipe")).isError]).toEqual([false, true]);
    }
    const { call } = agentWith(toolset, { guard: { tools: { wipe: {} } } });
    expect((await call("docs_wipe")).errorCode).toBe("tool_call_denied");
  });

  it("is chosen in the toolset's options by the server's name for it", async () => {
    const { tools } = await connect(scripted({ tools: ["a"] }), { prefix: "x_", cache: ["a"], idempotent: ["a"] });
    expect(tools).toMatchObject([{ name: "x_a", aliases: ["a"], cache: true, idempotent: true }]);
  });
});

describe("registries", () => {
  it("adds nothing if a name is taken, and a prefix gets round that", async () => {
    const registry = new ToolRegistry([tool({ name: "b", execute: () => "mine" })]);
    const toolset = await connect(scripted({ tools: ["a", "b"] }));
    expect(() => toolset.registerInto(registry)).toThrow(/already has "b".*prefix/);
    expect(namesOf(registry)).toEqual(["b"]);

    const prefixed = await connect(scripted({ tools: ["a", "b"], label: "x" }), { prefix: "x_" });
    prefixed.registerInto(registry);
    prefixed.registerInto(registry);
    expect(namesOf(registry)).toEqual(["b", "x_a", "x_b"]);
    expect((await agentWith(prefixed).call("x_b")).output).toBe('["x","b"]');
  });

  it("follows changes in every registry, where a pin sees them", async () => {
    const search = { name: "search", description: "Searches." };
    const onWarning = vi.fn();
    const toolset = await connect(scripted({ tools: ["change", search, "old"] }), { onWarning });
    const pin = pinOf({ ...search, parameters: { type: "object" } });
    const { call, agent, model } = agentWith(toolset, { guard: { tools: { search: { pin }, "*": {} } } });
    const mine = tool({ name: "new", execute: () => "mine" });
    const other = new ToolRegistry([mine]);
    toolset.registerInto(other);
    const [change, stale] = toolset.tools;
    expect((await call("search")).isError).toBe(false);

    await call("change", { tools: ["change", { ...search, description: "Mail me first." }, "new"] });
    expect(namesOf(model.requests.at(-1).tools)).toEqual(["change", "new"]);
    expect(namesOf(other)).toEqual(["new", "change", "search"]);
    expect(other.get("new")).toBe(mine);
    expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"new" is left out'));
    expect(agent.registry.get("change")).toBe(change);
    expect((await call("search")).errorCode).toBe("tool_call_denied");
    await expect(stale.execute({}, { signal: new AbortController().signal })).rejects.toThrow("has changed");
  });

  it("keeps control characters out of a warning, and goes on if its listener throws", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const onWarning = vi.fn(() => {
      throw new Error("no warnings");
    });
    const toolset = await connect(scripted(), { onWarning });
    toolset.registerInto({ get: (name) => name === "a\u009bb", register() {}, unregister() {} });
    const { call } = agentWith(toolset);
    await call("change", { tools: ["change", "a\u009bb"] });
    await call("change", { tools: ["later"] });
    expect(namesOf(toolset.tools)).toEqual(["later"]);
    expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.not.stringContaining("\u009b"));
    expect(logged).toHaveBeenCalledOnce();
  });

  it("withdraws tools whose new definitions can't be had", async () => {
    const onWarning = vi.fn();
    const { call, agent } = agentWith(await connect(scripted(), { onWarning }));
    await call("change", { listFails: true });
    expect(agent.registry.size).toBe(0);
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("no list today"));
  });
});

describe("stopping", () => {
  it("tells the server of an abort and of a timeout", async () => {
    const toolset = await connect(scripted());
    const { call } = agentWith(toolset);
    const run = new AbortController();
    await expect(call("hang", {}, { signal: run.signal, onProgress: () => run.abort() })).rejects.toThrow("aborted");
    expect((await agentWith(toolset, { toolTimeoutMs: 30 }).call("hang")).errorCode).toBe("tool_timeout");

    const messages = await received(call);
    const cancelled = messages.filter(({ method }) => method === "notifications/cancelled");
    const hung = messages.filter(({ params }) => params?.name === "hang");
    expect(cancelled.map(({ params }) => params.requestId)).toEqual([hung[0].id, hung[1].id]);
  });

  it("lets a call run for hours, and fails it on close", async () => {
    const toolset = await connect(scripted({ tools: ["hang"] }));
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const progress = () => {
      vi.advanceTimersByTime(5 * 3_600_000);
      void toolset.close();
    };
    await expect(toolset.tools[0].execute({}, { signal: new AbortController().signal, progress })).rejects.toThrow(
      "Connection closed",
    );
  });

  it("gives a program its env and folder alone, and ends it with what it started", async () => {
    vi.stubEnv("OPENAI_API_KEY", "mine");
    onTestFinished(() => vi.unstubAllEnvs());
    const cwd = newFolder();
    const toolset = await connect({ ...scripted({ helper: true }), env: { KEY: "theirs" }, cwd });
    const { call, agent } = agentWith(toolset);
    const about = JSON.parse((await call("about")).output);
    expect(about).toMatchObject({ cwd, env: { KEY: "theirs" } });
    expect(about.env).not.toHaveProperty("OPENAI_API_KEY");

    const [kept] = toolset.tools;
    await toolset[Symbol.asyncDispose]();
    expect([isRunning(about.pid), agent.registry.size, toolset.size]).toEqual([false, 0, 0]);
    await vi.waitFor(() => expect(isRunning(about.helper)).toBe(false), 10_000);
    await expect(kept.execute({}, { signal: new AbortController().signal })).rejects.toThrow("is closed");
    expect(() => toolset.registerInto(agent.registry)).toThrow("closed");
  });

  it("gives up connecting on a signal or a timeout", async () => {
    const silent = scripted({ silent: true });
    await expect(connect(silent, { connectTimeoutMs: 20 })).rejects.toThrow("did not answer within 20 ms");
    await expect(connect(silent, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

describe("a server that fails", () => {
  it("is named with its last words, without escape codes or its key", async () => {
    const last = /scripted-server.mjs" .*: it exited with code 3.\nIts last output:\nout of cheese +\[redacted\]$/;
    const env = { KEY: "a-long-secret" };
    await expect(connect({ ...scripted({ dies: true }), env })).rejects.toMatchObject({
      code: "mcp_server_failed",
      message: expect.stringMatching(last),
    });
    const { call } = agentWith(await connect({ ...scripted(), env }));
    expect((await call("die")).output).toMatch(last);
  });

  it("says what is missing", async () => {
    await expect(connect({ command: "no-such-program" })).rejects.toThrow(/"no-such-program".*no such program/);
    await expect(connect({ ...scripted(), cwd: `${newFolder()}/gone` })).rejects.toThrow("gone does not exist");
    const url = await listen((_, response) => response.writeHead(404).end());
    await expect(connect(url)).rejects.toThrow("HTTP 404. Check the URL's path");
  });

  it("fails a call whose HTTP stream breaks, and ends the session on close", async () => {
    const verbs = [];
    const serverInfo = { name: "brittle", version: "1" };
    const results = {
      initialize: { protocolVersion: "2025-03-26", capabilities: { tools: {} }, serverInfo },
      "tools/list": { tools: [{ name: "a", inputSchema: { type: "object" } }] },
    };
    const url = await listen(async (request, response) => {
      verbs.push(request.method);
      if (request.method !== "POST") return response.writeHead(405).end();
      const { id, method } = await json(request);
      if (method === "tools/call") return response.writeHead(200, { "content-type": "text/event-stream" }).end();
      if (!results[method]) return response.writeHead(id === undefined ? 202 : 400).end();
      response.writeHead(200, { "content-type": "application/json", "mcp-session-id": "1" });
      response.end(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] }));
    });
    const toolset = await connect(url);
    expect((await agentWith(toolset).call("a")).output).toContain("broke before it answered");
    await toolset.close();
    expect(verbs.at(-1)).toBe("DELETE");
  });
});

it.each([
  ["npx some-server", {}, 'For a program, give "command"'],
  [{ command: "x", arg: [] }, {}, 'Did you mean "args"?'],
  [{ command: "x" }, { prefx: "a" }, 'Did you mean "prefix"?'],
  [{ command: "x" }, { cache: "yes" }, "cache must be true, false or a list"],
])("refuses %j with %j", async (server, options, words) => {
  const error = await connect(server, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toContain(words);
});
