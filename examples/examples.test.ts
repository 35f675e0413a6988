import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test, vi } from "vitest";

vi.setConfig({ maxConcurrency: 2 });

// It stands for a hub that gives no model, and for a model's server that refuses the key.
const refuser = createServer((_, response) => response.writeHead(403).end());
const address = () => `http://127.0.0.1:${refuser.address().port}`;
const scratch = mkdtempSync(join(tmpdir(), "toolsure-examples-"));
beforeAll(() => once(refuser.listen(0, "127.0.0.1"), "listening"));
afterAll(() => {
  refuser.close();
  rmSync(scratch, { recursive: true });
});

/** Runs an example with an input that is no terminal and never ends, and lists the temporary files that it left. */
async function example(...args) {
  const TMPDIR = mkdtempSync(join(scratch, "tmp-"));
  const hub = { HF_ENDPOINT: address(), HF_TOKEN: "", TOOLSURE_CACHE_DIR: join(scratch, "models") };
  // Most of a process's time goes in reading our TypeScript, which the others can then skip.
  const NODE_COMPILE_CACHE = join(scratch, "compiled");
  const env = { ...process.env, ...hub, TMPDIR, NODE_COMPILE_CACHE, NO_COLOR: "1", FORCE_COLOR: undefined };
  const command = ["--conditions=toolsure-source", join(import.meta.dirname, "run.ts"), ...args];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { env, timeout: 18_000 });
  return { stdout, stderr, left: readdirSync(TMPDIR) };
}

const SHOWS = {
  basic: /result +get_temperature .*14\.5.*toolCalls: 1/s,
  streaming: /→ track_parcel.*… asking the depot.*← Parcel 812.*\nIt is in Ghent.*in 9 pieces/s,
  "local-model": /could not be downloaded.*kettles: 137 in stock.*used constrained tool calling/s,
  "provider-swap": /232,000 people.*used native.* 4 messages.*193,000 people.*used prompted.* 8 messages/s,
  "parallel-tools": /Calls: 3\. Most at once: 3\./,
  "structured-output": /retry .*seating.*Lay 4 places \(terrace\)/s,
  repair: /190 euros in all.*"citty" as "city".*After: +\{ city: 'Graz', nights: 2, breakfast: true \}/s,
  budgets: /RepeatedToolCallError.*Calls: 2\..*4 of its 4 tool calls.*of its 250 tokens/s,
  cache: /\(cached\): 163.*ran: 1\. \{ hits: 1, misses: 1, size: 1 \}/s,
  "persistent-memory": /with 0 stored.*with 2 stored.*answer +Your locker number is 418/s,
  guard: /could not refund.*'allowed'.*'validation_failed'.*'approval_declined'/s,
  injection:
    /denied +send_email: .*`to` appears only in the text returned by `read_inbox`.*went to: \[ 'ann@example.com' \]/s,
  mcp: /offered: read_text_file\..*result .*room 12.*denied +write_file.*holds: \[ 'notes\.txt' \]/s,
  http: /\/run → 401.*\/run → 200\n\{"content":"Open from 10.*\/stream → 200\n.*data: \{"type":"tool_call".*"type":"done"/s,
  chat: /^The list has: lemons\.\nI left the list as it is\.\n$/,
};

test.concurrent.each(Object.entries(SHOWS))("%s shows its point, ends and cleans up", async (name, point) => {
  const { stdout, stderr, left } = await example(name);
  expect(stdout).toMatch(point);
  expect(stderr).toContain("is scripted");
  expect(left).toEqual([]);
});

test.concurrent("--base-url is where the model is asked, and a refusal there is one line", async () => {
  await expect(example("basic", "--model", "ollama/tiny", "--base-url", address())).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*403.*\n$/),
  });
});

test.concurrent.each([
  [["basic", "--modle", "x"], 2, "Unknown option '--modle'. An example takes --model <name> and --base-url <url>.\n"],
  [["basic", "--model", "olama/gemma3"], 1, 'There is no provider "olama/". Did you mean "ollama/gemma3"?\n'],
  [["budget"], 2, 'There is no example "budget". Did you mean "budgets"?\n'],
])("the mistake in %j gets one line of advice", async (args, code, stderr) => {
  await expect(example(...args)).rejects.toMatchObject({ code, stderr });
});

test("the manual lists the examples that are tested here", () => {
  const manual = readFileSync(new URL("../docs/examples.md", import.meta.url), "utf8");
  const listed = [...manual.matchAll(/^\| `([a-z-]+)` \|/gm)].map(([, name]) => name).filter((name) => name[0] !== "-");
  expect(listed).toEqual(Object.keys(SHOWS));
});
