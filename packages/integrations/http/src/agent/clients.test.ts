import { setImmediate } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { byHeader, eventsOf, heldTool, served } from "../../test/serve.ts";

const WAIT = { prompt: "wait {}" };
const until = (check) => vi.waitUntil(check, { timeout: 10_000, interval: 5 });
const post = (body) => ({
  method: "POST",
  body: JSON.stringify(body),
  headers: { "Content-Type": "application/json" },
});

afterEach(() => void vi.useRealTimers());

/** A model that talks until it is stopped, and counts what it has said. */
function chatterbox() {
  const model = { specVersion: 1, name: "mock", model: "endless", said: 0, stopped: false };
  model.capabilities = () => ({ nativeTools: true, constrainedDecoding: false });
  model.stream = async function* () {
    try {
      for (;;) yield { type: "text", text: `${++model.said} `.repeat(2000) };
    } finally {
      model.stopped = true;
    }
  };
  return model;
}

it.each(["/run", "/stream"])("a client that drops %s aborts its run, and frees its place", async (path) => {
  const held = heldTool();
  const api = await served({ maxConcurrentRuns: 1 }, { tools: [held.tool] });
  const client = new AbortController();
  api.send(path, WAIT, { signal: client.signal }).catch(() => {});
  await until(() => held.started);
  const refused = await api.send(path, WAIT);
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "1"]);

  client.abort();
  await until(() => held.aborted);
  expect(await api.post("/run", { prompt: "Hi" })).toMatchObject({ code: 200 });
  expect([await api.agent.runs.list(), api.errors]).toEqual([[], []]);
});

it('with onDisconnect "continue" the run ends all the same, and its result can be fetched', async () => {
  const held = heldTool();
  const api = await served({ onDisconnect: "continue" }, { tools: [held.tool] });
  const client = new AbortController();
  const response = await api.send("/stream", WAIT, { signal: client.signal });
  const run = `/runs/${response.headers.get("X-Run-Id")}`;
  await until(() => held.started);
  client.abort();
  expect((await api.get(run)).body.status).toBe("running");

  held.resolve();
  await until(async () => (await api.get(run)).body.status === "done");
  expect((await api.get(run)).body.content).toBe("Result: waited");
  expect(held.aborted).toBe(0);
});

it("an approved call is carried out though its approver leaves", async () => {
  const held = heldTool();
  const api = await served({}, { tools: [held.tool], guard: { tools: { wait: { action: "approve" } } } });
  const { run_id, pending } = (await api.post("/run", WAIT)).body;
  const client = new AbortController();
  api.send(`/runs/${run_id}/approvals/${pending[0].id}`, { approved: true }, { signal: client.signal }).catch(() => {});
  await until(() => held.started);
  client.abort();
  await api.get("/info");
  held.resolve();
  await until(async () => (await api.get(`/runs/${run_id}`)).body.status === "done");
  expect(held).toMatchObject({ finished: 1, aborted: 0 });
});

it("a live run is cancelled by its owner alone", async () => {
  const held = heldTool();
  const { as } = await served({ authenticate: byHeader }, { tools: [held.tool] });
  const response = await as("ann").send("/stream", WAIT);
  const run = `/runs/${response.headers.get("X-Run-Id")}`;
  await until(() => held.started);
  expect([await as("bob").get(run), await as("bob").post(`${run}/cancel`)]).toMatchObject([
    { code: 404 },
    { code: 404 },
  ]);
  expect((await as("ann").post(`${run}/cancel`)).body).toEqual({ cancelled: true });
  expect((await Array.fromAsync(eventsOf(response))).at(-1)).toMatchObject({
    type: "error",
    error: { code: "aborted" },
  });
});

it("the model is read no faster than the client reads", async () => {
  const model = chatterbox();
  const { router } = await served({}, { model });
  const reader = (await router.request("/stream", post({ prompt: "Talk." }))).body.getReader();
  for (let count = 0; count < 5; count++) await reader.read();
  for (let count = 0; count < 50; count++) await setImmediate();
  expect(model.said).toBeLessThan(8);
  await reader.cancel();
  await until(() => model.stopped);
});

it("a client that has stopped reading its socket is dropped", async () => {
  const model = chatterbox();
  const api = await served({ slowClientMs: 100 }, { model, limits: { replyBytes: 2 ** 28 } });
  const response = await api.send("/stream", { prompt: "Talk." });
  await until(() => model.stopped);
  await expect(response.text()).rejects.toThrow();
  expect(api.errors).toEqual([]);
});

it("a quiet stream gets comments, and loses no event to them", async () => {
  const held = heldTool();
  const { router } = await served({}, { tools: [held.tool] });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const text = (await router.request("/stream", post(WAIT))).text();
  while (!held.started) await setImmediate();
  await vi.advanceTimersByTimeAsync(95_000);
  held.resolve();
  expect(await text).toMatch(/"tool_call".*\n\n(: waiting\n\n){6}data: {"type":"tool_result".*"done"/s);
  expect(vi.getTimerCount()).toBe(0);
});
