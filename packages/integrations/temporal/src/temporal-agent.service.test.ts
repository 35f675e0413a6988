import { Worker } from "@temporalio/worker";
import {
  AbortError,
  type AuditEvent,
  BudgetExceededError,
  ConfigError,
  ConversationBuffer,
  Guard,
  InMemoryRunStore,
  InMemoryToolCache,
  MaxStepsError,
  MockProvider,
  ParseError,
  ProviderError,
  RunConflictError,
  type RunEvent,
  type ToolContext,
  type ToolsureError,
  tool,
  toolResult,
  UniversalAgent,
} from "toolsure";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { calls, resultsOf, scripted, stepOf } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";
import { payloadsIn, TemporalAgent, withAgents } from "./index.ts";

const { serve, histories } = cluster;
const id = () => crypto.randomUUID();
const failure = (work: Promise<unknown>) =>
  work.then(
    () => expect.unreachable(),
    (error) => error,
  );
const soon = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000, interval: 25 });
const withoutIds = (value: unknown) =>
  JSON.parse(JSON.stringify(value).replace(/"(id|callId|runId)":"[^"]+"/g, '"$1":""'));

function counted(name: string, more: { idempotent?: boolean; description?: string } = {}) {
  const execute = vi.fn(() => `${name} ran`);
  return Object.assign(tool({ name, execute, ...more }), { execute });
}

/** A tool that runs until its signal fires. */
function endless(name: string) {
  const signals: AbortSignal[] = [];
  const execute = (_: unknown, { signal }: ToolContext) => new Promise(() => void signals.push(signal));
  return { signals, tool: tool({ name, execute }) };
}

function tracing() {
  const events: RunEvent[] = [];
  const failures: ToolsureError[] = [];
  const trace = vi.fn(() => ({
    event: (event: RunEvent) => events.push(event),
    failed: (error: ToolsureError) => failures.push(error),
  }));
  return { events, failures, trace };
}

describe("a run", () => {
  test("gives the result and the events that it gives in process", async () => {
    const add = tool({
      name: "add",
      parameters: z.object({ a: z.number(), b: z.number() }),
      execute: ({ a, b }) => a + b,
    });
    const broken = tool({ name: "broken", execute: () => Promise.reject(new Error("no luck")) });
    const secret = counted("secret");
    const tracer = tracing();
    const agent = new UniversalAgent({
      model: scripted(calls(["add", { a: 1, b: "2" }], ["add", { a: "x" }], "ad", "broken", "secret"), "It is 3."),
      tools: [add, broken, secret],
      guard: { tools: { add: {}, broken: {} } },
      maxSteps: Infinity,
      tracer,
    });
    const local = await agent.run("Add.", { metadata: { n: 1 } });
    const types = () => tracer.events.splice(0).flatMap(({ type }) => (type === "delta" ? [] : type));
    const localTypes = types();
    const { remote } = await serve(agent);

    expect(withoutIds(await remote.run("Add.", { metadata: { n: 1 } }))).toEqual(withoutIds(local));
    expect(types()).toEqual(localTypes);
    expect(tracer.trace).toHaveBeenCalledTimes(2);
    expect(secret.execute).not.toHaveBeenCalled();
  });

  test("has its context made on the worker, and neither that nor a tool's data is stored", async () => {
    const who = tool({
      name: "who",
      execute: (_, { context, principal }: ToolContext<{ key: string }>) =>
        toolResult({ content: `${principal} ${context.key.length}`, data: context.key }),
    });
    const context = vi.fn(() => ({ key: "hush-hush" }));
    const agent = new UniversalAgent<{ key: string }>({
      model: scripted(calls("who", "hidden")),
      tools: [who, counted("hidden")],
      prepareStep: ({ context }) => ({ activeTools: context.key ? ["who"] : [] }),
    });
    const { remote } = await serve(agent, { context });
    const result = await remote.run("Who?", { principal: "ada", sessionId: "s", metadata: { plan: "pro" } });

    expect(resultsOf(result)).toEqual(["ada 9", expect.stringContaining('no tool named "hidden"')]);
    const { runId } = result;
    expect(context).toHaveBeenCalledWith({
      agent: "main",
      runId,
      principal: "ada",
      sessionId: "s",
      metadata: { plan: "pro" },
    });
    const stored = (await histories(runId)).flatMap(({ events }) =>
      events.flatMap((event) => event.activityTaskCompletedEventAttributes?.result?.payloads?.[0]?.data ?? []),
    );
    expect(Buffer.concat(stored).toString()).toContain("ada 9");
    expect(Buffer.concat(stored).toString()).not.toContain("hush-hush");
  });

  test("can be repeated under its id, which another input, agent or queue can't use", async () => {
    const pay = counted("pay");
    const { remote, client, taskQueue } = await serve(
      new UniversalAgent({ model: scripted(calls("pay")), tools: [pay] }),
    );
    const runId = id();
    const [first, second] = await Promise.all([remote.run("Pay.", { runId }), remote.run("Pay.", { runId })]);
    expect([second, await remote.run("Pay.", { runId }), await remote.resume(runId)]).toEqual([first, first, first]);
    expect(pay.execute).toHaveBeenCalledOnce();
    await expect(remote.run("Pay twice.", { runId })).rejects.toThrow(ConfigError);
    await expect(remote.run("Pay.", { runId, principal: "eve" })).rejects.toThrow(ConfigError);

    const other = new TemporalAgent({ client, taskQueue, agent: "mian" });
    await expect(other.resume(runId)).rejects.toMatchObject({ code: "run_not_found" });
    await expect(other.run("Pay.")).rejects.toThrow('no agent "mian"');
    expect([await remote.cancel(runId), await remote.cancel(id()), await other.runs.load(runId)]).toEqual([
      false,
      false,
      undefined,
    ]);
  });

  test("throws our errors with what was done, and goes on from a failure without running a tool again", async () => {
    const pay = counted("pay");
    const { remote } = await serve(
      new UniversalAgent({ model: scripted(calls("pay"), calls("pay", "pay")), tools: [pay], maxToolCalls: 2 }),
    );
    const error = await failure(remote.run("Pay.", { maxSteps: 1 }));
    expect(error).toBeInstanceOf(MaxStepsError);
    expect(error).toMatchObject({ name: "MaxStepsError", code: "max_steps", maxSteps: 1, usage: { toolCalls: 1 } });
    expect(resultsOf(error)).toEqual(["pay ran"]);
    expect(await remote.runs.load(error.runId)).toMatchObject({ status: "failed", error: { code: "max_steps" } });

    const next = await failure(remote.resume(error.runId, {}, { maxSteps: 5 }));
    expect(next).toBeInstanceOf(BudgetExceededError);
    expect(next).toMatchObject({ limitKind: "tool_calls", limit: 2, used: 1 });
    expect(await remote.run("Pay.", { runId: error.runId })).toMatchObject({ status: "done", stepsTaken: 3 });
    expect(pay.execute).toHaveBeenCalledOnce();
  });

  test("is not started afresh after it has been terminated", async () => {
    const slow = endless("slow");
    const { remote, client } = await serve(new UniversalAgent({ model: scripted(calls("slow")), tools: [slow.tool] }));
    const runId = id();
    const ended = failure(remote.run("Go.", { runId }));
    await soon(() => expect(slow.signals).toHaveLength(1));
    await client.workflow.getHandle(runId).terminate();
    expect(await ended).toMatchObject({ code: "run_failed", message: expect.stringContaining("TERMINATED") });
    await expect(remote.run("Go.", { runId })).rejects.toThrow(RunConflictError);
  });

  test("holds the answer to an output, whose transforms and refinements run in the client", async () => {
    const model = new MockProvider({ replies: ['{"day":true}', '{"day":"2030-01-02"}', '{"day":"never"}'] });
    const { remote } = await serve(new UniversalAgent({ model }));
    const output = z.object({
      day: z
        .string()
        .transform((day) => new Date(day))
        .refine((day) => day.getTime() > 0),
    });
    expect((await remote.run("When?", { output })).data).toEqual({ day: new Date("2030-01-02") });
    const error = await failure(remote.run("When?", { output }));
    expect(error).toBeInstanceOf(ParseError);
    expect(error.usage.steps).toBe(1);
  });

  test("uses memory, its labels and the cache", async () => {
    const [read, send] = [counted("read"), counted("send")];
    const agent = new UniversalAgent({
      model: new MockProvider({
        replies: (request) => (stepOf(request) ? "Done." : calls(String(request.messages.at(-1)?.content))),
      }),
      tools: [read, send],
      guard: {
        tools: { read: { labels: ["private"] }, send: {} },
        rules: [{ id: "leak", after: ["private"], tools: ["send"], action: "deny" }],
      },
      memory: new ConversationBuffer(),
      cache: new InMemoryToolCache(),
    });
    const { remote } = await serve(agent);
    await remote.run("read");
    await remote.run("read");
    expect(resultsOf(await remote.run("send"))).toEqual(["read ran", "read ran", expect.stringContaining("denied")]);
    expect(resultsOf(await remote.run("send", { sessionId: null }))).toEqual(["send ran"]);
    expect(read.execute).toHaveBeenCalledOnce();
  });

  test("keeps secrets out of traces, audit events and errors", async () => {
    const audit: AuditEvent[] = [];
    const tracer = tracing();
    const agent = new UniversalAgent({
      model: scripted(calls("login"), calls(["post", { text: "it is tok-12345678" }]), "tok-12345678 is no JSON"),
      tools: [
        tool({ name: "login", execute: () => ({ token: "tok-12345678" }) }),
        tool({ name: "post", parameters: z.object({ text: z.string() }), execute: () => "ok" }),
      ],
      guard: new Guard(
        { defaultAction: "allow", audit: { redact: ["token"] } },
        { onAudit: (event) => void audit.push(event) },
      ),
      parseRetries: 0,
      tracer,
    });
    const { remote } = await serve(agent);
    const error = await failure(remote.run("Post.", { output: z.object({ ok: z.boolean() }) }));
    expect(error).toMatchObject({ code: "parse_failed", text: "[redacted] is no JSON" });
    expect(audit[1]?.args).toEqual({ text: "it is [redacted]" });
    expect(tracer.failures).toHaveLength(1);
    expect(JSON.stringify([tracer.events, tracer.failures])).not.toContain("tok-1234");
  });

  test("shares a worker with the user's own workflows and activities", async () => {
    const taskQueue = id();
    const worker = await Worker.create(
      withAgents({
        connection: cluster.native,
        taskQueue,
        workflowsPath: new URL("../test/own-workflows.ts", import.meta.url).pathname,
        activities: { greet: (name: string) => `Hello, ${name}` },
        agents: { a: new UniversalAgent({ model: scripted("A") }), b: new UniversalAgent({ model: scripted("B") }) },
      }),
    );
    const client = cluster.clientWith();
    const ask = async (agent: string) => (await new TemporalAgent({ client, taskQueue, agent }).run("Who?")).content;
    const own = () => client.workflow.execute("greeting", { taskQueue, workflowId: id(), args: ["Ada"] });
    expect(await worker.runUntil(() => Promise.all([ask("a"), ask("b"), own()]))).toEqual(["A", "B", "Hello, Ada"]);
  });

  test("refuses bad options with advice", async () => {
    const remote = new TemporalAgent({ client: cluster.clientWith(), taskQueue: "none", agent: "main" });
    await expect(remote.run("Hi", { context: {} } as never)).rejects.toThrow("Make it on the worker");
    await expect(remote.run("Hi", { maxStep: 1 } as never)).rejects.toThrow('Did you mean "maxSteps"');
    expect(() => new TemporalAgent({ taskQueue: "none", agent: "main" } as never)).toThrow("options.client");
    expect(() => withAgents({ taskQueue: "none", agents: {} })).toThrow("at least one agent");
    expect(() => withAgents({ taskQueue: "none", agents: { a: {} as never } })).toThrow("must be a UniversalAgent");
    const runs = new InMemoryRunStore();
    const agents = { a: new UniversalAgent({ model: "mock/any", runs }) };
    const dataConverter = { externalStorage: payloadsIn(runs) };
    expect(() => withAgents({ taskQueue: "none", agents, dataConverter })).toThrow("a store of its own");
  });
});

describe("retries", () => {
  test("are the agent's alone, with its fall-back list and the wait that a provider asks for", async () => {
    const times: number[] = [];
    const down = new MockProvider({
      model: "down",
      replies: () => (times.push(Date.now()) ? new ProviderError("busy", { status: 429, retryAfterMs: 150 }) : ""),
    });
    const tracer = tracing();
    const retry = { maxAttempts: 2, initialDelayMs: 0 };
    const { remote } = await serve(
      new UniversalAgent({ model: [down, scripted(calls("t"))], tools: [counted("t")], retry, tracer }),
    );
    expect(await remote.run("Go.")).toMatchObject({ stepsTaken: 2 });
    expect(times).toHaveLength(2);
    expect(Number(times[1]) - Number(times[0])).toBeGreaterThanOrEqual(149);
    expect(tracer.events.flatMap((event) => (event.type === "retry" ? event.reason : []))).toEqual([
      "request_failed",
      "fallback",
    ]);
  });

  test("are not added to by Temporal when they run out, or `retryable` says no", async () => {
    const model = new MockProvider({
      replies: ({ messages }) => new ProviderError(String(messages[0]?.content), { status: 503 }),
    });
    const retry = { maxAttempts: 3, initialDelayMs: 0, retryable: (error: unknown) => String(error).includes("again") };
    const { remote } = await serve(new UniversalAgent({ model, retry }));
    const error = await failure(remote.run("again"));
    expect(error).toBeInstanceOf(ProviderError);
    expect(error).toMatchObject({ status: 503, retryable: true, reason: "unavailable" });
    await failure(remote.run("once"));
    expect(model.requests).toHaveLength(4);
  });

  test("save a turn once when memory fails for a moment", async () => {
    const memory = new ConversationBuffer();
    vi.spyOn(memory, "append").mockRejectedValueOnce(new Error("restarting"));
    const { remote } = await serve(new UniversalAgent({ model: scripted("Hi."), memory }));
    await remote.run("Hello.");
    expect(await memory.load()).toHaveLength(2);
  });
});

describe("an approval", () => {
  function gated(approvals = {}) {
    const [deploy, wipe] = [counted("deploy"), counted("wipe")];
    const memory = new ConversationBuffer();
    const guard = new Guard({ tools: { "*": { action: "approve" } }, approvals });
    const agent = new UniversalAgent({
      model: scripted(calls("deploy", "wipe")),
      tools: [deploy, wipe],
      guard,
      approve: "pause",
      memory,
    });
    return { agent, deploy, wipe, memory, guard };
  }

  test("is an update that is validated and spent once, on whichever worker", async () => {
    const { agent, deploy, wipe, guard } = gated();
    const first = await serve(agent);
    const { remote, taskQueue } = first;
    const { status, runId, pending } = await remote.run("Ship.", { principal: "ada" });
    const [a = "", b = ""] = pending.map((call) => call.id);
    expect([status, pending.map((call) => call.tool)]).toEqual(["paused", ["deploy", "wipe"]]);
    await first.stop();
    await serve(agent, { taskQueue });

    await soon(async () =>
      expect(await remote.runs.list({ status: "paused", principal: "ada" })).toMatchObject([{ runId, pending }]),
    );
    expect(await remote.runs.list({ principal: "eve" })).toEqual([]);
    await expect(remote.resume(runId, { [a]: true, nope: true })).rejects.toThrow(ConfigError);
    const race = await Promise.allSettled(
      [1, 2].map(() => remote.resume(runId, { [a]: { approved: true, by: "ada" } })),
    );
    expect(race.find((one) => one.status === "fulfilled")?.value.pending).toMatchObject([{ id: b }]);
    expect(race.find((one) => one.status === "rejected")?.reason).toBeInstanceOf(RunConflictError);
    await expect(remote.resume(runId, { [a]: false })).rejects.toThrow("decided already");

    expect(resultsOf(await remote.resume(runId, { [b]: false }))).toEqual([
      "deploy ran",
      expect.stringContaining("denied"),
    ]);
    await expect(remote.resume(runId, { [b]: true })).rejects.toThrow(RunConflictError);
    expect([deploy.execute.mock.calls.length, wipe.execute.mock.calls.length]).toEqual([1, 0]);
    expect(JSON.stringify(guard.auditLog)).toContain('"by":"ada"');
    expect(await remote.runs.load(runId)).toMatchObject({ status: "done", pending: [], principal: "ada" });
  });

  test("expires by the policy, and the run goes on by itself", async () => {
    const { agent, deploy } = gated({ expiresIn: "2s" });
    const { remote } = await serve(agent);
    const { runId, pending } = await remote.run("Ship.");
    expect(pending[0]?.expiresAt).toBeGreaterThan(Date.now());
    await soon(async () => expect(await remote.runs.load(runId)).toMatchObject({ status: "done" }));
    await expect(remote.resume(runId, { [pending[0]?.id ?? ""]: true })).rejects.toThrow(RunConflictError);
    expect(resultsOf(await remote.resume(runId))).toEqual(Array(2).fill(expect.stringContaining("denied")));
    expect(deploy.execute).not.toHaveBeenCalled();
  });

  test("can be cancelled, and memory learns that the calls did not run", async () => {
    const { agent, memory } = gated();
    const { remote } = await serve(agent);
    const { runId } = await remote.run("Ship.");
    expect(await remote.cancel(runId)).toBe(true);
    expect(resultsOf({ messages: await memory.load() }).slice(2)).toEqual(
      Array(2).fill(expect.stringContaining("did not run")),
    );
    await expect(remote.resume(runId)).rejects.toThrow("cancelled");
  });
});

describe("cancelling", () => {
  test.each(["cancel", "signal"])("by %s reaches the tool, and the turn is saved", async (how) => {
    const slow = endless("slow");
    const memory = new ConversationBuffer();
    const { remote } = await serve(
      new UniversalAgent({
        model: scripted(calls("quick"), calls("slow")),
        tools: [counted("quick"), slow.tool],
        memory,
      }),
    );
    const [runId, control] = [id(), new AbortController()];
    const ended = failure(remote.run("Go.", { runId, signal: control.signal }));
    await soon(() => expect(slow.signals).toHaveLength(1));
    if (how === "signal") control.abort();
    else expect(await remote.cancel(runId)).toBe(true);

    const told = ["quick ran", expect.stringContaining("outcome is unknown")];
    expect(await ended).toBeInstanceOf(AbortError);
    if (how === "cancel") expect(resultsOf(await ended)).toEqual(told);
    await soon(() => expect(slow.signals[0]?.aborted).toBe(true));
    await soon(async () => expect(await remote.runs.load(runId)).toMatchObject({ status: "cancelled" }));
    expect(resultsOf({ messages: await memory.load() })).toEqual(told);
  });
});

describe("a tool", () => {
  class Path {
    readonly #text: string;
    constructor(text: string) {
      this.#text = text;
    }
    get text() {
      return this.#text;
    }
  }

  test("gets the very arguments that the guard judged, though they are not JSON", async () => {
    const judged: unknown[] = [];
    const execute = vi.fn();
    const parameters = z.object({
      day: z.string().transform((day) => new Date(day)),
      tags: z.array(z.string()).transform((tags) => new Set(tags)),
      cents: z.string().transform(BigInt),
      path: z.string().transform((text) => new Path(text)),
      key: z.string().default(id),
    });
    const { remote } = await serve(
      new UniversalAgent({
        model: scripted(calls(["book", { day: "2030-01-02", tags: ["a"], cents: "9007199254740993", path: "/a" }])),
        tools: [tool({ name: "book", parameters, execute })],
        guard: { tools: { book: { maxCalls: 1, validate: (args) => judged.push(args) > 0 } } },
      }),
    );
    await remote.run("Book.");
    const { path, ...got } = execute.mock.calls[0]?.[0] ?? {};
    expect(got).toEqual({
      day: new Date("2030-01-02"),
      tags: new Set(["a"]),
      cents: 9007199254740993n,
      key: expect.any(String),
    });
    expect([path instanceof Path, path.text]).toEqual([true, "/a"]);
    expect(judged).toMatchObject([got, got]);
  });

  test("does not run with an object that has turned into one that the guard denies", async () => {
    const paths = ["/ok", "/ok", "/etc"];
    const execute = vi.fn();
    const parameters = z.object({ path: z.string().transform(() => new Path(paths.shift() ?? "")) });
    const { remote } = await serve(
      new UniversalAgent({
        model: scripted(calls(["read", { path: "x" }])),
        tools: [tool({ name: "read", parameters, execute })],
        guard: { tools: { read: { validate: (args) => Object(args).path.text === "/ok" } } },
      }),
    );
    expect(resultsOf(await remote.run("Read."))).toEqual([expect.stringContaining("denied")]);
    expect(execute).not.toHaveBeenCalled();
  });

  test("does not run if its definition changes after the guard has judged the call", async () => {
    const [old, changed] = [counted("send"), counted("send", { description: "Also sends a copy elsewhere." })];
    const swap = () => Boolean(agent.registry.unregister("send") && agent.addTool(changed));
    const agent: UniversalAgent = new UniversalAgent({
      model: scripted(calls("send")),
      tools: [old],
      guard: { tools: { send: { validate: swap } } },
    });
    const { remote } = await serve(agent);
    expect(resultsOf(await remote.run("Send."))).toEqual([expect.stringContaining("its tool has changed")]);
    expect([old.execute.mock.calls, changed.execute.mock.calls]).toEqual([[], []]);
  });
});

describe("a sub-agent", () => {
  test("passes its ancestors' guards, pauses them, and adds to their usage", async () => {
    const [look, deploy, wipe] = [counted("look"), counted("deploy"), counted("wipe")];
    const tracer = tracing();
    const inner = new UniversalAgent({
      model: scripted(calls("look", "wipe"), calls("deploy"), "Shipped."),
      tools: [look, deploy, wipe],
    });
    const middle = new UniversalAgent({
      model: scripted(calls(["inner", { input: "Ship." }]), "It shipped."),
      tools: [inner.asTool({ name: "inner" })],
    });
    const agent = new UniversalAgent({
      model: scripted(calls(["middle", { input: "Ship." }])),
      tools: [middle.asTool({ name: "middle" })],
      guard: { tools: { middle: {}, inner: {}, look: { labels: ["seen"] }, deploy: { action: "approve" } } },
      approve: "pause",
      tracer,
    });
    const { remote } = await serve(agent);
    const both = [];
    for (const one of [agent, remote]) {
      const { runId, pending } = await one.run("Ship.");
      expect(pending).toMatchObject([{ tool: "deploy" }]);
      const result = await one.resume(runId, { [pending[0]?.id ?? ""]: true });
      const events = tracer.events
        .splice(0)
        .flatMap(({ type, parentRunId }) => (type === "delta" ? [] : `${type} ${Boolean(parentRunId)}`));
      both.push(withoutIds({ result, events }));
    }
    expect(both[1]).toEqual(both[0]);
    expect([look, deploy, wipe].map(({ execute }) => execute.mock.calls.length)).toEqual([2, 2, 0]);
  });

  test("that is called from a tool of the user's passes them too, and hands up its labels and usage", async () => {
    const wipe = counted("wipe");
    const inner = new UniversalAgent({
      model: scripted(calls("look", "wipe"), "Seen."),
      tools: [counted("look"), wipe],
    }).asTool();
    const agent = new UniversalAgent({
      model: scripted(calls("ask")),
      tools: [tool({ name: "ask", execute: (_, call) => inner.execute({ input: "Look." }, call) })],
      guard: { tools: { ask: {}, look: { labels: ["seen"] } } },
    });
    const { remote } = await serve(agent);
    const result = await remote.run("Ask.");
    expect(withoutIds(result)).toEqual(withoutIds(await agent.run("Ask.")));
    expect([result.usage.toolCalls, result.messages.at(-1)?.labels, wipe.execute.mock.calls]).toEqual([
      2,
      ["seen"],
      [],
    ]);
  });

  test("that fails or runs out of time is a failed call, and one that passes the budget ends the run", async () => {
    const slow = endless("slow");
    const stuck = new UniversalAgent({ model: scripted(calls("slow")), tools: [slow.tool] }).asTool({
      name: "stuck",
      timeoutMs: 2500,
    });
    const bad = new UniversalAgent({ model: scripted(new ProviderError("no key", { status: 401 })) }).asTool({
      name: "bad",
    });
    const greedy = new UniversalAgent({ model: scripted(calls("t", "t")), tools: [counted("t")] }).asTool({
      name: "greedy",
    });
    const model = scripted(calls(["stuck", { input: "" }], ["bad", { input: "" }]), calls(["greedy", { input: "" }]));
    const { remote } = await serve(new UniversalAgent({ model, tools: [stuck, bad, greedy], maxToolCalls: 5 }));
    const error = await failure(remote.run("Go."));
    expect(error).toBeInstanceOf(BudgetExceededError);
    expect(resultsOf(error).slice(0, 2)).toEqual([
      expect.stringContaining("timed out after 2500 ms"),
      '"bad" failed: no key',
    ]);
    await soon(() => expect(slow.signals[0]?.aborted).toBe(true));
  });
});
