import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { inNewFolder, read, writeJson } from "../test/toolsure.ts";

inNewFolder();

const PROGRAM = ["--conditions=toolsure-source", fileURLToPath(new URL("bin.ts", import.meta.url))];
const run = (args, input) => spawnSync(process.execPath, args, { input, encoding: "utf8" });

it("reads a pipe, and exits with the command's code", () => {
  const input = read("audit.jsonl").replace("ana@", "eve@");
  const { status, stdout, stderr } = run([...PROGRAM, "audit", "verify", "-", "--json"], input);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  expect(JSON.parse(stdout).problems).toMatchObject([{ line: 3 }]);
});

it("ends quietly when its reader leaves, though its input is still open", async () => {
  writeJson("none.json", { tools: {} });
  const child = spawn(process.execPath, [...PROGRAM, "policy", "replay", "none.json", "-"]);
  child.stdout.destroy();
  child.stdin.write(read("audit.jsonl"));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
});

it("loads no package but its parser and base until a command runs", () => {
  const spy = `import { registerHooks } from "node:module";
    registerHooks({ resolve: (name, context, next) => (console.error(name), next(name, context)) });`;
  const { stderr } = run([`--import=data:text/javascript,${encodeURIComponent(spy)}`, ...PROGRAM, "--help"]);
  const packages = stderr.split("\n").filter((name) => /^[@a-z][^:]*$/.test(name));
  const base = ["@toolsure/base", "fastest-levenshtein", "safe-stable-stringify"];
  expect(new Set(packages)).toEqual(new Set(["@commander-js/extra-typings", "commander", ...base]));
});

describe("a user's tool", () => {
  function runWith(execute) {
    const source = `import { MockProvider, tool } from "toolsure";
      const model = new MockProvider({ replies: [{ toolCalls: [{ name: "work" }] }, "Done."] });
      export default { model, tools: [tool({ name: "work", execute: ${execute} })] };`;
    writeFileSync("agent.ts", source);
    const { status, stdout, stderr } = run([...PROGRAM, "run", "agent.ts", "go", "--json"]);
    return { ...JSON.parse(stdout), status, stderr };
  }

  it("logs to standard error", () => {
    const { content, stderr } = runWith('() => { console.log("Working"); console.table([7]); }');
    expect(content).toBe("Done.");
    expect(stderr).toMatch(/Working\n.*│ 7 /s);
  });

  it("that forgets an await does not end the command", () => {
    const result = runWith(
      '() => { Promise.reject(new Error("Lost")); return new Promise((go) => setTimeout(go, 20)); }',
    );
    expect(result).toMatchObject({
      status: 0,
      content: "Done.",
      stderr: expect.stringContaining("nothing awaited it: Lost"),
    });
  });

  it("that can never finish ends the command with an error", () => {
    expect(runWith("() => new Promise(() => {})")).toMatchObject({ status: 2, ok: false, error: { code: "stuck" } });
  });
});
