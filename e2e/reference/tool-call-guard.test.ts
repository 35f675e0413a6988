// What a user of the Python library does, under the names in docs/from-python.md. e2e/interop runs the two side by side.
import { Guard, ToolCallDenied } from "toolsure";
import { expect, test, vi } from "vitest";

const policy = {
  default_action: "deny",
  tools: {
    "door_*": { max_calls: 2 },
    door_vault: { action: "deny" },
    heat: { validate: ({ degrees }) => degrees <= 25 || "too warm", max_calls_per_minute: 1 },
    alarm: { action: "approve" },
  },
};

test("a pattern shares one quota, a name beats it, and reset gives the quota back", () => {
  const guard = new Guard(policy);
  const allowed = (name) => guard.checkSync(name).allowed;
  expect(["door_vault", "door_a", "door_b", "door_c", "window"].map(allowed)).toEqual([
    false,
    true,
    true,
    false,
    false,
  ]);
  guard.reset();
  expect(guard.auditLog).toEqual([]);
  expect(guard.checkSync("door_c")).toMatchObject({ allowed: true, action: "allow", tool: "door_c", rule: "door_*" });
});

test("refused arguments spend nothing, and the window slides on the given clock", () => {
  let time = 0;
  const guard = new Guard(policy, { now: () => time });
  const heat = (degrees) => guard.checkSync("heat", { degrees });
  expect(heat(30)).toMatchObject({ allowed: false, reason: expect.stringContaining("too warm") });
  expect([heat(20).code, heat(20).code]).toEqual(["allowed", "rate_limited"]);
  time += 60_001;
  expect(heat(20).allowed).toBe(true);
});

test("checkSync takes a plain approver, check any, and none means no", async () => {
  expect(new Guard(policy, { approve: () => true }).checkSync("alarm").allowed).toBe(true);
  const slow = new Guard(policy, { approve: async () => true });
  expect([slow.checkSync("alarm").code, (await slow.check("alarm")).code]).toEqual(["needs_async", "approved"]);
  expect((await new Guard(policy).check("alarm")).code).toBe("no_approver");
});

test("a dry run lets all pass, asks nobody, and logs the latest events", async () => {
  const [approve, onAudit] = [vi.fn(), vi.fn()];
  const guard = new Guard(policy, { mode: "dry-run", approve, onAudit, auditArgs: false, maxAuditEvents: 2 });
  expect(await guard.check("window")).toMatchObject({ allowed: true, dryRun: true, wouldAllow: false });
  await guard.check("alarm");
  await guard.check("door_a", { pin: 1234 });
  expect(guard.auditLog.map(({ tool }) => tool)).toEqual(["alarm", "door_a"]);
  expect(guard.auditLog[1].args).toBeUndefined();
  expect([approve.mock.calls.length, onAudit.mock.calls.length]).toEqual([0, 3]);
});

test.each([
  ["wrap", (guard, heat) => guard.wrap("heat", heat)],
  ["protect", (guard, heat) => guard.protect("heat")(heat)],
  ["wrapTools", (guard, heat) => guard.wrapTools({ heat }).heat],
])("%s runs what is allowed, and rejects the rest with its decision", async (_, guarded) => {
  const heat = guarded(new Guard(policy), ({ degrees }) => `set to ${degrees}`);
  const denial = await heat({ degrees: 40 }).catch((error) => error);
  expect(denial).toBeInstanceOf(ToolCallDenied);
  expect(denial.decision).toMatchObject({ allowed: false, tool: "heat" });
  expect(await heat({ degrees: 19 })).toBe("set to 19");
});
