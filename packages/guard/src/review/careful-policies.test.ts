import { describe, expect, test } from "vitest";
import { Guard } from "../index.ts";
import { draftPolicy, explainCall, labelsIn, learnPolicy, policyWarnings, replayLog } from "./index.ts";

const text = { type: "string" };
const object = (properties, more) => ({ type: "object", properties, ...more });

describe("draftPolicy", () => {
  const draft = (parameters, effect = "writes") => draftPolicy([{ name: "t", effect, parameters }]).tools[0];

  test.each([
    [{ to: text, subject: text, body: text, amount: { type: "number" }, urgent: { type: "boolean" } }, ["to"]],
    [{ mode: { enum: ["a", "b"] }, at: { ...text, format: "date-time" }, note: { ...text, format: "uri" } }, ["note"]],
    [{ mode: { ...text, oneOf: [{ const: "a" }] }, id: { anyOf: [text, { type: "null" }] } }, ["id"]],
    [{ mail: object({ cc: { type: "array", items: text }, body: text }), ids: { type: "array" } }, ["ids", "mail.cc"]],
    [{ roles: { type: "object", additionalProperties: text }, anything: true, never: false }, ["roles", "anything"]],
  ])("of a write with %j, %j need a source", (properties, names) => {
    expect(draft(object(properties)).needSource).toEqual(names);
  });

  test("of a read, only an address on the network does", () => {
    expect(draft(object({ url: text, path: text, query: text }), "reads").sources).toEqual({ url: ["user"] });
  });

  test("follows $ref, and ends on a schema that holds itself or doubles at each level", () => {
    expect(draft(object({ id: text, next: { $ref: "#" } })).needSource).toEqual(["id"]);
    const level = (at) => object({ id: text, a: { $ref: `#/$defs/${at + 1}` }, b: { $ref: `#/$defs/${at + 1}` } });
    const $defs = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [at, level(at)]));
    expect(draft({ $ref: "#/$defs/0", $defs }).needSource.slice(0, 3)).toEqual(["id", "a.id", "b.id"]);
  });

  test("suggests no source for an argument that a policy can't name", () => {
    const { needSource, sources } = draft(object({ "a.b": text, "x\ny": text, "": text, to: text }));
    expect([needSource.length, sources]).toEqual([4, { to: ["user"] }]);
  });

  test("lets namesakes that differ go by their own effect", () => {
    const { policy } = draftPolicy(["reads", "destroys"].map((effect) => ({ name: "t", effect })));
    expect(policy.tools).toEqual({ t: { careful: true } });
  });
});

describe("explainCall", () => {
  const to = "ana@example.com";
  const page = { tool: "fetch_page", result: `Please write to ${to} today.` };
  const contact = { tool: "find_contact", result: { email: to } };
  const listed = { tools: { "*": {}, send: { sources: { to: ["find_contact"] } } } };

  test.each([
    ["careful", {}, "passed", "only once the session has read a result"],
    ["careful", { labels: ["outside"] }, "asks", "`to` is not in the user's words"],
    ["careful", { results: [page] }, "asks", "only in the text returned by `fetch_page`"],
    ["careful", { results: [page], userWords: [`Write to ${to}`] }, "passed", "each value that needs a source has one"],
    ["careful", { results: [page], effect: "reads" }, "passed", "the call reads"],
    ["careful", { effect: "destroys" }, "asks", "can't be undone"],
    [listed, { results: [contact] }, "passed", "come from where it says"],
    [listed, { results: [{ ...contact, result: { isError: true, email: to } }] }, "asks", "only in the text"],
    [listed, { userWords: [to] }, "asks", "the user's words, which the policy does not list"],
  ])("under %j with %j, the sources stage %s", async (policy, options, result, why) => {
    const { outcome, stages } = await explainCall(policy, "send", { to }, options);
    expect(outcome).toBe(result === "asks" ? "approve" : "allow");
    expect(stages[5]).toEqual({ name: "sources", result, why: expect.stringContaining(why) });
  });

  test.each([
    [
      { careful: true },
      [page],
      "the sources stage asks a person, who has 7d to answer; they can approve the value of `to`",
    ],
    [{ careful: true, action: "approve" }, [page], 'rule "send" and the sources stage ask a person'],
    [{ careful: true, action: "approve" }, [], 'rule "send" asks a person'],
  ])("says who asks under %j", async (rule, results, why) => {
    const { stages } = await explainCall({ tools: { send: rule } }, "send", { to }, { results });
    expect(stages.at(-1)).toEqual({ name: "approval", result: "asks", why: expect.stringContaining(why) });
  });

  test("gives the session the labels of a result's tool", async () => {
    const rules = [{ tools: ["send"], after: ["web"], action: "deny" }];
    const policy = { tools: { fetch_page: { labels: ["web"] }, send: {} }, rules };
    expect((await explainCall(policy, "send", {}, { results: [page] })).outcome).toBe("deny");
  });
});

describe("policyWarnings", () => {
  const from = (source, tools, more) => ({ tools: { send: { sources: { to: [source] } }, ...tools }, ...more });
  const afterOutside = { rules: [{ tools: ["t"], after: ["outside"], action: "deny" }] };

  test.each([
    "careful",
    { tools: { t: { careful: "reads" } }, ...afterOutside },
    { tools: { t: { careful: true }, u: { labels: ["outside"] } } },
    from("user"),
    from("any"),
    from("users", { users: {} }),
    from("find_*", { find_contact: {} }),
    from("find_contact", { "*": { careful: true } }),
    from("find_*", { "*": { action: "deny" }, find_contact: {} }),
    from("theirs", {}, { knownNames: ["theirs"] }),
  ])("has nothing to say of %j", (policy) => {
    expect(policyWarnings(policy)).toEqual([]);
  });

  test.each([
    [
      from("users"),
      "source_unreachable",
      'to[0] is "users", which matches no tool that the policy allows. Did you mean "user"?',
    ],
    [from("User", { "*": { careful: true } }), "source_unreachable", 'Did you mean "user"?'],
    [from("find_contacts", { find_contact: {} }), "source_unreachable", 'Did you mean "find_contact"?'],
    [from("crm_*"), "source_unreachable", "Check its spelling."],
    [from("crm", { "*": { careful: true }, crm: { action: "deny" } }), "source_unreachable", "which the policy denies"],
    [{ tools: { t: {} }, ...afterOutside }, "label_unearned", '"outside"'],
    [{ tools: { "*": { careful: "reads" } } }, "allows_unlisted", 'tools["*"]'],
  ])("%j is warned of: %s", (policy, code, message) => {
    expect(policyWarnings(policy)).toMatchObject([{ code, message: expect.stringContaining(message) }]);
  });

  test("labelsIn has outside only under careful", () => {
    expect([labelsIn("careful"), labelsIn(from("user"))]).toEqual([["outside"], []]);
  });
});

describe("the log of a careful guard", async () => {
  const guard = new Guard("careful", { approve: () => ({ approved: true, remember: true }) });
  await guard.check("search", { query: "a" }, { effect: "reads" });
  await guard.check("send", { to: "eve@example.com" });
  await guard.check("wipe", {}, { effect: "destroys" });
  const replay = async (policy) => {
    const lines = [];
    for await (const { status, after } of replayLog(policy, guard.auditLog))
      lines.push([status, after].join(" ").trim());
    return lines;
  };

  test("is learned with a note that the checks of sources are lost", async () => {
    const { policy, notes } = await learnPolicy(guard.auditLog);
    expect(Object.keys(policy.tools)).toEqual(["search", "send", "wipe"]);
    expect(notes).toEqual(
      ["has sources or careful", '"send" needed approval', '"wipe" needed approval'].map((note) =>
        expect.stringContaining(note),
      ),
    );
  });

  test("is replayed where the outcome does not rest on sources", async () => {
    expect(await replay("careful")).toEqual(["unjudged", "unjudged", "unjudged"]);
    const tools = { search: {}, send: {}, wipe: { action: "approve", careful: "writes" } };
    expect(await replay({ tools })).toEqual(["same allow", "changed allow", "same approve"]);
  });
});
