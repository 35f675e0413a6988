import { markChatInput } from "@toolsure/runtime";
import { ConversationBuffer, MockProvider, UniversalAgent } from "toolsure";
import { describe, expect, test } from "vitest";
import { counted, endless, failure, soon } from "../test/probes.ts";
import { calls, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";

const ANN = { principal: "ann", sessionId: "chat" };
const approveAll = ({ pending }) => Object.fromEntries(pending.map(({ id }) => [id, true]));

async function desk(memory) {
  const stuck = endless("stuck");
  const replies = ({ messages }) => {
    const { role, content } = messages.at(-1);
    return role === "tool" || content === "Hi." ? "Hello." : content === "fail" ? new Error("no") : calls(content);
  };
  const guard = { tools: { pay: { action: "approve" }, "*": {} } };
  const options = { tools: [counted("pay"), stuck.tool], memory, retry: false, guard, approve: "pause" };
  const { remote } = await cluster.serve(new UniversalAgent({ model: new MockProvider({ replies }), ...options }));
  return { remote, stuck };
}

describe.concurrent("rewind", () => {
  test("ends the paused, failed and live runs of the turns that it drops, and no others", async () => {
    const memory = new ConversationBuffer();
    const { remote, stuck } = await desk(memory);
    const kept = await remote.run("pay", ANN);
    const before = await memory.load(ANN);
    const paused = await remote.run("pay", ANN);
    const failed = await failure(remote.run("fail", ANN));
    const live = await remote.start("stuck", ANN);
    await soon(async () => expect([stuck.signals.length, (await remote.runs.list()).length]).toEqual([1, 4]));

    const cancelled = [paused, failed, live].map(({ runId }) => runId);
    expect(await remote.rewind({ ...ANN, turns: 3 })).toMatchObject({ turns: 3, cancelled });
    for (const refused of [remote.resume(paused.runId, approveAll(paused)), remote.resume(failed.runId)].map(failure)) {
      expect(await refused).toMatchObject({ code: "run_conflict" });
    }
    expect(await memory.load(ANN)).toEqual(before);
    expect((await remote.resume(kept.runId, approveAll(kept))).status).toBe("done");
    expect(await remote.rewind({ ...ANN, turns: 5 })).toMatchObject({ turns: 1, cancelled: [] });
    expect(await memory.load(ANN)).toEqual([]);
  });

  test("cancels the pause of an agent with no memory", async () => {
    const { remote } = await desk();
    const { runId } = await remote.run("pay", ANN);
    await soon(async () => expect(await remote.runs.list()).toHaveLength(1));
    expect(await remote.rewind(ANN)).toMatchObject({ turns: 1, cancelled: [runId] });
  });

  test("refuses a memory that can't drop turns, and cancels nothing", async () => {
    const { remote } = await desk(Object.assign(new ConversationBuffer(), { replaceTurns: undefined }));
    const { runId } = await remote.run("pay", ANN);
    expect(await failure(remote.rewind(ANN))).toMatchObject({ code: "invalid_config" });
    expect((await remote.runs.load(runId)).status).toBe("paused");
  });
});

test("a chat's message keeps its id, and its Regenerate is refused and not run as a second turn", async () => {
  const memory = new ConversationBuffer();
  const { remote } = await cluster.serve(new UniversalAgent({ model: scripted("Hello."), memory }));
  const input = (replaces) => markChatInput([{ type: "text", text: "Hi" }], { id: "m1", replaces });
  await remote.run(input());
  const again = input("regenerate");
  await expect(remote.run(again)).rejects.toThrow("Call rewind({ messageId })");
  expect((await remote.rewind({ messageId: "m1" })).turns).toBe(1);
  await remote.run([{ role: "user", id: "m1", content: structuredClone(again) }]);
  expect(await memory.load({ sessionId: "default" })).toMatchObject([{ id: "m1" }, { content: "Hello." }]);
});
