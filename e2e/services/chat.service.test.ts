import { PostgresMemory, PostgresRunStore } from "@toolsure/postgres";
import { expect, onTestFinished, test, vi } from "vitest";
import { calls, desk, says, shows } from "../../packages/integrations/ai-sdk/test/handler-app.ts";

/** Two handlers that share nothing but a database. */
function twoDesks(...scripts) {
  const options = { schema: `chat_${crypto.randomUUID().slice(0, 8)}` };
  const url = process.env.TOOLSURE_POSTGRES_URL;
  return scripts.map((replies) => {
    const stores = { memory: new PostgresMemory(url, options), runs: new PostgresRunStore(url, options) };
    onTestFinished(() => Promise.all([stores.memory.close(), stores.runs.close()]));
    return desk(replies, stores);
  });
}

test("a message that reaches both handlers runs once, and a Stop at the idle one keeps its text", async () => {
  const both = twoDesks(["One, |two."], ["One, |two."]);
  await Promise.all(both.map(({ request }) => request("ann", "", says("Count"))));
  await vi.waitUntil(() => both.some(({ agent }) => agent.model.requests.length > 0), 8000);
  const idle = both.find(({ agent }) => agent.model.requests.length === 0);
  await idle.request("ann", "/chat-1/stop", {});
  for (const { open } of both) await shows(open(), [["text: Count"], ["text: One,"]]);
  expect(idle.agent.model.requests).toEqual([]);
});

test("a refund that is approved at both handlers at once is paid once, and can't be regenerated at either", async () => {
  const both = twoDesks([calls("refund"), "Refunded."], ["Refunded."]);
  const chat = both[0].open();
  await chat.sendMessage({ text: "Refund" });
  const [{ id }] = await both[1].waiting();
  const answers = await Promise.all(both.map(({ request }) => request("sam", "/approvals", { id, approved: true })));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 404]);
  await shows(chat, [["text: Refund"], ["tool-refund output-available", "text: Refunded."]]);
  const again = { ...says("Refund", chat.messages[0].id), trigger: "regenerate-message" };
  for (const { request } of both) expect((await request("ann", "", again)).status).toBe(409);
  expect(both.flatMap(({ refunds }) => refunds)).toHaveLength(1);
});

test("a browser's result that reaches both handlers at once counts once", async () => {
  const both = twoDesks([calls("locate"), "In Ghent."], ["In Ghent."]);
  const onError = vi.fn();
  const pages = both.map(({ open }) => open({ onError }));
  await pages[0].sendMessage({ text: "Where?" });
  pages[1] = both[1].open({ onError });
  await shows(pages[1], [["text: Where?"], ["tool-locate input-available"]]);
  const { toolCallId } = pages[1].lastMessage.parts[1];
  for (const page of pages) void page.addToolOutput({ toolCallId, output: "Ghent" });
  for (const page of pages) await shows(page, [["text: Where?"], ["tool-locate output-available", "text: In Ghent."]]);
  expect([both.flatMap(({ agent }) => agent.model.requests).length, onError.mock.calls]).toEqual([2, []]);
});
