import { inspect } from "node:util";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Guard } from "../index.ts";

const audit = { redact: ["password", "*_token", "apiKey"] };
const newRedactor = () => new Guard({ audit }).redactor();
const MASK = "[redacted]";

test("a policy without audit.redact has no redactor", () => {
  expect(new Guard({}).redactor()).toBeUndefined();
});

test("keys are masked at any depth and in any spelling, in a copy", () => {
  const value = { a: [{ Password: { old: 1 } }], accessToken: 5, "X-Auth-Token": "t", API_KEY: null, tokens: 3 };
  const before = structuredClone(value);
  expect(newRedactor().apply(value)).toEqual({
    a: [{ Password: MASK }],
    accessToken: MASK,
    "X-Auth-Token": MASK,
    API_KEY: MASK,
    tokens: 3,
  });
  expect(value).toEqual(before);
});

test.each([
  [
    'Sent {"user": "ann", "password" : "a \\"b\\" c\\\\", "n": 1}.',
    `Sent {"user": "ann", "password" : "${MASK}", "n": 1}.`,
  ],
  ['{"password":12,"id_token":{"a":["}"]},"n":1}', `{"password":"${MASK}","id_token":"${MASK}","n":1}`],
  ["{'password': 'x', 'n': 1}", `{'password': '${MASK}', 'n': 1}`],
  ['{"password": "cut of', `{"password": "${MASK}"`],
  ['The "password" is wrong: "no"', 'The "password" is wrong: "no"'],
])("pairs in the text %s are masked", (text, masked) => {
  expect(newRedactor().apply(text)).toBe(masked);
});

test("JSON within JSON is masked, stays valid, and gives up its secret", async () => {
  const secret = fc.string({ unit: fc.constantFrom("Z", '"', "\\", "'", "\n", "}", "é") }).map((text) => `Q${text}9#Q`);
  const property = fc.property(secret, fc.nat(3), (password, depth) => {
    const wrap = (value) =>
      Array.from({ length: depth }).reduce((text) => JSON.stringify({ text }), JSON.stringify(value));
    const redactor = newRedactor();
    expect(redactor.apply(wrap({ password, n: 1 }))).toBe(wrap({ password: MASK, n: 1 }));
    expect(redactor.apply(`not ${password}!`)).toBe(`not ${MASK}!`);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

test("a secret is masked wherever it recurs, also before its key and when escaped", () => {
  const redactor = newRedactor();
  expect(redactor.apply({ note: "use p@ss/1", password: "p@ss/1" }).note).toBe(`use ${MASK}`);
  redactor.learn({ id_token: ["abcdef", "defghi", 123456, "no"] });
  expect(redactor.apply("?p=p%40ss%2F1 abcdefghi 123456 no")).toBe(`?p=${MASK} ${MASK} ${MASK} no`);
  expect(newRedactor().apply("p@ss/1")).toBe("p@ss/1");
});

test("thousands of secrets are all remembered", () => {
  const redactor = newRedactor();
  const secrets = Array.from({ length: 3000 }, (_, n) => `sk-${n}-${n}.`);
  redactor.learn(secrets.map((apiKey) => ({ apiKey })));
  expect(redactor.apply(secrets.join(" "))).toBe(secrets.map(() => MASK).join(" "));
});

describe("a session with more secrets than it can remember", () => {
  const secretOf = (n) => `person${n}@example.com`;
  function newSession() {
    const guard = new Guard({ audit }, { maxAuditEvents: 1 });
    const call = (args) => {
      guard.checkSync("t", args, { sessionId: "s" });
    };
    const quote = (text) => {
      call({ text });
      return guard.auditLog[0].args.text;
    };
    return { call, quote };
  }

  test("forgets only the oldest", () => {
    const { call, quote } = newSession();
    const secrets = Array.from({ length: 1500 }, (_, n) => secretOf(n));
    for (const password of secrets) {
      call({ password });
      expect(quote(password)).toBe(MASK);
    }
    const masked = secrets.map((secret) => quote(secret) === MASK);
    const oldestKept = masked.indexOf(true);
    expect([oldestKept > 0, oldestKept < 1000, masked.includes(false, oldestKept)]).toEqual([true, true, false]);
  });

  test("counts a secret's age from when it was last given", () => {
    const { call, quote } = newSession();
    for (let n = 0; n < 1500; n++) {
      call({ apiKey: "in-every-call", password: secretOf(n) });
      expect(quote("in-every-call")).toBe(MASK);
    }
  });

  test.each([
    ["many", Array.from({ length: 1500 }, (_, n) => secretOf(n))],
    ["long", ["short-one", "k1".repeat(2 ** 18)]],
  ])("keeps all of the latest call's secrets, however %s", (_, password) => {
    const { call, quote } = newSession();
    call({ password });
    expect([quote(password[0]), quote(password.at(-1))]).toEqual([MASK, MASK]);
  });
});

test("errors, collections, URLs, instances and cycles keep their kind and lose the secret", () => {
  const secret = "hunter2-hunter2-hunter2";
  class Login {
    #password = secret;
    toJSON() {
      return { password: this.#password };
    }
  }
  const error = new TypeError(`bad ${secret}`, { cause: new Error(secret) });
  const url = new URL(`https://ann:${secret}@example.com/${secret}?id_token=other`);
  const value = {
    error,
    url,
    login: new Login(),
    map: new Map([["password", "other"]]),
    set: new Set([secret]),
    [secret]: 1,
  };
  value.self = value;
  const copy = newRedactor().apply(value);
  expect(inspect(copy, { depth: 9, showHidden: true }) + JSON.stringify(copy.login)).not.toMatch(/hunter2|other/);
  expect(copy.error).toBeInstanceOf(TypeError);
  expect([copy.error.message, copy.self, error.message]).toEqual([`bad ${MASK}`, copy, `bad ${secret}`]);
});

test("what can't be read is masked whole", () => {
  const value = {
    get password() {
      throw new Error("no");
    },
  };
  expect(newRedactor().apply(value)).toBe(MASK);
});

describe("the guard's own words", () => {
  const args = { password: "hunter2" };

  test.each([true, false])("hold no secret, with auditArgs %s", async (auditArgs) => {
    const onAudit = vi.fn();
    const guard = new Guard(
      { audit, tools: { t: { validate: ({ password }) => `${password} is weak` } } },
      { onAudit, auditArgs },
    );
    const error = await guard
      .wrap("t", () => {})(args)
      .catch((thrown) => thrown);
    guard.checkSync("u", { note: "hunter2" }, { approval: { approved: false, reason: "not with hunter2" } });
    expect(error.message).toContain(`${MASK} is weak`);
    expect(inspect([error, guard.auditLog, onAudit.mock.calls], { depth: 9 })).not.toContain("hunter2");
  });

  test("are masked while the approver and the tool get the real arguments", async () => {
    const approve = vi.fn(() => true);
    const guard = new Guard({ audit, tools: { t: { action: "approve" } } }, { approve });
    expect(await guard.wrap("t", (given) => given)(args)).toEqual(args);
    expect([approve.mock.calls[0][0].args, guard.auditLog[0].args]).toEqual([args, { password: MASK }]);
  });

  test("lose the secrets of a run's redactor, and not those of another session", () => {
    const guard = new Guard({ audit });
    const redactor = guard.redactor();
    redactor.learn({ id_token: "from-a-result" });
    guard.checkSync("t", { password: "evil.test" }, { sessionId: "other" });
    guard.checkSync("t", { text: "from-a-result to evil.test" }, { redactor });
    expect(guard.auditLog[1].args).toEqual({ text: `${MASK} to evil.test` });
  });
});

test.each([
  ["<parameter=password>\nhunter2\n</parameter>", "<parameter=password>\n[redacted]\n</parameter>"],
  ['<parameter name="password">hunter2 and on', '<parameter name="password">[redacted]'],
  ["<arg_key>password</arg_key><arg_value>hunter2", "<arg_key>password</arg_key><arg_value>[redacted]"],
  ["<user>a</user><password>hunter2</password>", "<user>a</user><password>[redacted]</password>"],
  ['[login(user="a", password="hun\\"ter2', '[login(user="a", password="[redacted]'],
  ["{ password: 'hunter2', user: 'a' }", "{ password: '[redacted]', user: 'a' }"],
  ["https://a.test/?access_token=x%2Fyz1&q=1 is x/yz1", "https://a.test/?access_token=[redacted]&q=1 is [redacted]"],
  ["The password: it is not here. a=b <i>c</i>", "The password: it is not here. a=b <i>c</i>"],
  [
    { password: 98765432, again: 98765432, other: 198765432 },
    { password: "[redacted]", again: "[redacted]", other: 198765432 },
  ],
])("%j is shown as %j, also a second time", (value, shown) => {
  const redactor = new Guard({ audit: { redact: ["password", "*_token"] } }).redactor();
  expect(redactor.apply(value)).toEqual(shown);
  expect(redactor.apply(shown)).toEqual(shown);
});
