import { MockProvider, ProviderError, tool, UniversalAgent } from "toolsure";
import { describe, expect, test } from "vitest";
import { counted, tracing, withoutIds } from "../test/probes.ts";
import { calls, resultsOf, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";

const { serve } = cluster;
/** The first reply is the front desk's, so a later agent's script begins with a blank. */
const afterHandoff = (...replies) => scripted("", ...replies);
const frontDesk = (billing, options = {}) =>
  new UniversalAgent({
    model: scripted(calls("billing")),
    handoffs: [billing.asHandoff({ name: "billing" })],
    ...options,
  });

describe.concurrent("a handoff", () => {
  test("gives the run to the next agent, with its sub-agents and under both guards, through new histories", async () => {
    const [refund, wire, look] = [counted("refund"), counted("wire"), counted("look")];
    const clerk = new UniversalAgent({ model: scripted(calls("look", "wire"), "Looked."), tools: [look, wire] });
    const model = afterHandoff(calls("refund", "wire", ["agent", { input: "Look." }]), "Refunded.");
    const billing = new UniversalAgent({
      model,
      tools: [refund, wire, clerk.asTool()],
      prepareStep: ({ context }) => ({ system: `Bill ${context.user}.` }),
    });
    const tracer = tracing();
    const agent = frontDesk(billing, {
      guard: { defaultAction: "allow", tools: { wire: { action: "deny" } } },
      tracer,
    });
    const context = () => ({ user: "ada" });
    const { remote } = await serve(agent, { context, continueAsNewAfter: 1 });

    const result = await remote.run("Refund.");
    expect(result).toMatchObject({ content: "Refunded.", handedTo: "billing" });
    expect([refund, wire, look].map(({ execute }) => execute.mock.calls.length)).toEqual([1, 0, 1]);
    expect(model.requests.map(({ system }) => system)).toEqual(Array(2).fill(expect.stringContaining("Bill ada.")));
    expect(tracer.events.filter(({ type }) => type === "handoff")).toMatchObject([{ to: "billing" }]);
    expect(withoutIds(result)).toEqual(withoutIds(await agent.run("Refund.", { context: context() })));
  });

  test("lasts through a pause, and the next agent's stopWhen is asked", async () => {
    const billing = new UniversalAgent({
      model: afterHandoff(calls("sign")),
      tools: [tool({ name: "sign" })],
      stopWhen: ({ calls }) => calls.some(({ name }) => name === "sign"),
    });
    const { remote } = await serve(frontDesk(billing));
    const { runId, pending } = await remote.run("Refund.");
    const result = await remote.resume(runId, { [pending[0].id]: { output: "signed" } });
    expect([result.finishReason, result.handedTo, resultsOf(result).at(-1)]).toEqual([
      "stop_when",
      "billing",
      "signed",
    ]);
  });

  test("begins with the next agent's first model, though the one before had fallen back", async () => {
    const down = new MockProvider({ replies: () => new ProviderError("Down.", { retryable: true }) });
    const billing = new UniversalAgent({ model: [afterHandoff("First."), afterHandoff("Second.")] });
    const { remote } = await serve(frontDesk(billing, { model: [down, scripted(calls("billing"))], retry: false }));
    expect((await remote.run("Refund.")).content).toBe("First.");
  });
});
