import { InMemoryRunStore } from "toolsure";
import { describe, expect, it, vi } from "vitest";
import { heldTool, served } from "../../test/serve.ts";

const YES = { approved: true };

describe.each([
  ["the default store", () => undefined],
  ["a runs store", () => new InMemoryRunStore()],
])("with %s, while an approved call runs", (_, store) => {
  async function whileFirstRuns() {
    const held = heldTool();
    const guard = { tools: { "*": { action: "approve" } } };
    const api = await served({}, { tools: [held.tool], guard, runs: store() });
    const { body } = await api.post("/run", { prompt: 'wait {} refund {"amount":5} refund {"amount":6}' });
    const [wait, ...refunds] = body.pending.map(({ id }) => `/runs/${body.run_id}/approvals/${id}`);
    const first = api.post(wait, YES);
    await vi.waitFor(() => expect(held.started).toBe(1));
    /** Decides a call twice. The refusal of one shows that the other is held. */
    async function decide(call) {
      const both = [api.post(call, YES), api.post(call, YES)];
      expect((await Promise.race(both)).code).toBe(409);
      return { codes: Promise.all(both).then((all) => all.map(({ code }) => code).sort()) };
    }
    return { api, held, first, refunds, decide, runId: body.run_id };
  }

  it("the run's other calls are listed, and each decision on them is carried out once", async () => {
    const { api, held, first, refunds, decide } = await whileFirstRuns();
    expect((await api.get("/approvals")).body.approvals.map(({ args }) => args.amount)).toEqual([5, 6]);
    const later = [await decide(refunds[0]), await decide(refunds[1])];
    held.resolve();
    expect((await first).body.status).toBe("paused");
    for (const { codes } of later) expect(await codes).toEqual([200, 409]);
    expect(api.refunds.map(({ amount }) => amount)).toEqual([5, 6]);
    expect((await api.get("/approvals")).body.approvals).toEqual([]);
  });

  it("a decision that is held runs nothing if the run is cancelled", async () => {
    const { api, refunds, decide, runId } = await whileFirstRuns();
    const { codes } = await decide(refunds[0]);
    await api.post(`/runs/${runId}/cancel`, {});
    expect([await codes, api.refunds]).toEqual([[409, 409], []]);
  });
});
