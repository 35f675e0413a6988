import { Client, Connection, type WorkflowClientInterceptor } from "@temporalio/client";
import {
  AbortError,
  BudgetExceededError,
  ConfigError,
  ConversationBuffer,
  Guard,
  ProviderError,
  RunConflictError,
  tool,
  UniversalAgent,
} from "toolsure";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { counted, endless, failure, id, soon, tracing, withoutIds } from "../test/probes.ts";
import { calls, resultsOf, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";
import { TemporalAgent } from "./index.ts";

const { serve } = cluster;

describe.concurrent("an approval", () => {
  function gated(approvals = {}) {
    const [deploy, wipe] = [counted("deploy"), counted("wipe")];
    const memory = new ConversationBuffer();
    const tracer = tracing();
    const guard = new Guard({ tools: { "*": { action: "approve" } }, approvals });
    const agent = new UniversalAgent({
      model: scripted(calls("deploy", "wipe")),
      tools: [deploy, wipe],
      guard,
      approve: "pause",
      memory,
      tracer,
    });
    return { agent, deploy, wipe, memory, guard, tracer };
  }

  test("is an update that is validated and spent once, on whichever worker", async () => {
    const { agent, deploy, wipe, guard } = gated();
    const first = await serve(agent, { taskQueue: `${id()} a "queue's" \\ name` });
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

  test.each(["its own", "a sub-agent's"])("of %s call outlasts a worker that can't make the context", async (whose) => {
    const deploy = counted("deploy");
    const own = { model: scripted(calls("deploy")), tools: [deploy] };
    const above = { model: scripted(calls(["agent", { input: "Ship." }])), tools: [new UniversalAgent(own).asTool()] };
    const guard = { tools: { agent: {}, deploy: { action: "approve" } } } as const;
    const context = vi.fn().mockRejectedValueOnce(new Error("db down"));
    const agent = new UniversalAgent({ ...(whose === "its own" ? own : above), guard, approve: "pause" });
    const { remote } = await serve(agent, { context });
    const { runId, pending } = await remote.run("Ship.");
    await expect(remote.resume(runId, { [pending[0]?.id ?? ""]: true })).rejects.toThrow("db down");
    expect(deploy.execute).not.toHaveBeenCalled();
    expect(await remote.resume(runId)).toMatchObject({ status: "done" });
    expect(deploy.execute).toHaveBeenCalledOnce();
  });

  test("expires by the policy, and the run goes on by itself", async () => {
    const { agent, deploy, tracer } = gated({ expiresIn: "1s" });
    const { remote } = await serve(agent);
    const before = Date.now();
    const { runId } = await remote.start("Ship.");
    await soon(async () => expect(await remote.runs.load(runId)).toMatchObject({ status: "done" }));
    // On a busy machine, the pause may be over before a client sees it.
    const pending = tracer.events.flatMap((event) => (event.type === "paused" ? event.pending : []));
    expect(pending[0]?.expiresAt).toBeGreaterThanOrEqual(before + 1000);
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

describe.concurrent("cancelling", () => {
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
    expect((await ended).runId).toBe(runId);
    if (how === "cancel") expect(resultsOf(await ended)).toEqual(told);
    await soon(() => expect(slow.signals[0]?.aborted).toBe(true));
    await soon(async () => expect(await remote.runs.load(runId)).toMatchObject({ status: "cancelled" }));
    expect(resultsOf({ messages: await memory.load() })).toEqual(told);
  });
});

describe("an abort", () => {
  /** A caller that aborts as its first start or update goes out, and closes its connection as soon as it is told. */
  async function abortAndLeave(
    taskQueue: string,
    act: (agent: TemporalAgent, signal: AbortSignal) => Promise<unknown>,
  ) {
    const control = new AbortController();
    const aborting = <T>(request: Promise<T>) => {
      control.abort();
      return request;
    };
    const interceptor: WorkflowClientInterceptor = {
      startWithDetails: (input, next) => aborting(next(input)),
      startUpdate: (input, next) => aborting(next(input)),
    };
    const connection = await Connection.connect({ address: cluster.address });
    const client = new Client({ connection, interceptors: { workflow: [interceptor] } });
    const error = await failure(act(new TemporalAgent({ client, taskQueue, agent: "main" }), control.signal));
    await connection.close();
    return error;
  }

  test.concurrent.each(["new", "paused", "failed"])(
    "has cancelled a %s run when it rejects, though no worker is up",
    async (status) => {
      const pay = counted("pay");
      const agent = new UniversalAgent({
        model: scripted(calls("look"), calls("pay")),
        tools: [counted("look"), pay],
        guard: { tools: { look: {}, pay: status === "paused" ? { action: "approve" } : {} } },
        approve: "pause",
      });
      const { remote, taskQueue, stop } = await serve(agent);
      const runId = id();
      if (status === "failed") await failure(remote.run("Pay.", { runId, maxSteps: 1 }));
      const pending = status === "paused" ? (await remote.run("Pay.", { runId })).pending : [];
      const decisions = Object.fromEntries(pending.map((call) => [call.id, true]));
      await stop();

      const error = await abortAndLeave(taskQueue, (caller, signal) =>
        status === "new"
          ? caller.run("Pay.", { runId, signal })
          : caller.resume(runId, decisions, { maxSteps: 5, signal }),
      );
      expect(error).toMatchObject({ name: "AbortError", runId });
      await serve(agent, { taskQueue });
      await soon(async () => expect(await remote.runs.load(runId)).toMatchObject({ status: "cancelled" }));
      expect(pay.execute).not.toHaveBeenCalled();
    },
  );

  test.concurrent("leaves alone another's run that has the same id", async () => {
    const taskQueue = id();
    const owner = new TemporalAgent({ client: cluster.clientWith(), taskQueue, agent: "main" });
    const { runId } = await owner.start("Mine.");
    const error = await abortAndLeave(taskQueue, (caller, signal) => caller.run("Yours.", { runId, signal }));
    expect(error).toBeInstanceOf(ConfigError);
    await serve(new UniversalAgent({ model: scripted("Done.") }), { taskQueue });
    expect(await owner.resume(runId)).toMatchObject({ status: "done" });
  });

  test("says that the run may be going on if the server does not take the cancel in time", async () => {
    const [control, limit] = [new AbortController(), new AbortController()];
    const silent: WorkflowClientInterceptor = { startWithDetails: () => new Promise(() => control.abort()) };
    const client = new Client({ connection: cluster.clientWith().connection, interceptors: { workflow: [silent] } });
    const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(limit.signal);
    const remote = new TemporalAgent({ client, taskQueue: id(), agent: "main" });
    const ended = failure(remote.run("Go.", { runId: "unheard", signal: control.signal }));
    await soon(() => expect(timeout).toHaveBeenCalledWith(5000));
    timeout.mockRestore();
    limit.abort();
    expect(await ended).toMatchObject({
      code: "temporal_failed",
      runId: "unheard",
      message: expect.stringContaining("may be going on"),
    });
  });
});

test("any number of callers can wait for one run", async () => {
  const slow = endless("slow");
  const { remote } = await serve(new UniversalAgent({ model: scripted(calls("slow")), tools: [slow.tool] }));
  const { runId } = await remote.start("Go.");
  const waiting = Array.from({ length: 30 }, () => failure(remote.resume(runId)));
  await soon(() => expect(slow.signals).toHaveLength(1));
  await remote.cancel(runId);
  expect((await Promise.all(waiting)).map(({ code }) => code)).toEqual(Array(30).fill("aborted"));
  const events = (await cluster.histories(runId)).flatMap((history) => history.events);
  expect(events.filter((event) => event.workflowExecutionUpdateAcceptedEventAttributes)).toHaveLength(1);
});

describe.concurrent("a tool", () => {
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

  test("is said not to have run if its context can't be made, and the call beside it ends", async () => {
    const pay = counted("pay");
    const context = vi.fn().mockRejectedValueOnce(new Error("db down")).mockRejectedValueOnce(new Error("db down"));
    const agent = new UniversalAgent({ model: scripted(calls("pay", "pay", "pay")), tools: [pay] });
    const { remote } = await serve(agent, { context });
    const error = await failure(remote.run("Pay."));
    expect(error).toMatchObject({ code: "run_failed", message: expect.stringContaining("db down") });
    const result = await remote.resume(error.runId);
    expect(resultsOf(result).sort()).toEqual([...Array(2).fill(expect.stringContaining("did not run")), "pay ran"]);
    expect([pay.execute.mock.calls.length, result.usage.toolCalls]).toEqual([1, 1]);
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

describe.concurrent("a sub-agent", () => {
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
      timeoutMs: 5000,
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
      expect.stringContaining("timed out after 5000 ms"),
      '"bad" failed: no key',
    ]);
    // On a busy machine, the time may be up before the tool begins.
    await soon(() => expect(slow.signals.filter(({ aborted }) => !aborted)).toEqual([]));
  });
});

test("a tool's needsApproval gets the run's context", async () => {
  const pay = tool({ name: "pay", needsApproval: (_, context) => context?.isGuest === true, execute: () => "paid" });
  const agent = new UniversalAgent({ model: scripted(calls("pay")), tools: [pay], approve: "pause" });
  const { remote } = await serve(agent, { context: ({ principal }) => ({ isGuest: principal === "guest" }) });
  expect(resultsOf(await remote.run("Pay.", { principal: "ada" }))).toEqual(["paid"]);
  const { runId, pending } = await remote.run("Pay.", { principal: "guest" });
  expect(resultsOf(await remote.resume(runId, { [pending[0].id]: true }))).toEqual(["paid"]);
});
