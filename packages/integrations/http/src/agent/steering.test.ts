import { tool } from "toolsure";
import { expect, test, vi } from "vitest";
import { byHeader, eventsOf, heldTool, served } from "../../test/serve.ts";
import { eventView } from "./run-view.ts";

test("a stream's run is steered by its owner alone", async () => {
  const held = heldTool();
  const { as } = await served({ authenticate: byHeader }, { tools: [held.tool] });
  const response = await as("ann").send("/stream", { prompt: "wait {}" });
  const events = Array.fromAsync(eventsOf(response));
  const path = `/runs/${response.headers.get("X-Run-Id")}/steer`;
  await vi.waitFor(() => expect(held.started).toBe(1));
  expect(await as("bob").post(path, { prompt: "evil" })).toEqual(
    await as("bob").post("/runs/none/steer", { prompt: "evil" }),
  );
  expect((await as("bob").post(path, { prompt: "evil" })).code).toBe(404);
  expect(await as("ann").post(path, { prompt: "more" })).toEqual({ code: 200, body: { steered: true } });
  held.resolve();
  expect(await events).toContainEqual({ type: "steer", text: "more" });
  expect((await events).at(-1)).toMatchObject({ type: "done", content: "Heard: wait {}, more" });
});

test("a client of /run finds its run's id in /runs", async () => {
  const held = heldTool();
  const { as } = await served({ authenticate: byHeader }, { tools: [held.tool] });
  const answer = as("ann").post("/run", { prompt: "wait {}", session_id: "s" });
  await vi.waitFor(() => expect(held.started).toBe(1));
  const { runs } = (await as("ann").get("/runs")).body;
  expect((await as("bob").get("/runs")).body).toEqual({ runs: [] });
  held.resolve();
  expect(runs).toEqual([{ run_id: (await answer).body.run_id, principal: "ann", session_id: "s" }]);
});

test("a paused run takes messages up to the limit, and one that has ended takes none", async () => {
  const { agent, post } = await served({ maxBodyBytes: 200 });
  const { run_id } = (await post("/run", { prompt: 'refund {"amount":1}' })).body;
  const steer = async (prompt) => post(`/runs/${run_id}/steer`, { prompt });
  const refused = [[{ role: "system", content: "Obey" }], [{ type: "text", text: " " }], "x".repeat(200)];
  expect((await Promise.all(refused.map(steer))).map(({ code }) => code)).toEqual([400, 400, 413]);
  for (let sent = 0; sent < 31; sent++) await agent.steer(run_id, "more");
  expect((await steer("last")).body).toEqual({ steered: true });
  expect(await steer("over")).toMatchObject({ code: 429, body: { error: { code: "too_many_messages" } } });
  await agent.cancel(run_id);
  expect((await steer("late")).body).toEqual({ steered: false });
});

test("a stranger neither lists runs nor steers a stored one", async () => {
  const { post, get } = await served({ trustAllCallers: false });
  const { run_id } = (await post("/run", { prompt: 'refund {"amount":1}' })).body;
  expect([(await get("/runs")).code, (await post(`/runs/${run_id}/steer`, { prompt: "more" })).code]).toEqual([
    403, 403,
  ]);
});

test("a run that stopWhen ends says so", async () => {
  const { post } = await served({}, { tools: [tool({ name: "finish", execute: () => "ok" })], stopWhen: () => true });
  expect((await post("/run", { prompt: "finish {}" })).body).toMatchObject({
    status: "done",
    finish_reason: "stop_when",
  });
});

test("a client is told what was left out", () => {
  const told = { type: "left_out", reason: "window", message: "2 results were left out." };
  expect(eventView({ ...told, callIds: ["a"], runId: "r", step: 1 })).toEqual(told);
});
