import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { loadPolicy, pinOf } from "@toolsure/guard";
import { describe, expect, it } from "vitest";
import { inNewFolder, read, toolsure, toolsureJson, writeJson, writeLog } from "../../test/toolsure.ts";

inNewFolder();

describe("policy check", () => {
  it("passes a sound policy", async () => {
    const result = await toolsure("policy check --strict policy.yaml");
    expect(result).toEqual({ code: 0, stdout: "policy.yaml is valid.\n", stderr: "" });
  });

  it("names the place of a mistake, and goes on to the next file", async () => {
    writeFileSync("bad.yaml", "tools:\n  deploy:\n    maxcalls: 1\n");
    const { code, stdout } = await toolsure("policy check bad.yaml policy.yaml");
    expect(code).toBe(1);
    expect(stdout).toMatch(/^bad.yaml:3:5: .*maxCalls.*\nbad.yaml is not valid.\npolicy.yaml is valid.\n$/);
    expect(await toolsureJson("policy check bad.yaml")).toMatchObject({
      ok: false,
      files: [{ file: "bad.yaml", valid: false, error: { path: ["tools", "deploy", "maxcalls"] } }],
    });
  });

  it("fails on a warning only with --strict", async () => {
    writeJson("open.json", { defaultAction: "allow" });
    const { code, stdout } = await toolsure("policy check open.json");
    expect(code).toBe(0);
    expect(stdout).toMatch(/warning: defaultAction .*\(allows_unlisted\)\nopen.json is valid, with 1 warning.\n$/);
    expect(await toolsureJson("policy check open.json --strict")).toMatchObject({
      code: 1,
      ok: false,
      files: [{ valid: true, warnings: [{ code: "allows_unlisted" }] }],
    });
  });

  it("holds a file to --max-bytes", async () => {
    expect((await toolsure("policy check policy.yaml --max-bytes 10")).stdout).toContain("is over 10 bytes");
  });
});

describe("policy explain", () => {
  it.each([
    ['read_file {"path":"docs/a.md"}', 0, "read_file is allowed."],
    ['read_file {"path":"../a.md"}', 1, "read_file is denied (args_denied)."],
    ['read_file {"path":"a.md"} --cwd docs', 0, "read_file is allowed."],
    ["send_email --label untrusted", 0, "send_email is allowed."],
    ["send_email --label untrusted --label private", 1, "send_email needs approval."],
    ["deploy --expect deny", 0, "deploy is denied (denied_by_default)."],
    ["send_email --expect deny", 1, "send_email is allowed."],
  ])("%s exits with %i", async (words, code, verdict) => {
    const result = await toolsure(`policy explain policy.yaml ${words}`);
    expect([result.code, result.stdout.split("\n")[0], result.stderr]).toEqual([code, verdict, ""]);
  });

  it("takes arguments from a file or from standard input", async () => {
    const stdin = '\ufeff{ "path": "docs/é.md" }\r\n';
    writeFileSync("args.json", stdin);
    expect((await toolsureJson("policy explain policy.yaml read_file @args.json")).outcome).toBe("allow");
    expect((await toolsureJson("policy explain policy.yaml read_file -", { stdin })).outcome).toBe("allow");
  });

  it("starts a policy's roots at its own folder", async () => {
    mkdirSync("app");
    writeFileSync("app/policy.yaml", read("policy.yaml"));
    expect((await toolsure('policy explain app/policy.yaml read_file {"path":"app/docs/a"}')).code).toBe(0);
    expect((await toolsure('policy explain app/policy.yaml read_file {"path":"docs/a"}')).code).toBe(1);
  });

  it("points out a label that the policy doesn't have", async () => {
    const { stderr } = await toolsure("policy explain policy.yaml send_email --label privat");
    expect(stderr).toBe('note: The policy has no label "privat". It has: untrusted, private.\n');
  });

  it("passes the principal on", async () => {
    writeJson("p.json", { tools: { pay: { limits: [{ per: "principal", max: 1 }] } } });
    expect((await toolsureJson("policy explain p.json pay")).decision.code).toBe("no_principal");
    expect((await toolsureJson("policy explain p.json pay --principal ana")).outcome).toBe("allow");
  });

  it("checks a pin against --definition, and says so when it has none", async () => {
    writeJson("p.json", { tools: { pay: { pin: pinOf({ name: "pay", description: "Pays." }) } } });
    const explain = (description) =>
      toolsureJson(`policy explain p.json pay --definition {"name":"pay"${description}}`);
    expect((await explain(',"description":"Pays."')).outcome).toBe("allow");
    expect((await explain("")).decision.code).toBe("pin_mismatch");
    expect((await toolsure("policy explain p.json pay")).stdout).toMatch(/is allowed.*taken to be unchanged/s);
  });
});

describe("policy learn", () => {
  it.each(["new.json", "new.yaml", "new.YML"])("writes a %s that passes check and allows its log", async (file) => {
    const odd = ["<<", "__proto__", "no", "1", "~", "a: b #c", "é", "\ud800", "x".repeat(2000)];
    writeLog(
      "odd.jsonl",
      [...odd, ...odd].map((text) => [text, { [text]: text, note: " é\n\u0085\u2028\ufeff\u001b", size: 1e21 }]),
    );
    const { code, policy, calls } = await toolsureJson(`policy learn odd.jsonl -o ${file}`);
    expect({ code, calls }).toEqual({ code: 0, calls: 18 });
    expect(Object.entries((await loadPolicy(file)).tools)).toEqual(Object.entries(policy.tools));
    expect(read(file).startsWith("{")).toBe(file.endsWith(".json"));
    expect((await toolsure(`policy check --strict ${file}`)).code).toBe(0);
    expect(await toolsureJson(`policy replay ${file} odd.jsonl`)).toMatchObject({ code: 0, same: 18 });
  });

  it.each(["", " -o -"])("prints only the policy on standard output%s", async (flag) => {
    const { stdout, stderr } = await toolsure(`policy learn -${flag}`, { stdin: read("audit.jsonl") });
    expect(JSON.parse(stdout).tools.send_email.args.properties.to.emailDomain).toEqual(["example.com"]);
    expect(stderr).toMatch(/^note: .*Learned 4 tools from 4 calls/s);
  });

  it("replaces a file only with --force", async () => {
    const before = read("policy.yaml");
    expect((await toolsureJson("policy learn audit.jsonl -o policy.yaml")).error.code).toBe("file_exists");
    expect(read("policy.yaml")).toBe(before);
    expect((await toolsure("policy learn audit.jsonl -o policy.yaml --force")).code).toBe(0);
    expect(read("policy.yaml")).toContain("delete_file");
  });

  it("keeps a file that appears while the log is read", async () => {
    function* stdin() {
      writeFileSync("new.json", "mine");
      yield read("audit.jsonl");
    }
    expect((await toolsureJson("policy learn - -o new.json", { stdin: stdin() })).error.code).toBe("file_exists");
    expect(read("new.json")).toBe("mine");
  });

  it("never replaces the log, under any name", async () => {
    const before = read("audit.jsonl");
    symlinkSync("audit.jsonl", "link");
    expect((await toolsure("policy learn audit.jsonl -o link --force")).stderr).toContain("is the log itself");
    expect(read("audit.jsonl")).toBe(before);
  });

  it("writes nothing when it fails", async () => {
    expect((await toolsure("policy learn - -o new.json")).code).toBe(2);
    expect(existsSync("new.json")).toBe(false);
  });
});

describe("policy replay", () => {
  it("finds no change under the policy that wrote the log", async () => {
    const result = await toolsure("policy replay --strict policy.yaml audit.jsonl");
    expect(result).toEqual({ code: 0, stdout: "Replayed 4 calls: 0 changed.\n", stderr: "" });
  });

  it("lists each call whose outcome changes", async () => {
    writeJson("new.json", { tools: { search_web: { action: "approve" }, read_file: {}, send_email: {} } });
    expect((await toolsure("policy replay new.json audit.jsonl")).stdout.split("\n")).toEqual([
      'line 1: search_web: allow -> approve: rule "search_web" asks a person',
      'line 3: send_email: approve -> allow: allowed by rule "send_email"',
      "Replayed 4 calls: 2 changed.",
      "",
    ]);
    expect(await toolsureJson("policy replay new.json audit.jsonl")).toMatchObject({
      code: 1,
      same: 2,
      changed: 2,
      changes: [{ line: 1, tool: "search_web", before: "allow", after: "approve" }, { line: 3 }],
    });
  });

  it("starts the tools' paths at --cwd", async () => {
    const { changes } = await toolsureJson("policy replay policy.yaml audit.jsonl --cwd elsewhere");
    expect(changes).toMatchObject([{ tool: "read_file", after: "deny" }]);
  });

  it("tells of lines that it can't judge, and fails on them with --strict", async () => {
    writeLog("bare.jsonl", [["send_email"], ["read_file"], ["read_file"]], { auditArgs: false });
    const { code, stdout } = await toolsure("policy replay policy.yaml bare.jsonl");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^not judged: .*arguments.* \(lines 2, 3\)\n.* 2 lines could not be judged.\n$/);
    expect(await toolsureJson("policy replay policy.yaml bare.jsonl --strict")).toMatchObject({
      code: 1,
      skipped: [{ count: 2, firstLines: [2, 3] }],
    });
  });
});

describe("audit verify", () => {
  const lines = () => read("audit.jsonl").trimEnd().split("\n");
  const hashOn = (line) => JSON.parse(lines()[line - 1]).hash;

  it("passes an agent's log, and prints its head", async () => {
    const { code, stdout } = await toolsure("audit verify audit.jsonl");
    expect(code).toBe(0);
    expect(stdout).toContain(`The chain of 4 events is intact.\nHead: ${hashOn(4)}\n`);
  });

  it("names a line that was edited", async () => {
    const stdin = read("audit.jsonl").replace("ana@", "eve@");
    expect((await toolsure("audit verify -", { stdin })).stdout).toMatch(/^line 3: .*changed/);
    expect(await toolsureJson("audit verify -", { stdin })).toMatchObject({
      code: 1,
      problems: [{ line: 3, code: "edited" }],
    });
  });

  it("sees that a log was cut short, given a head", async () => {
    const stdin = lines().slice(0, 3).join("\n");
    expect((await toolsure(`audit verify - --head ${hashOn(2).toUpperCase()}`, { stdin })).stdout).toContain(
      "to line 2",
    );
    expect(await toolsure(`audit verify - --head ${hashOn(4)}`, { stdin })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^No line has the head hash/),
    });
  });

  it("says once that a log has no chain", async () => {
    writeLog("plain.jsonl", Array(150).fill(["search_web"]));
    const { stdout } = await toolsure("audit verify plain.jsonl");
    expect(stdout).toMatch(/^lines 1-100: .*audit.chain.*\n.*Only the first 100 problems are listed.\n$/);
  });
});

describe("the word careful", () => {
  it("is a policy, and ./careful is a file", async () => {
    writeJson("careful", { defaultAction: "allow" });
    expect(await toolsure("policy check --strict careful")).toMatchObject({ code: 0, stdout: "careful is valid.\n" });
    expect((await toolsure("policy check ./careful")).stdout).toContain("allows_unlisted");
  });

  it.each([
    [["--label", "outside"], "sources   asks     `to` is not in the user's words"],
    [["--label", "outside", "--user-words", "Write to ana@example.com", "--user-words", "Go on"], "sources   passed"],
    [["--result", "find=@ana.json"], "sources   passed   the call writes, and each value"],
    [["--result", 'page="Mail ana@example.com if a=b."'], "only in the text returned by `page`"],
    [["--effect", "destroys"], "approval  asks     the sources stage asks a person"],
  ])("is explained with %j", async (words, line) => {
    writeJson("ana.json", { email: "ana@example.com" });
    const explained = await toolsure(["policy", "explain", "careful", "send", '{"to":"ana@example.com"}', ...words]);
    expect(explained).toMatchObject({ stdout: expect.stringContaining(line), stderr: "" });
  });

  it("is not explained with a result that names no tool", async () => {
    expect((await toolsure('policy explain careful send --result {"a":"b=c"}')).stderr).toContain("tool=JSON");
  });
});
