import { markChatInput } from "@toolsure/runtime";
import { expect, test } from "vitest";
import { clinic } from "../test/clinic.ts";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { ConversationBuffer } from "./index.ts";

const CANCEL = callOf("cancel_visit", { visit_id: "V-1" });
const CANCELLED = "I have cancelled the visit.";

test("assist does not have a regenerated turn repeat a call that stands", async () => {
  const { ask } = clinic([CANCEL, CANCELLED, CANCELLED, CANCEL, CANCELLED], { memory: new ConversationBuffer() });
  const typed = (replaces) => markChatInput([{ type: "text", text: "Cancel visit V-1." }], { id: "m1", replaces });
  await ask(typed());
  const { ran, result } = await ask(typed("regenerate"));
  expect([ran, result.content]).toEqual([["cancel_visit V-1"], CANCELLED]);
});

test.each(["Ok, go on.", "Cancel visit V-1."])("assist knows what a stopped turn did, after %j", async (words) => {
  const { agent, ask } = clinic([CANCEL, CANCELLED, CANCEL, CANCELLED], { memory: new ConversationBuffer() });
  const stop = new AbortController();
  const stopping = { signal: stop.signal, onToolResult: () => stop.abort() };
  await expect(agent.run("Cancel visit V-1.", stopping)).rejects.toMatchObject({ code: "aborted" });
  const { ran, result } = await ask(words);
  expect([ran, result.content]).toEqual([["cancel_visit V-1"], CANCELLED]);
});

test("assist does not take a handoff for the job", async () => {
  const handoffs = [clinic(() => "Done.").agent.asHandoff({ name: "clinic" })];
  const result = await agentWith([callOf("clinic")], { handoffs }).agent.run("Cancel visit V-1.");
  expect(result).toMatchObject({ status: "incomplete", content: "I could not do this: nothing was changed." });
});
