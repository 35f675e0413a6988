import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { Guard, loadPolicy, PolicyError } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "guard-policy-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(name, content, options) {
  writeFileSync(join(folder, name), content);
  return loadPolicy(join(folder, name), options);
}

const withRule = (rule) => ({ tools: { t: rule } });

test.each([
  [withRule({ action: "Deny" }), /^tools\.t\.action must be .* not "Deny"\. Did you mean "deny"\?/],
  [withRule({ action: "ask" }), /Did you mean "approve"/],
  [withRule({ action: null }), /tools\.t\.action must be/],
  [withRule(false), /^tools\.t must be .*"action": "deny".* not false/],
  [withRule(undefined), /^tools\.t must be/],
  [withRule(z.object({})), /not an instance of a class/],
  [withRule(Object.create({ action: "deny" })), /must be a plain object/],
  [withRule({ maxcalls: 1 }), /^tools\.t\.maxcalls is not a known key\. Did you mean "maxCalls"\?/],
  [withRule({ maxCalls: "5" }), /^tools\.t\.maxCalls must be a whole number.* Did you mean 5, without quotes\?/],
  [withRule({ maxCallsPerMinute: Number.NaN }), /not NaN/],
  [withRule({ maxCalls: -1 }), /not -1/],
  [withRule({ maxCalls: 1, max_calls: 9 }), /max_calls means the same as maxCalls/],
  [withRule({ validate: { type: "object" } }), /a function or a Standard Schema/],
  [{ tools: { "fs_*": { label: [] } } }, /^tools\["fs_\*"\]\.label is not a known key/],
  [{ tools: ["t"] }, /not a list/],
  [{ tools: new Map() }, /^tools must be a plain object/],
  [{ defaultAction: "approve" }, /must be "allow" or "deny"/],
  [{ audit: { required: true } }, /audit\.required needs a sink/],
  [Promise.resolve({}), /^The policy must be .* a promise/],
])("policy %# is refused: %s", (policy, message) => {
  expect(() => new Guard(policy)).toThrow(message);
  expect(() => new Guard(policy)).toThrow(PolicyError);
});

test.each([
  [{ mode: "dryrun" }, 'Did you mean "dry-run"?'],
  [{ onaudit() {} }, 'Did you mean "onAudit"?'],
  [{ approve: true }, "options.approve must be a function"],
  [{ quotas: { reserve() {} } }, "options.quotas must be a store, with the methods reserve, commit,"],
])("the options %o are refused", (options, message) => {
  expect(() => new Guard({}, options)).toThrow(message);
});

const POLICY = { tools: { "café_*": { maxCalls: 2 }, 404: { action: "deny" } } };
const JSON_TEXT = JSON.stringify(POLICY, null, "\t");
const YAML_TEXT = "# ours\ntools:\n  café_*:\n    max_calls: 2\n    maxCallsPerMinute: null\n  404: { action: deny }\n";

test.each([
  ["tabs.json", JSON_TEXT],
  ["windows.json", `\ufeff${JSON_TEXT.replaceAll("\n", "\r\n")}`],
  ["escaped.json", JSON.stringify(POLICY).replace("é", "\\u00e9")],
  ["plain.yaml", YAML_TEXT],
  ["windows.yml", `\ufeff---\r\n${YAML_TEXT.replaceAll("\n", "\r\n")}`],
  ["no-extension", YAML_TEXT.replaceAll("\n", "\r")],
])("%s is read", async (name, content) => {
  expect(await load(name, content)).toStrictEqual(POLICY);
});

test("an accent means the same in a label, a domain and a secret key, however it was typed", async () => {
  const unless = { properties: { to: { emailDomain: ["cafe\u0301.example"] } } };
  const rules = [{ tools: ["*"], after: ["prive\u0301"], action: "deny", unless }];
  const policy = { tools: { t: { labels: ["privé"] } }, rules, audit: { redact: ["cle\u0301"] } };
  const guard = new Guard(await load("accents.json", JSON.stringify(policy)));
  const recipients = ["a@x.test", "a@x.test", "a@café.example"];
  expect(recipients.map((to) => guard.checkSync("t", { to }).allowed)).toEqual([true, false, true]);
  expect(guard.checkSync("t", { to: "a@x.test" }, { labels: ["prive\u0301"] }).code).toBe("denied_by_rule");
  expect(guard.redactor().apply({ clé: 1 })).toEqual({ clé: "[redacted]" });
});

test("YAML's anchors and merges are followed", async () => {
  const policy = await load("merge.yaml", "tools:\n  a: &ask { action: approve }\n  b: { <<: *ask, maxCalls: 1 }");
  expect(policy.tools.b).toEqual({ action: "approve", maxCalls: 1 });
});

test("a file's rule for __proto__ is kept", async () => {
  const policy = await load(
    "proto.json",
    '{ "defaultAction": "allow", "tools": { "__proto__": { "action": "deny" } } }',
  );
  expect(new Guard(policy).checkSync("__proto__").allowed).toBe(false);
});

test.each(
  [
    ["twice.json", '{"tools": {\n"a": {"action": "deny"},\n"\\u0061": {}}}', "twice.json:3:1: tools.a is given twice"],
    ["twice.yaml", "tools:\n  1: {}\n  '1': {}", 'twice.yaml:3:3: tools["1"] is given twice'],
    ["list.yaml", "rules:\n  - action: deny\n    action: approve", "list.yaml:3:5: rules[0].action is given twice"],
    ["entry.yaml", "rules:\n  - tools: [a]\n    action: allow", "entry.yaml:3:5: rules[0].action must be"],
    ["schema.yaml", "tools:\n  a:\n    args: { pattern: ( }", "schema.yaml:3:5: tools.a.args is not a usable schema"],
    ["loop.yaml", "tools:\n  a:\n    args: &a { items: *a }", "or holds itself"],
    ["fence.json", "```json\n{}\n```", "inside a Markdown fence"],
    ["top.json", '// ours\n{"tools": {}}', "don't start a comment"],
    ["nbsp.yaml", "defaultAction:\u00a0deny\ntools: {}", "has a no-break space"],
    ["typo.yaml", "tools:\n  a:\n    action: Deny", "typo.yaml:3:5: tools.a.action must be"],
    ["blank.yaml", "tools:\n  a:\n    maxCalls:\n", "blank.yaml:3:5: tools.a.maxCalls must be"],
    ["bare.yaml", "tools:\n  a:\n", "bare.yaml:2:3: tools.a must be a plain object, such as {} to allow"],
    ["star.yaml", "tools:\n  *_delete: {}", "put quotes around a name that starts with *"],
    ["pasted.yaml", "tools:\n  shell\u00a0: { action: deny }", "has an invisible character (U+00A0)"],
    ["two.yaml", "tools: {}\n---\ntools: {}", "more than one document"],
    ["tag.yaml", "tools: !!python/object {}", "tag.yaml:1:8: This is not valid YAML"],
    ["comment.json", '{"tools": {\n// careful\n"a": {"action": "deny"}}}', "comment.json:2:1: "],
    ["cut.json", '{"tools": {"a": {}', "This is not valid JSON"],
    ["deep.json", `{"tools": ${"[".repeat(20_000)}`, "This is not valid JSON"],
    ["empty.yaml", "# nothing\n", "The file is empty"],
    ["latin1.yaml", Buffer.from(YAML_TEXT, "latin1"), "Save it as UTF-8"],
    ["large.json", "{}".padEnd(2 ** 20 + 1), "is over 1048576 bytes"],
  ].map(([name, content, message]) => ({ name, content, message })),
)("$name is refused", async ({ name, content, message }) => {
  await expect(load(name, content)).rejects.toMatchObject({
    code: "invalid_config",
    message: expect.stringContaining(message),
  });
});

test("a file of exactly maxBytes is read", async () => {
  expect(await load("small.json", "{}", { maxBytes: 2 })).toEqual({});
});

test("a missing file is named", async () => {
  await expect(loadPolicy(join(folder, "gone.json"))).rejects.toThrow(/gone\.json could not be read/);
});
