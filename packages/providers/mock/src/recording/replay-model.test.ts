import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MockProvider, recordProvider, replayModel } from "../index.ts";

const FIXTURE = readFileSync(new URL("../../test/fixtures/version-1.json", import.meta.url), "utf8");

function fileWith(content) {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-replay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "run.json"), content);
  return join(folder, "run.json");
}

const question = { role: "user", content: "Weather in Tromsø?" };
const request = (messages, signal = new AbortController().signal) => ({
  system: "Be brief.\nUse tools.",
  messages,
  settings: {},
  signal,
});

test.each([
  ["as it was written", FIXTURE],
  ["with a BOM and CRLF", `\uFEFF${FIXTURE.replaceAll("\n", "\r\n")}`],
])("a version 1 recording is replayed, %s", async (_, content) => {
  const model = replayModel(fileWith(content));
  expect(model).toMatchObject({ name: "acme", model: "small" });
  expect(model.capabilities()).toEqual({ nativeTools: true, constrainedDecoding: false, contextWindow: 8192 });
  const reply = (...messages) => Array.fromAsync(model.stream(request(messages)));
  const call = { name: "get_weather", args: { city: "Tromsø" } };

  await expect(reply(question)).rejects.toMatchObject({ name: "ProviderError", status: 429, retryable: true });
  expect(await reply(question)).toEqual([
    { type: "tool_call", id: "acme-1", ...call },
    { type: "finish", reason: "stop", opaque: { signature: "c2ln" } },
  ]);
  const said = { role: "assistant", content: "", toolCalls: [{ id: "Zq81xK0pL", ...call }] };
  const result = { role: "tool", callId: "Zq81xK0pL", toolName: "get_weather", content: "Snow" };
  expect(await reply(question, said, result)).toEqual([
    { type: "text", text: "It " },
    { type: "text", text: "snows." },
    { type: "finish", reason: "stop", usage: { inputTokens: 31, outputTokens: 4 } },
  ]);
});

test.each([
  ["cut", FIXTURE.slice(0, 200), "store_damaged", "is not JSON"],
  ["misshapen", FIXTURE.replace('"It snows."', "5"), "store_damaged", "is damaged in exchanges[2]"],
  ["foreign", "[]", "store_damaged", "is not a toolsure recording"],
  ["newer", FIXTURE.replace('"version": 1', '"version": 3'), "store_too_new", "has format version 3"],
])("a %s file is named in the error, whether to replay or to record over", (_, content, code, message) => {
  const path = fileWith(content);
  for (const open of [() => replayModel(path), () => recordProvider(new MockProvider(), path)]) {
    expect(open).toThrow(expect.objectContaining({ code, message: expect.stringContaining(path) }));
    expect(open).toThrow(message);
  }
});

test("a missing or empty file says how to record", () => {
  const empty = fileWith("");
  for (const path of [empty, `${empty}.missing`]) {
    expect(() => replayModel(path)).toThrow(`There is no recording at ${path}. To make one, run once with recordModel`);
  }
  expect(() => replayModel()).toThrow("needs a path");
});

test("an aborted request throws the signal's reason", async () => {
  const reason = new Error("Stop.");
  const events = replayModel(fileWith(FIXTURE)).stream(request([question], AbortSignal.abort(reason)));
  await expect(Array.fromAsync(events)).rejects.toBe(reason);
});
