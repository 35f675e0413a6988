import { MockProvider, tool, UniversalAgent } from "toolsure";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { byHeader, served } from "../../test/serve.ts";

const tools = [tool({ name: "locate" }), tool({ name: "verify" })];
const STAFF = { authenticate: byHeader, authorize: ({ principal }) => principal === "staff" };
const OSLO = { output: "Oslo" };

async function pause({ post }, prompt = "locate {}") {
  const { body } = await post("/run", { prompt });
  const [call, second] = body.pending.map(({ id }) => `/runs/${body.run_id}/approvals/${id}`);
  return { body, call, second };
}

describe("a call that waits for its result", () => {
  it.each([
    [{ output: { city: "Oslo" } }, 'Result: {"city":"Oslo"}'],
    [{ output: null }, "Result: null"],
    [
      { output: [{ type: "image", url: "http://127.0.0.1/a.png" }] },
      'Result: [{"type":"image","url":"http://127.0.0.1/a.png"}]',
    ],
    [{ error: "No GPS." }, "Result: none"],
  ])("takes %j from the run's own user, once", async (answer, content) => {
    const ann = (await served(STAFF, { tools })).as("ann");
    const { body, call } = await pause(ann);
    expect(body).toMatchObject({ status: "paused", pending: [{ kind: "result", tool: "locate", args: {} }] });
    expect((await ann.post(call, answer)).body).toMatchObject({ status: "done", content });
    expect(await ann.post(call, answer)).toMatchObject({ code: 409, body: { error: { code: "not_pending" } } });
  });

  it("is not for staff or another user to see or answer, and is no approval to be listed", async () => {
    const api = await served(STAFF, { tools });
    const { call } = await pause(api.as("ann"));
    for (const other of [api.as("staff"), api.as("bob")]) {
      expect((await other.post(call, OSLO)).code).toBe(404);
      expect((await other.get("/approvals?kind=result")).body.approvals).toEqual([]);
    }
    expect((await api.as("ann").get("/approvals")).body.approvals).toEqual([]);
    expect((await api.as("ann").get("/approvals?kind=result")).body.approvals).toMatchObject([{ can_decide: true }]);
  });

  it("is answered by whom authorizeResult admits, who gets nothing of the conversation", async () => {
    const authorizeResult = ({ principal, owner, tool }) => principal === (tool === "verify" ? "staff" : owner);
    const api = await served({ ...STAFF, authorizeResult }, { tools });
    const { body, call } = await pause(api.as("ann"), "verify {}");
    expect((await api.as("ann").post(call, { output: true })).code).toBe(403);
    expect((await api.as("staff").get("/approvals?kind=result")).body.approvals).toMatchObject([{ tool: "verify" }]);
    expect((await api.as("staff").post(call, { output: true })).body).toEqual({ run_id: body.run_id, status: "done" });
  });

  it("on an open router, is answered by the client that was told its id, unless the run has a principal", async () => {
    const api = await served({ trustAllCallers: false }, { tools });
    const { body, call, second } = await pause(api, 'locate {} refund {"amount":5}');
    expect((await api.get(`/runs/${body.run_id}`)).body.pending).toBeUndefined();
    expect((await api.post(second, OSLO)).code).toBe(403);
    expect((await api.post(call, OSLO)).body.pending).toMatchObject([{ tool: "refund" }]);
    const { runId, pending } = await api.agent.run("locate {}", { principal: "ann" });
    expect((await api.post(`/runs/${runId}/approvals/${pending[0].id}`, OSLO)).code).toBe(404);
    expect(api.refunds).toEqual([]);
  });

  it("gets an approval from staff first, and neither stands in for the other", async () => {
    const api = await served(STAFF, { tools, guard: { tools: { locate: { action: "approve" } } } });
    const [ann, staff] = [api.as("ann"), api.as("staff")];
    const { call } = await pause(ann);
    const codes = async (...tries) =>
      (await Promise.all(tries.map(([who, body]) => who.post(call, body)))).map(({ code }) => code);
    expect(await codes([ann, OSLO], [staff, OSLO], [ann, { ...OSLO, approved: true }])).toEqual([403, 400, 400]);
    expect((await staff.post(call, { approved: true })).body.status).toBe("paused");
    expect(await codes([ann, { approved: true }], [ann, { ...OSLO, error: "x" }], [ann, { error: 1 }])).toEqual([
      400, 400, 400,
    ]);
    const events = await ann.stream(call, OSLO, { headers: { Accept: "text/event-stream" } });
    expect(events.at(-1)).toMatchObject({ type: "done", content: "Result: Oslo" });
    expect(JSON.stringify(events)).not.toContain("staff");
  });
});

it("tells the model why a person refused, and the client neither that nor who it was", async () => {
  const api = await served({}, { approve: () => ({ approved: false, by: "Maria", reason: "Likely fraud." }) });
  const events = await api.stream("/stream", { prompt: 'refund {"amount":5}' });
  expect(events.find(({ type }) => type === "tool_result").output).toMatch(/was denied.*without it\.$/);
  expect(JSON.stringify(events)).not.toMatch(/Maria|fraud/);
  expect(api.agent.model.requests[1].messages.at(-1).content).toContain("Likely fraud.");
});

it.each(["model", "system", "settings", "tokenBudget", "cost_budget"])("a client can't set %s", async (name) => {
  const api = await served({}, { tools });
  const { call } = await pause(api);
  const answers = [await api.post("/run", { prompt: "Hi", [name]: 1 }), await api.post(call, { ...OSLO, [name]: 1 })];
  expect(answers).toMatchObject([{ code: 400 }, { code: 400 }]);
});

it("streams a handoff, and gives where the run went and what it cost, as the OpenAPI document says", async () => {
  const next = new UniversalAgent({
    model: new MockProvider({ replies: [{ toolCalls: [{ name: "locate" }] }] }),
    tools,
  });
  const api = await served({}, { handoffs: [next.asHandoff({ name: "billing" })], prices: () => 0.25 });
  const events = await api.stream("/stream", { prompt: "billing {}" });
  expect(events).toContainEqual({ type: "handoff", to: "billing" });
  expect(events.at(-1)).toMatchObject({ handed_to: "billing", usage: { cost: 0.5 }, pending: [{ kind: "result" }] });
  const { Event, Decision } = (await api.get("/openapi.json")).body.components.schemas;
  for (const event of events) z.fromJSONSchema(Event).parse(event);
  expect(Decision.anyOf.map(({ required }) => required)).toEqual([["approved"], ["output"], ["error"]]);
});

it("streams a call's arguments, hosted tools and sources, without what the policy redacts", async () => {
  const source = { url: "https://example.com/a", title: "A" };
  const hostedTools = [{ id: "h", name: "web_search", input: { query: "open sesame" } }];
  const replies = [
    { hostedTools, sources: [source], toolCalls: [{ name: "search", args: { query: "open sesame" } }] },
    "Done.",
  ];
  const eventsUnder = async (audit) => {
    const model = new MockProvider({ replies, chunkSize: 4 });
    const api = await served({}, { model, guard: { defaultAction: "allow", audit } });
    const events = await api.stream("/stream", { prompt: "Hi" });
    const schema = z.fromJSONSchema((await api.get("/openapi.json")).body.components.schemas.Event);
    return events.map((event) => schema.parse(event));
  };
  const written = (events) => events.map(({ args_text = "" }) => args_text).join("");
  const plain = await eventsUnder({});
  expect(written(plain)).toBe('{"query":"open sesame"}');
  expect(plain).toContainEqual({ type: "source", ...source });
  expect(plain).toContainEqual({
    type: "hosted_tool",
    tool: "web_search",
    id: "h",
    status: "done",
    input: { query: "open sesame" },
  });
  const masked = await eventsUnder({ redact: ["query"] });
  expect(written(masked) + JSON.stringify(masked)).not.toContain("sesame");
});
