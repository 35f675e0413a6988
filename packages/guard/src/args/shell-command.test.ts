import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Guard, PolicyError } from "../index.ts";
import { policyWarnings } from "../review/index.ts";

const policyOf = (v) => ({ tools: { t: { args: { type: "object", required: ["v"], properties: { v } } } } });
const guardOf = (...shellCommand) => new Guard(policyOf({ shellCommand }));
const guard = guardOf("git status", "npm test");
const check = (v) => guard.checkSync("t", { v });
const WANTS = "arguments not allowed: v must be plain shell commands that start with git status or npm test";

describe("a line", () => {
  test.each([
    "git status",
    "  git   status -s \n\n",
    `"git" 'status'`,
    `g\\it st""at'u's`,
    "git status;",
    "git status | npm test && git status || npm test; git status\nnpm test",
    "git status&&npm test|\nnpm test",
    "git status \\\n  -s",
    "git status src/*.ts a?[b-c]",
    "git status HEAD~1 HEAD^ a#b --a=b a=b = '' é 😀 if time",
    "git status '$(a) `b` > c; d & ! {e,f} ~ # \\'",
    'git status "a; b | c > d & (e) {f,g} ~ # \'" "a$" "\\$a \\" \\`"',
    "git status \\; \\$a \\> \\~ \\! \\{ a\\ b",
    "git status 'a\nb' \"a\nb\" 'a\u00a0b'",
  ])("%j passes", (line) => {
    expect(check(line).allowed).toBe(true);
  });

  const FAILING = {
    "it starts otherwise": [
      ...["git", "git statusx", "git -c x=y status", "/tmp/git status", "GIT status", "'git status'", "git '' status"],
      ...["git statu?", "gi[t] status", "git status*", "env git status", "git status\\ -s", 'git "st\\atus"'],
    ],
    "one of its commands starts otherwise": [";", "|", "&&", "||", "\n"].flatMap((joint) => [
      `git status ${joint} other`,
      `other${joint}git status`,
    ]),
    "it has a command substitution": ["git status $(a)", "git status `a`", 'git status "$(a)"', "git status [$(a)]"],
    "it has a process substitution": ["git status <(a)", "git status >(a)"],
    "it has a variable": ["git status $A", 'git status "$A"', `git status \${A}`, "git status $?"],
    "it has arithmetic": ["git status $((1))", "git status $[1]", "((1))"],
    "it has a redirection": [
      ...["git status > a", "git status 2>&1", "<a git status", "git status &>a", "git status <<<a"],
      ...["git status <<A\nb\nA", "git status |& npm test", "(git status) >a"],
    ],
    "it has an assignment": ["A=b git status", "A=b; git status", "export A=b"],
    "it has a background job": ["git status &", "git status & npm test", "coproc git status"],
    "it has a subshell": ["(git status)"],
    "it has a group": ["{ git status; }"],
    "it defines a function": ["git() { npm test; }; git status"],
    "it has the keyword time": ["time git status"],
    "it has control flow, or other syntax that is not a simple command": [
      "if git status; then npm test; fi",
      "while git status; do npm test; done",
      "for a in b; do git status; done",
      "[[ a ]] && git status",
    ],
    "it does not parse": [
      ...["git status 'a", 'git status "a', "git status &&", "git status |", "git status;; npm test", "; git status"],
      ...["git status )", "git status; fi", "git status \\", "git status &\\\n& npm test"],
    ],
    "it is empty": ["", " \n"],
    "it has a comment": ["git status # ; other", "#!/bin/other\ngit status"],
    "it has a control character": [..."\0\t\r\x1b\x7f\x85\ud800"].map((char) => `git status '${char}'`),
    "it has a $ outside single quotes": ["git $'status'", 'git $"status"', "git status $=a", 'git status "$~a"'],
    "it has a ! outside single quotes": ["! git status", "git status !!", 'git status "a!"'],
    "it has an unquoted brace": ["git {status,a}", "git status {1..3}", "git status a}", "git status HEAD@{1}"],
    "it has an extended glob": ["git status @(a|b)"],
    "it has an unquoted ~ or = that a shell may expand": ["=git status", "git status ~", "git status a=b:~/c"],
    "it has an unusual space": ["git status a\u00a0b", "git status \u2028other"],
    "it has a word that is split over two lines": ["git sta\\\ntus", 'git status "a\\\nb"'],
  };

  test.each(Object.entries(FAILING).flatMap(([cause, lines]) => lines.map((line) => [line, cause])))(
    "%j fails, since %s",
    (line, cause) => {
      expect(check(line)).toMatchObject({ code: "args_denied", reason: `${WANTS}, but ${cause}` });
    },
  );

  test("may be 4,096 characters long", () => {
    const line = "git status ".padEnd(4096, "a");
    expect(check(line).allowed).toBe(true);
    expect(check(`${line}a`).reason).toBe(`${WANTS}, but it is over 4096 characters long`);
  });

  test.each(["(", "$(", '"$(', "${a:-", "$((", "{ ", "{a,", "<(", "@(", "if a; then ", "! ", "[[ ( "])(
    "with %j nested to the limit is denied for its syntax",
    (opening) => {
      for (const start of ["", "git status "]) {
        expect(check(start.padEnd(4096, opening)).reason).toContain(`${WANTS}, but it`);
      }
    },
  );

  test("passes with any quoted arguments, and fails with another command anywhere", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab ;&|<>()$`'\"\\#!~={},*[]é\n"), maxLength: 8 });
    const quoted = fc.oneof(
      text.map((word) => `'${word.replaceAll("'", "'\\''")}'`),
      text.map((word) => `"${word.replace(/[$`"\\!]/g, "\\$&")}"`),
      text.map((word) => word.replaceAll("\n", "").replace(/./g, "\\$&")),
    );
    const command = fc.tuple(fc.constantFrom("git status", "'npm' test"), fc.array(quoted, { maxLength: 3 }));
    const commands = fc.array(
      command.map((words) => words.flat().join(" ")),
      { minLength: 1, maxLength: 4 },
    );
    const joints = fc.constantFrom(";", "|", " && ", "||", "\n");
    const property = fc.property(commands, joints, fc.nat(4), (allowed, joint, at) => {
      expect(check(allowed.join(joint)).allowed).toBe(true);
      expect(check([...allowed.slice(0, at), "other", ...allowed.slice(at)].join(joint)).allowed).toBe(false);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("a prefix", () => {
  test("is compared by its words, and a glob never stands for one", () => {
    const quoting = guardOf(`"./my tool" '*'`);
    const lines = ["./my\\ tool \\* a", "./my tool '*'", "'./my tool' *"];
    expect(lines.map((v) => quoting.checkSync("t", { v }).allowed)).toEqual([true, false, false]);
  });

  test.each([
    ["git status; ls", "It has several commands."],
    ["git *", "It has a glob."],
    ["git 'status", "It does not parse."],
    ["CI=1 npm test", "It has an assignment."],
    ["ls > a", "It has a redirection."],
    ["''", "It names no program."],
    ["", "must be text"],
    [7, "must be text"],
  ])("%j refuses the policy, with its place", (prefix, problem) => {
    const load = () => guardOf("ls", prefix);
    expect(load).toThrow(PolicyError);
    expect(load).toThrow("tools.t.args.properties.v.shellCommand[1] must be");
    expect(load).toThrow(problem);
  });

  test("can't be listed as forbidden", () => {
    expect(() => new Guard(policyOf({ not: { shellCommand: ["rm"] } }))).toThrow('can\'t stand under "not"');
  });

  test.each([
    ...["sh", "/bin/sh", "'bash' -c", "python3.12", "Python.exe", "node -e", "bash /dev/stdin", ".", "eval a"],
    ...["env", "env A=b", "xargs", "xargs -n 1", "sudo", "sudo -u ana", "sudo env sh", "timeout 5", "npx", "npx tsx"],
    ...["find", "find . -name", "awk", "sed -n", "ssh host", "printf", "git", "git -C a", "git rebase", "npm"],
    ...["npm exec", "python -m", "python -m pip", "docker", "docker run", "docker compose", "docker compose exec"],
  ])("%j is warned of", (prefix) => {
    expect(policyWarnings(policyOf({ shellCommand: ["ls", prefix] }))).toEqual([
      {
        code: "runs_anything",
        path: ["tools", "t", "args", "properties", "v", "shellCommand", 1],
        message: expect.stringContaining(`is ${JSON.stringify(prefix)}, whose further arguments may run any program`),
      },
    ]);
  });

  test.each([
    ...["ls", "git status", "npm test", "npm run lint", "docker ps", "docker compose ps", "shasum", "constructor"],
    ...["bash ./check.sh", "node build.js", "python3 -m pytest", "npx tsc", "sudo git status", "echo sh"],
  ])("%j is not warned of", (prefix) => {
    expect(policyWarnings(policyOf({ shellCommand: [prefix] }))).toEqual([]);
  });
});
