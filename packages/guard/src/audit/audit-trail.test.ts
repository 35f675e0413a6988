import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Guard, jsonlAudit } from "../index.ts";

const folder = mkdtempSync(join(tmpdir(), "guard-audit-"));
afterAll(() => rmSync(folder, { recursive: true }));

const OPEN = { defaultAction: "allow" };
const REQUIRED = { tools: { t: { maxCalls: 1 } }, audit: { required: true } };
const BROKEN_SINKS = [jsonlAudit(join(folder, "missing", "audit.jsonl")), () => Promise.reject(new Error("ENOENT"))];

test("an event holds the decision, the arguments as they were, and the caller", () => {
  const guard = new Guard({ tools: { "t*": {} } }, { now: () => 0, mode: "dry-run" });
  const args = { n: 1 };
  guard.checkSync("tool", args, { principal: "ann" });
  args.n++;
  expect(guard.auditLog).toStrictEqual([
    {
      toolsureAudit: 1,
      time: "1970-01-01T00:00:00.000Z",
      tool: "tool",
      rule: "t*",
      action: "allow",
      allowed: true,
      code: "allowed",
      reason: 'allowed by rule "t*"',
      mode: "dry-run",
      args: { n: 1 },
      wouldAllow: true,
      principal: "ann",
    },
  ]);
});

test.each([
  [0, []],
  [2, ["b", "c"]],
])("with maxAuditEvents %i the log keeps %j, and the sink gets all", (maxAuditEvents, kept) => {
  const onAudit = vi.fn();
  const guard = new Guard(OPEN, { maxAuditEvents, onAudit, auditArgs: false });
  for (const tool of "abc") guard.checkSync(tool, { secret: 1 });
  expect(guard.auditLog.map(({ tool }) => tool)).toEqual(kept);
  expect(onAudit.mock.calls.map(([event]) => "args" in event)).toEqual([false, false, false]);
});

test("large arguments push old events out of memory early", () => {
  const guard = new Guard(OPEN);
  const text = "x".repeat(10 * 2 ** 20);
  for (const tool of "abcde") guard.checkSync(tool, { text });
  expect(guard.auditLog.map(({ tool }) => tool)).toEqual(["c", "d", "e"]);
});

test.each(BROKEN_SINKS)("broken sink %# is reported, and stops neither the call nor the next sink", async (broken) => {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const next = vi.fn();
  expect((await new Guard(OPEN, { onAudit: [broken, next] }).check("t")).allowed).toBe(true);
  await tick();
  expect(printed.mock.calls).toEqual([[expect.stringContaining("ENOENT")]]);
  expect(next).toHaveBeenCalledOnce();
});

test.each(BROKEN_SINKS)("with audit.required, broken sink %# denies, and nothing is spent", async (broken) => {
  const onAudit = vi.fn(broken);
  const onAuditError = vi.fn();
  const guard = new Guard(REQUIRED, { onAudit, onAuditError });
  expect(await guard.check("t")).toMatchObject({ allowed: false, code: "audit_failed" });
  expect(onAuditError).toHaveBeenCalled();
  onAudit.mockReset().mockImplementation(() => tick());
  expect((await guard.check("t")).allowed).toBe(true);
  expect(onAudit).toHaveBeenCalledOnce();
  expect(guard.auditLog.map(({ code }) => code)).toEqual(["audit_failed", "allowed"]);
});

test("jsonlAudit appends one line for each decision, whatever the name and arguments hold", () => {
  const file = join(folder, "audit.jsonl");
  const args = { big: 2n ** 64n, tags: new Set(["é"]), when: new Date(0), run() {} };
  args.self = args;
  new Guard({}, { onAudit: jsonlAudit(file) }).checkSync("a\nb\u2028\u009b", args);
  new Guard(REQUIRED, { onAudit: jsonlAudit(file) }).checkSync("t");

  const lines = readFileSync(file, "utf8")
    .trimEnd()
    .split(/[\n\u2028\u009b]/);
  const written = { big: "18446744073709551616", tags: ["é"], when: "1970-01-01T00:00:00.000Z", self: "[Circular]" };
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { tool: "a\nb\u2028\u009b", rule: null, allowed: false, args: { ...written, run: "[Function]" } },
    { tool: "t", rule: "t", allowed: true, args: null },
  ]);
});
