import { describe, expect, it } from "vitest";
import { fakeTerminal } from "../test/fake-terminal.ts";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { tool } from "./index.ts";

const tools = [tool({ name: "ask_user", parameters: { type: "object" } })];
const ASK = callOf("ask_user", { question: "Which city?" });
const lastSent = (model) => model.requests.at(-1).messages.at(-1);

describe("a call that waits for its result", () => {
  it.each([
    ["typed", "Oslo\r", { content: "Oslo" }],
    ["pasted", "\x1b[200~Main St 1\rOslo\x1b[201~\r", { content: "Main St 1\nOslo" }],
    ["left empty", "\r", { content: expect.stringContaining("no answer"), isError: true }],
  ])("is a question, whose answer is %s", async (_, keys, result) => {
    const { agent, model } = agentWith([ASK, "Thanks."], { tools });
    const { streams, shows, type, text } = fakeTerminal();
    const chat = agent.chat({ ...streams, prompt: "Go" });
    await shows("? ask_user asks you:\n┃ Which city?\n");
    await shows("Your answer: ");
    type(keys);
    expect((await chat).content).toBe("Thanks.");
    expect(lastSent(model)).toMatchObject({ role: "tool", ...result });
    expect(text()).not.toContain("Allow");
  });

  it("is approved first if the policy says so, and shows its arguments as harmless lines", async () => {
    const ask = callOf("ask_user", { question: "Size?\x1b[2J", choices: ["S", "M"] });
    const guard = { tools: { ask_user: { action: "approve" } } };
    const { agent, model } = agentWith([ask, "Thanks."], { tools, guard, approve: "pause" });
    const { streams, shows, type } = fakeTerminal();
    const chat = agent.chat({ ...streams, prompt: "Go" });
    await shows("Allow ask_user? [y/N] ");
    type("y\r");
    await shows("┃ question: Size?\\u001b[2J\n┃ choices: S / M\n");
    await shows("Your answer: ");
    type("M\r");
    await chat;
    expect(lastSent(model).content).toBe("M");
  });

  it("is cancelled by Ctrl-C, and the next turn knows the question", async () => {
    const { agent, model } = agentWith([ASK, "Fine."], { tools });
    const { streams, shows, type } = fakeTerminal();
    const chat = agent.chat(streams);
    for (const [words, keys] of [
      ["> ", "Weather?\r"],
      ["Your answer: ", "\x03"],
      ["■ Stopped.", ""],
      ["> ", "Never mind.\r"],
      ["Fine.", ""],
      ["> ", "\x04"],
    ]) {
      await shows(words);
      type(keys);
    }
    await chat;
    expect(await agent.runs.list({ status: "paused" })).toEqual([]);
    expect(JSON.stringify(model.requests[1].messages)).toMatch(/Weather\?.*Which city\?.*Never mind\./);
  });
});

it("after Ctrl-C, the next turn has the question and the words that had come", async () => {
  const requests = [];
  async function* stream(request) {
    yield { type: "text", text: requests.push(request) === 1 ? "Once upon a time, and" : "The end." };
    if (requests.length === 1) await new Promise(() => {});
    yield { type: "finish", reason: "stop" };
  }
  const model = { specVersion: 1, name: "odd", model: "m", capabilities: () => ({ nativeTools: true }), stream };
  const { streams, shows, type } = fakeTerminal();
  const chat = agentWith([], { model }).agent.chat(streams);
  for (const [words, keys] of [
    ["> ", "A story.\r"],
    ["Once upon", "\x03"],
    ["■ Stopped.", ""],
    ["> ", "Go on.\r"],
    ["The end.", ""],
    ["> ", "\x04"],
  ]) {
    await shows(words);
    type(keys);
  }
  await chat;
  expect(requests[1].messages.map(({ content }) => content)).toEqual([
    "A story.",
    expect.stringContaining("Once upon a time"),
    "Go on.",
  ]);
});

it("names the agent that a conversation is handed to", async () => {
  const handoffs = [agentWith(["Billing here."]).agent.asHandoff({ name: "billing" })];
  const { streams, text } = fakeTerminal();
  await agentWith([callOf("billing", {})], { handoffs }).agent.chat({ ...streams, prompt: "Go" });
  expect(text()).toContain("⇒ handed to billing\n│ Billing here.");
});

it("shows a hosted tool once, and the sources as harmless text after the answer", async () => {
  const hostedTools = [{ name: "web_search", input: { query: "Oslo" } }];
  const sources = [{ url: "https://example.com/a", title: "A\x1b[2J" }, { url: "https://example.com/b" }];
  const { streams, text } = fakeTerminal();
  await agentWith([{ text: "It rains.", hostedTools, sources }]).agent.chat({ ...streams, prompt: "Go" });
  expect(text().split("\n")).toEqual([
    '→ web_search (at the provider) {"query":"Oslo"}',
    "│ It rains.",
    "↗ A\\u001b[2J:",
    "┃ https://example.com/a",
    "↗ Source: https://example.com/b",
    "",
  ]);
});
