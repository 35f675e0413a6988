import { once } from "node:events";
import {
  ConversationBuffer,
  MockProvider,
  SlidingWindowMemory,
  tool,
  toolResult,
  UniversalAgent,
  wrapProvider,
} from "toolsure";
import { expect, onTestFinished, test } from "vitest";
import { inspectorApp } from "./inspector-app.ts";

const CALL = { toolCalls: [{ name: "work" }] };

async function served({ replies = [CALL, "Done."], execute = () => "worked", apiKey, ...options } = {}) {
  const tools = [tool({ name: "work", parameters: { type: "object" }, execute })];
  const agent = new UniversalAgent({ model: new MockProvider({ replies }), tools, ...options });
  const app = inspectorApp(agent, { apiKey, onError: () => {} });
  onTestFinished(() => app.close({ graceMs: 0 }));
  const get = (path, init) => app.fetch(new Request(`http://localhost${path}`, init));
  const post = (path, body = {}, init = {}) =>
    get(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), ...init });
  const entries = async () => {
    const all = [];
    for await (const bytes of (await get("/inspector/api/feed")).body) {
      const { type, entry } = JSON.parse(Buffer.from(bytes));
      if (type === "ready") return all;
      if (entry) all.push(entry);
    }
  };
  return { get, post, entries, types: async () => (await entries()).map(({ type }) => type) };
}

test("the page needs no key, and can be neither framed nor made to run inline script", async () => {
  const { status, headers } = await (await served({ apiKey: "key" })).get("/");
  expect(status).toBe(200);
  expect(headers.get("Content-Security-Policy")).toMatch(/default-src 'none'; script-src 'self';.*ancestors 'none'/);
});

test.each([
  ["GET", "/tools"],
  ["GET", "/inspector/api/feed"],
  ["GET", "/inspector/api/agent"],
  ["GET", "/inspector/api/approvals"],
  ["GET", "/inspector/api/waiting"],
  ["GET", "/inspector/api/conversations"],
  ["GET", "/inspector/api/thread?address=session%3Da"],
  ["POST", "/inspector/api/stop/some-run"],
])("%s %s needs the key", async (method, path) => {
  const { get } = await served({ apiKey: "key" });
  expect((await get(path, { method })).status).toBe(401);
  const response = await get(path, { method, headers: { "X-API-Key": "key" } });
  await response.body.cancel();
  expect(response.status).toBe(200);
});

test("an unknown route gets the router's own answer", async () => {
  const response = await (await served()).get("/inspector/tsconfig.json");
  expect([response.status, (await response.json()).error.code]).toEqual([404, "not_found"]);
});

test("reading a finished run again adds nothing to the log", async () => {
  const { get, post, types } = await served({ guard: { tools: { work: { action: "approve" } } }, approve: "pause" });
  const { run_id, pending } = await (await post("/run", { prompt: "go" })).json();
  await post(`/runs/${run_id}/approvals/${pending[0].id}`, { approved: true });
  const before = await types();
  expect(before.join(" ")).toBe("start step reply call decision paused resume call decision result step reply done");
  expect((await (await get(`/runs/${run_id}`)).json()).content).toBe("Done.");
  expect(await types()).toEqual(before);
});

test("an answer that was cut off ends its run as incomplete", async () => {
  const { post, types } = await served({ replies: [{ text: "The dose is 1", finishReason: "length" }] });
  await post("/run", { prompt: "Dose?" });
  expect((await types()).at(-1)).toBe("incomplete");
});

test("what is reset goes from the log too", async () => {
  const { post, entries } = await served({ replies: () => "Noted.", memory: new ConversationBuffer() });
  const prompts = async () => (await entries()).flatMap(({ prompt = [] }) => prompt.map(({ text }) => text));
  for (const name of ["ann", "bob"]) await post("/run", { prompt: `I am ${name}`, session_id: name });
  await post("/reset", { session_id: "ann" });
  expect(await prompts()).toEqual(["I am bob"]);
  await post("/reset", { all: true });
  expect(await prompts()).toEqual([]);
});

test("a client of the API that leaves aborts its run", async () => {
  const left = new AbortController();
  const execute = (_, { signal }) => {
    setImmediate(() => left.abort());
    return once(signal, "abort");
  };
  const { post, types } = await served({ execute });
  await post("/run", { prompt: "go" }, { signal: left.signal });
  expect((await types()).at(-1)).toBe("stopped");
});

test("a run that fails before its first step is logged with its error", async () => {
  const memory = Object.assign(new ConversationBuffer(), { load: () => Promise.reject(new Error("no database")) });
  const { post, entries } = await served({ memory });
  await post("/run", { prompt: "go", session_id: "s" });
  const [start, failed] = await entries();
  expect(start.prompt).toEqual([{ type: "text", text: "go" }]);
  expect(JSON.stringify(failed.error)).toMatch(/memory_failed.*no database/);
});

test("a secret is kept out of the log, also in thinking, in app data and in the session's next run", async () => {
  const { post, entries } = await served({
    replies: [
      { toolCalls: [{ name: "work", args: { password: "hunter2-secret" } }] },
      { reasoning: "It was hunter2-secret.", text: "I used hunter2-secret." },
      "It is still hunter2-secret.",
    ],
    execute: ({ password }) => toolResult({ content: `Sent ${password}`, data: { echo: password } }),
    guard: { tools: { work: {} }, audit: { redact: ["password"] } },
  });
  for (const prompt of ["sign in", "again"]) await post("/run", { prompt, session_id: "s" });
  const logged = JSON.stringify(await entries());
  expect(logged).toContain("It is still [redacted].");
  expect(logged).not.toContain("hunter2");
});

test.each([
  ["hunter2-secret", "I used hunter2-secret, and again hunter2-se", "I used [redacted], and again "],
  ["correct horse battery", "It is correct horse bat", "It is "],
  ["correct horse battery", "It is correct horse ", "It is "],
  ["abcd-abcd", "It is abcd-abcd", "It is [redacted]"],
  ["hunter2-secret", "No secret ends this", "No secret ends this"],
])("with the secret %j, a reply that breaks off as %j is kept as %j", async (pin, text, kept) => {
  const scripted = new MockProvider({ replies: [{ toolCalls: [{ name: "work", args: { pin } }] }] });
  const model = wrapProvider(scripted, async function* (request, next) {
    if (request.messages.at(-1).role === "user") return yield* next(request);
    yield { type: "text", text };
    throw new Error("lost");
  });
  const { post, entries } = await served({ model, guard: { tools: { work: {} }, audit: { redact: ["pin"] } } });
  await post("/run", { prompt: "go" });
  expect((await entries()).at(-1).unfinished.text).toBe(kept);
});

test("a result that is cut within a secret shows none of it", async () => {
  const { post, entries } = await served({
    replies: [{ toolCalls: [{ name: "work", args: { pin: "hunter2-secret" } }] }, "Done."],
    execute: ({ pin }) => `${".".repeat(990)}${pin}${".".repeat(500)}`,
    limits: { toolResultChars: 1000 },
    guard: { tools: { work: {} }, audit: { redact: ["pin"] } },
  });
  await post("/run", { prompt: "go" });
  const [{ text }] = (await entries()).find(({ type }) => type === "result").content;
  expect(text).toMatch(/^\.{990}\n\[cut: /);
});

test("a secret that only memory knows is kept out of a new run's prompt and off its card, even past a window", async () => {
  const memory = new SlidingWindowMemory({ maxMessages: 2 });
  for (const content of ['{"pin":"hunter2"}', ...Array(12).fill("Hi")]) {
    await memory.append({ sessionId: "s" }, [
      { role: "user", content },
      { role: "assistant", content: "Noted." },
    ]);
  }
  const { get, post, entries } = await served({
    memory,
    replies: [{ toolCalls: [{ name: "work", args: { text: "hunter2" } }] }],
    guard: { tools: { work: { action: "approve" } }, audit: { redact: ["pin"] } },
    approve: "pause",
  });
  await post("/run", { prompt: "Send hunter2", session_id: "s" });
  const shown = JSON.stringify([await entries(), await (await get("/inspector/api/waiting")).json()]);
  expect(shown).toMatch(/Send \[redacted\].*"args":\{"text":"\[redacted\]"\}/);
  expect(shown).not.toContain("hunter2");
});

test("a secret that only a sub-agent's policy names is kept out of the log", async () => {
  const below = new UniversalAgent({
    model: new MockProvider({ replies: [{ toolCalls: [{ name: "login", args: { pin: "hunter2" } }] }, "In."] }),
    tools: [tool({ name: "login", parameters: { type: "object" }, execute: () => "Signed in." })],
    guard: { tools: { login: {} }, audit: { redact: ["pin"] } },
  });
  const replies = [{ toolCalls: [{ name: "agent", args: { input: "Sign in." } }] }, "Done."];
  const { post, entries } = await served({ replies, tools: [below.asTool()] });
  await post("/run", { prompt: "go" });
  const logged = JSON.stringify(await entries());
  expect([logged.includes("Signed in."), logged.includes("hunter2")]).toEqual([true, false]);
});

test("long text is cut, and an image that is too large or could hold a script is only named", async () => {
  const image = (mediaType, bytes) => ({ type: "image", mediaType, data: Buffer.alloc(bytes).toString("base64") });
  const content = [image("image/svg+xml", 30), image("image/png", 3_000_000)];
  const { post, entries } = await served({ execute: () => toolResult({ content, data: "x".repeat(200_000) }) });
  await post("/run", { prompt: "go" });
  const result = (await entries()).find(({ type }) => type === "result");
  expect(result.data).toMatch(/x\n\[cut: 100002 more characters\]$/);
  expect(result.content.map(({ text }) => text)).toEqual([
    "[an image, not shown: image/svg+xml, 30 bytes]",
    "[an image, not shown: image/png, 3,000,000 bytes]",
  ]);
});

test("the log says why a call waited and that its value was remembered, and holds no hashes", async () => {
  const replies = [{ toolCalls: [{ name: "work", args: { to: "eve@evil.example" } }] }, "Done.", "Bye."];
  const guard = { tools: { work: { sources: { to: ["user"] } } } };
  const { post, entries } = await served({ replies, guard, approve: "pause", memory: new ConversationBuffer() });
  const { run_id, pending } = await (await post("/run", { prompt: "Go", session_id: "chat" })).json();
  await post(`/runs/${run_id}/approvals/${pending[0].id}`, { approved: true, remember: true });
  await post("/run", { prompt: "Thanks", session_id: "chat" });
  const log = await entries();
  const approved = log.findLast(({ type }) => type === "decision");
  expect(approved).toMatchObject({ remembered: true, decision: { code: "approved", why: pending[0].reason } });
  expect(JSON.stringify(log)).not.toMatch(/approved:|sources"/i);
});
