import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { Guard, jsonlAudit, pinOf } from "../index.ts";
import { learnPolicy, replayLog, verifyChain } from "./index.ts";

const FIXTURE = new URL("../../test/fixtures/audit-v1.jsonl", import.meta.url);
const HEAD = "91d2e91b881cafa62263c5b1c039c1c0494a3b1e26e809adbd1578e98e39ac14";
const POLICY = {
  tools: { read: { pin: pinOf({ name: "read" }), labels: ["private"] }, send: {} },
  rules: [{ tools: ["send"], after: ["private"], action: "approve" }],
  audit: { chain: true },
};

const linesOf = (file) => readFileSync(file, "utf8").split("\n");
const replay = (log) => Array.fromAsync(replayLog(POLICY, log));

test("a log of version 1 verifies, and its chain goes on", async () => {
  const file = join(scratchFolder(), "audit.jsonl");
  copyFileSync(FIXTURE, file);
  new Guard(POLICY, { onAudit: jsonlAudit(file) }).checkSync("send");
  expect(await verifyChain(linesOf(file), { head: HEAD })).toMatchObject({ ok: true, events: 6, headLine: 5 });
});

test("every line of a log of version 1 is replayed and learned from", async () => {
  const outcomes = ["allow", "approve", "approve", "deny", "deny"];
  expect(await replay(linesOf(FIXTURE))).toMatchObject(outcomes.map((before) => ({ status: "same", before })));
  const { policy, calls } = await learnPolicy(linesOf(FIXTURE));
  expect([Object.keys(policy.tools), calls]).toEqual([["drop", "read", "send"], 3]);
});

test.each([
  ["verifyChain", verifyChain],
  ["learnPolicy", learnPolicy],
  ["replayLog", replay],
])("%s names a line of a newer version, and doesn't guess at it", async (_, review) => {
  const lines = linesOf(FIXTURE);
  const newer = lines.with(1, lines[1].replace('"toolsureAudit":1', '"toolsureAudit":2'));
  await expect(review(newer)).rejects.toThrow("Line 2 of the log has format version 2");
});
