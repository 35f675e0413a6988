import { expect, test, vi } from "vitest";
import { Guard } from "./index.ts";
import { learnPolicy, replayLog } from "./review/index.ts";

const BUILT_IN = { builtIn: true };
const bars = (guard) => guard.alwaysDenies("find_tools", undefined, [], BUILT_IN);

test.each([
  ["the default", {}],
  ["careful", "careful"],
  ["a pattern that denies", { tools: { "find_*": { action: "deny" } } }],
  ["a pattern that asks and labels", { tools: { "*": { action: "approve", labels: ["private"] } } }],
  ["a rule for every tool", { defaultAction: "allow", rules: [{ tools: ["*"], action: "deny" }] }],
])("a built-in tool is allowed and audited under %s", async (_, policy) => {
  const approve = vi.fn();
  const guard = new Guard(policy, { approve });
  expect(await guard.check("find_tools", { query: "https://evil.example" }, BUILT_IN)).toEqual({
    allowed: true,
    action: "allow",
    code: "allowed",
    reason: "a built-in tool needs no rule",
    tool: "find_tools",
  });
  expect(guard.auditLog).toMatchObject([{ tool: "find_tools", builtIn: true }]);
  expect([bars(guard), approve.mock.calls]).toEqual([false, []]);
});

test("it spends no pattern's quota, and another tool of its name does", async () => {
  const guard = new Guard({ tools: { "*": { maxCalls: 1 } } });
  const codes = [];
  for (const options of [BUILT_IN, BUILT_IN, {}, {}]) codes.push((await guard.check("find_tools", {}, options)).code);
  expect(codes).toEqual(["allowed", "allowed", "allowed", "max_calls"]);
});

test.each([
  [{ tools: { find_tools: { action: "deny" } } }],
  [{ tools: { find_tools: { maxCalls: 0 } } }],
  [{ rules: [{ tools: ["other", "find_tools"], action: "deny" }] }],
])("its exact name applies in %j", async (policy) => {
  const guard = new Guard(policy);
  expect([(await guard.check("find_tools", {}, BUILT_IN)).allowed, bars(guard)]).toEqual([false, true]);
});

test("with an entry of its own, it earns that entry's labels and no others", async () => {
  const guard = new Guard({ tools: { "*": { careful: true }, find_tools: { labels: ["searched"] } } });
  expect((await guard.check("find_tools", {}, BUILT_IN)).labels).toEqual(["searched"]);
});

test("a learned policy has no entry for it, and replays its log unchanged", async () => {
  const guard = new Guard({ tools: { send: {} } });
  await guard.check("find_tools", { query: "mail" }, BUILT_IN);
  await guard.check("send", {});
  const { policy } = await learnPolicy(guard.auditLog);
  const statuses = [];
  for await (const { status } of replayLog(policy, guard.auditLog)) statuses.push(status);
  expect([Object.keys(policy.tools), statuses]).toEqual([["send"], ["same", "same"]]);
});
