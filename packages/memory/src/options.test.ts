import { ConfigError } from "@toolsure/core";
import { expect, test } from "vitest";
import { CHAT, turn } from "../test/samples.ts";
import {
  ConversationBuffer,
  InMemoryRunStore,
  JsonFileMemory,
  SlidingWindowMemory,
  SqliteMemory,
  SummaryWindowMemory,
  TokenWindowMemory,
} from "./index.ts";

test.each([
  ["takes the path of its file", () => new JsonFileMemory({ path: "a.json" })],
  ["takes the path of its file", () => new SqliteMemory("")],
  ['Did you mean "maxMessages"?', () => new SqliteMemory("a.db", { max_messages: 5 })],
  ["maxMessages must be a whole number of 1 or more", () => new ConversationBuffer({ maxMessages: 0 })],
  ["maxMessages is required. It must be a whole number", () => new SlidingWindowMemory({})],
  ["must be an object: { maxTokens, store }", () => new TokenWindowMemory(4096)],
  ["maxTokens must be a whole number", () => new TokenWindowMemory({ maxTokens: Number.NaN })],
  ["store must be a conversation store", () => new SummaryWindowMemory({ maxTokens: 9, store: "a.db" })],
  ["maxFinished must be", () => new InMemoryRunStore({ maxFinished: -1 })],
  ["must be an object: { sessionId, principal }", () => new ConversationBuffer().clear("chat")],
  ['Did you mean "sessionId"?', () => new ConversationBuffer().clear({ session_id: "chat" })],
  ["a session and then a list of messages", () => new ConversationBuffer().append(turn(1))],
  ["turn[0] is not a message", () => new ConversationBuffer().append(CHAT, [{ role: "robot", content: "" }])],
  ["the text to find", () => new ConversationBuffer().search("")],
  ["status must be one of running", () => new InMemoryRunStore().list({ status: "waiting" })],
  ["before is required. It must be a time", () => new InMemoryRunStore().prune({})],
])("misuse is refused with: %s", async (message, misuse) => {
  const error = await Promise.try(misuse).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toContain(message);
});

test("InMemoryRunStore drops the runs that finished first, and never one that is paused or running", async () => {
  const store = new InMemoryRunStore({ maxFinished: 2 });
  const save = (runId, status, revision = 1) =>
    store.save({ runId, status, revision, pending: [], updatedAt: 1, state: "" });
  await save("paused", "paused");
  await save("resumed", "failed");
  await save("resumed", "running", 2);
  await save("slow", "running");
  for (const status of ["failed", "cancelled", "done"]) await save(status, status);
  await save("slow", "done", 2);
  expect((await store.list()).map(({ runId }) => runId).sort()).toEqual(["done", "paused", "resumed", "slow"]);
});
