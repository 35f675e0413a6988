import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { inNewFolder, read, toolsure, toolsureJson, writeJson, writeLog } from "../test/toolsure.ts";

inNewFolder();

describe("help", () => {
  it.each([
    "",
    "policy",
    "audit",
    "policy check",
    "policy draft",
    "policy explain",
    "policy learn",
    "policy replay",
    "audit verify",
  ])('of "toolsure %s" has its usage, --json and examples', async (path) => {
    const { code, stdout, stderr } = await toolsure(`${path} --help`.trim());
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toContain(`Usage: toolsure ${path}`);
    expect(stdout).toContain("--json");
    expect(stdout).toContain(`Examples:\n  toolsure ${path}`);
  });

  it("goes to standard error when no command is named", async () => {
    const { code, stdout, stderr } = await toolsure([]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(/^Usage: toolsure .*error: Name one of these commands: .*policy, audit/s);
  });

  it("gives the package's version", async () => {
    expect(await toolsure("--version")).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
  });
});

describe("a command that can't run", () => {
  it.each([
    ["polcy", "usage", "Did you mean policy?"],
    ["policy chek x", "usage", "Did you mean check?"],
    ["verify x", "usage", "Did you mean audit verify?"],
    ["policy check --strct x", "usage", 'Did you mean --strict? See "toolsure policy check --help".'],
    ["policy", "usage", "check, draft, explain, learn, replay"],
    ["policy replay policy.yaml", "usage", "Missing required argument 'log'."],
    ["audit verify a b", "usage", "Too many arguments"],
    ["audit verify -v audit.jsonl", "usage", "Unknown option '-v'."],
    ["audit verify audit.jsonl --head=", "usage", "64 hex digits"],
    ["policy check policy.yaml --max-bytes 1MB", "usage", "a whole number"],
    ["policy check -", "usage", "must be a file"],
    ["policy explain policy.yaml t {a:1}", "usage", "single quotes"],
    ["policy explain policy.yaml t --expect yes", "usage", "allow, approve, deny"],
    ['policy explain policy.yaml t --definition {"name":"t","inputSchema":{}}', "usage", "description and parameters"],
    ["policy explain policy.yaml t @gone", "unreadable", "Could not read gone: no such file or directory."],
    ["policy check gone", "unreadable", "Could not read gone: no such file or directory."],
    ["audit verify folder", "unreadable", "Could not read folder: it is a folder."],
    ["policy replay audit.jsonl policy.yaml", "invalid_config", "audit.jsonl:2:1"],
    ["policy replay policy.yaml policy.yaml", "invalid_log", "not an audit event (lines 1, 2, 3, 4, 5 and 13 more)"],
    ["policy replay policy.yaml -", "invalid_log", "No call in standard input could be judged: it is empty."],
    ["policy learn policy.yaml", "invalid_log", "nothing to learn from policy.yaml"],
    ["policy learn audit.jsonl -o gone/p.json", "unwritable", "Could not write gone/p.json"],
    ["policy learn audit.jsonl --max-bytes 100", "too_large", "raise --max-bytes"],
  ])("%s: exits with 2 and says why, as text or JSON", async (words, code, message) => {
    mkdirSync("folder");
    const text = await toolsure(words);
    expect(text).toMatchObject({ code: 2, stdout: "" });
    expect(text.stderr.trimEnd().split("\n").at(-1)).toContain(message);
    const error = { code, message: expect.stringContaining(message) };
    expect(await toolsureJson(words)).toEqual({ code: 2, stderr: "", ok: false, error });
  });
});

describe("output", () => {
  it("that nobody reads leaves the exit code as it is", async () => {
    const closed = { failWith: "EPIPE" };
    expect(await toolsure("--help", closed)).toMatchObject({ code: 0, stderr: "" });
    expect(await toolsure("policy explain policy.yaml deploy", closed)).toMatchObject({ code: 1, stderr: "" });
  });

  it.each(["policy learn audit.jsonl", "policy learn audit.jsonl --json"])(
    "of %s is not lost silently",
    async (words) => {
      const { code, stderr } = await toolsure(words, { failWith: "ENOSPC" });
      expect(code).toBe(2);
      expect(stderr).toContain("Could not write the output");
    },
  );

  it("never has a control code or a forged line from a log, a policy or an argument", async () => {
    const name = "a\u001b[2J\u009b\u202e\u2028\r\nforged";
    writeLog("odd.jsonl", [[name, { [name]: name }]]);
    writeJson("odd.json", { tools: { [name]: { action: "deny", labels: [name] } } });
    writeJson("bad.json", { [name]: 1 });
    writeJson("none.json", { tools: {} });
    for (const words of [
      [name],
      ["audit", "verify", name],
      ["policy", "check", "odd.json", "bad.json"],
      ["policy", "explain", "none.json", name, "--label", `${name}!`],
      ["policy", "replay", "none.json", "odd.jsonl"],
      ["policy", "learn", "odd.jsonl"],
    ]) {
      for (const flags of [[], ["--json"]]) {
        const { stdout, stderr } = await toolsure([...words, ...flags]);
        expect(stdout + stderr).toContain("\\u001b[2J");
        expect(stdout + stderr).not.toMatch(/[^\n -~]|^forged/m);
      }
    }
    expect((await toolsureJson("policy replay none.json odd.jsonl")).changes[0].tool).toBe(name);
  });
});

describe("a log", () => {
  it("may come in any chunks, with a byte order mark, CRLF, blank lines and no last newline", async () => {
    const bytes = Buffer.from(`\ufeff${read("audit.jsonl").trimEnd().replaceAll("\n", "\r\n\r\n")}`);
    const stdin = [...bytes].map((byte) => Buffer.of(byte));
    expect(await toolsure("audit verify -", { stdin })).toEqual(await toolsure("audit verify audit.jsonl"));
  });

  it("is not guessed at where it isn't UTF-8", async () => {
    const stdin = Buffer.from(read("audit.jsonl"), "latin1");
    const { policy, stderr } = await toolsureJson("policy learn -", { stdin });
    expect(stderr).toContain("Line 1 of standard input is not UTF-8");
    expect(Object.keys(policy.tools)).toEqual(["delete_file", "read_file", "send_email"]);
  });

  it("is refused at a line that never ends", async () => {
    const chunk = Buffer.alloc(2 ** 20, "x");
    function* endless() {
      for (;;) yield chunk;
    }
    const { error } = await toolsureJson("audit verify -", { stdin: endless() });
    expect(error).toEqual({ code: "too_large", message: expect.stringContaining("Line 1 of standard input is over") });
  });
});
