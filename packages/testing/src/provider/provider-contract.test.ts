import { readFileSync } from "node:fs";
import { ProviderError } from "@toolsure/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { acmeApi } from "../../test/acme-api.ts";
import { acme } from "../../test/acme-provider.ts";
import { liveProviderContract, providerContract, serveFakeApi } from "../index.ts";

// Each of these makes an adapter that is the sound one but for one fault.
const streaming = (stream) => (options) => {
  const sound = acme(options);
  return { ...sound, stream: (request) => stream(sound.stream, request) };
};
const asking = (change) => streaming((stream, request) => stream({ ...request, ...change(request) }));
const reading = (type, change) =>
  streaming(async function* (stream, request) {
    for await (const event of stream(request)) yield* event.type === type ? [change(event)].flat() : [event];
  });
const catching = (handle) =>
  streaming(async function* (stream, request) {
    try {
      yield* stream(request);
    } catch (error) {
      yield* handle(error, () => stream(request));
    }
  });
const throwing = (change) =>
  catching((error) => {
    throw change(error);
  });
const sending = (change) => (options) =>
  acme({ ...options, fetch: (url, init) => fetch(url, { ...init, ...change(init) }) });
const rewriting = (pattern, text) => sending(({ body }) => ({ body: body.replaceAll(pattern, text) }));
const eachTurn = (change) => asking(({ messages }) => ({ messages: messages.flatMap(change) }));

const FINISH = { type: "finish", reason: "stop" };

// The fault, the case that has to find it, what that case says, and the adapter.
const BROKEN = [
  ["trims text", "text unchanged", /deep-equal/, reading("text", (event) => ({ ...event, text: event.text.trim() }))],
  ["never finishes", "text unchanged", /last event must be finish/, reading("finish", () => [])],
  ["finishes twice", "text unchanged", /Only the last/, reading("finish", (event) => [event, event])],
  ["drops usage", "input and output tokens", /inputTokens/, reading("finish", () => FINISH)],
  ["hides the token limit", "cuts a call", /length/, reading("finish", () => FINISH)],
  ["drops a call", "parallel calls", /Līma/, reading("tool_call", (event) => (event.args.more ? event : []))],
  [
    "streams other arguments than it calls with",
    "pieces of arguments",
    /still to come|must join/,
    reading("tool_call", (event) => [{ type: "tool_call_delta", index: 1, name: event.name, text: "{" }, event]),
  ],
  ["drops results", "parallel calls", /needs its result/, eachTurn((turn) => (turn.role === "tool" ? [] : turn))],
  ["hides that a tool failed", "is an error", /looks like any other/, eachTurn(({ isError, ...turn }) => turn)],
  ["drops images", "user's image", /Expected a ProviderError/, eachTurn((turn) => ({ ...turn, content: "Hi" }))],
  [
    "drops a file that it says it takes",
    "each kind of file",
    /did not get the file/,
    (options) => ({ ...acme(options), capabilities: () => ({ nativeTools: true, files: ["pdf"] }) }),
  ],
  ["changes the history", "another provider's calls", /read only/, asking(({ messages }) => messages.reverse())],
  ["drops a temperature of 0", "temperature of 0", /undefined/, rewriting(',"temperature":0', "")],
  ["sends a name that is refused", "names with dots", /API refused.*Bad name/s, rewriting("files_read", "files.read")],
  ["repeats call ids", "call ids", /share an id/, rewriting(/"(id|callId)":"[^"]*"/g, '"$1":"a"')],
  ["loses a definition", "with a $ref", /points at nothing/, rewriting('"$defs":', '"defs":')],
  ["ignores fetch", "given fetch", /not called/, ({ fetch, ...options }) => acme(options)],
  ["takes a cut stream for whole", "stream is cut", /Expected a ProviderError/, catching(() => [FINISH])],
  ["retries", "reports rate_limit", /Expected a ProviderError/, catching((_, again) => again())],
  ["loses Retry-After", "reports rate_limit", /7000/, throwing(() => new ProviderError("No.", { status: 429 }))],
  ["throws the SDK's error", "server is down", /Expected a ProviderError/, throwing(() => new TypeError("No."))],
  ["ends silently on an abort", "abort within", /Missing expected rejection/, catching(() => [])],
  ["leaves its socket open", "abort before", /Still waiting/, sending(() => ({ signal: undefined }))],
  [
    "waits for the whole reply",
    "before the reply has ended",
    /Still waiting/,
    streaming(async function* (stream, request) {
      yield* await Array.fromAsync(stream(request));
    }),
  ],
  [
    "puts the key in an error's cause",
    "key out of an error",
    /holds the key/,
    (options) => throwing(() => new ProviderError("No.", { status: 401, cause: options }))(options),
  ],
  [
    "sends the environment's key anywhere",
    "ACME_API_KEY",
    /key-of-the-environment/,
    (options) => acme({ ...options, apiKey: process.env.ACME_API_KEY }),
  ],
];

describe("the provider contract", () => {
  it.each(BROKEN)("fails an adapter that %s", async (_, words, complaint, create) => {
    const timeoutMs = complaint.test("Still waiting") ? 300 : undefined;
    const cases = providerContract({ api: acmeApi, create, lacks: ["images"], keyVariable: "ACME_API_KEY", timeoutMs });
    await expect(cases.find(({ name }) => name.includes(words)).run()).rejects.toThrow(complaint);
  });

  it.each(["reasoning", "signatures", "refusal", "cachedUsage", "cacheWriteUsage", "reasoningUsage"])(
    "fails an adapter without %s, unless the API is said to lack that",
    async (feature) => {
      const [all, fewer] = [[], [feature]].map((lacks) => providerContract({ api: acmeApi, create: acme, lacks }));
      const [needing] = all.filter(({ name }) => !fewer.some((kept) => kept.name === name));
      await expect(needing.run()).rejects.toMatchObject({ name: "AssertionError" });
    },
  );

  it.each([
    ["arguments", /Still waiting/],
    ["sources", /news.example/],
    ["search", /started/],
  ])("fails an adapter that drops the %s that its API streams", async (part, complaint) => {
    const timeoutMs = part === "arguments" ? 300 : undefined;
    const [all, fewer] = [[part], []].map((streams) =>
      providerContract({ api: { ...acmeApi, streams }, create: acme, timeoutMs }),
    );
    const [added] = all.filter(({ name }) => !fewer.some((kept) => kept.name === name));
    await expect(added.run()).rejects.toThrow(complaint);
  });

  it.each(["acme-provider.ts", "acme-api.ts", "acme.test.ts"])("runs the manual's %s as printed", (file) => {
    const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
    expect(read("../../../../docs/writing-an-adapter.md")).toContain(read(`../../test/${file}`));
  });
});

describe("the live contract", () => {
  const says = (text) => ({ text: [text] });
  const calls = (city) => (seen) => ({ calls: [{ id: "c1", name: seen.tools[0].name, args: { city } }] });

  async function passed(script) {
    const server = await serveFakeApi(acmeApi, script);
    onTestFinished(server.close);
    const provider = acme({ model: "m", apiKey: "key", baseUrl: server.url });
    const outcomes = [];
    for (const { run } of liveProviderContract(provider, { lacks: ["images"] })) {
      outcomes.push(...(await Promise.allSettled([run()])));
    }
    return outcomes.map(({ status }) => status === "fulfilled");
  }

  it("passes a model that uses the results of its calls", async () => {
    const repeats = ({ turns }) => says(turns.flatMap(({ role, text }) => (role === "tool" ? text : [])).join());
    const script = [says("Paris."), calls("Paris"), calls("Lima"), repeats, says("Hello"), repeats];
    expect(await passed(script)).toEqual([true, true, true, true, true]);
  });

  it("fails one that says nothing, in each case that its capabilities allow", async () => {
    expect(await passed([{}, {}, {}, {}])).toEqual([false, false, false, false, true]);
  });
});
