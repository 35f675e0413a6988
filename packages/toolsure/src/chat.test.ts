import { Writable } from "node:stream";
import { describe, expect, it } from "vitest";
import { fakeTerminal } from "../test/fake-terminal.ts";
import { agentWith, callOf, calls, weather } from "../test/scripted-agent.ts";
import { ConversationBuffer, InMemoryToolCache, ProviderError, tool } from "./index.ts";

const PARIS = callOf("get_weather", { city: "Paris" });
const contents = (request) => request.messages.map(({ content }) => content);

async function piped(agent, input, options) {
  const { streams, written } = fakeTerminal({ isTTY: false });
  streams.stdin.end(input);
  await agent.chat({ ...streams, ...options });
  return written;
}

async function onTerminal(agent, terminalOptions) {
  const terminal = fakeTerminal(terminalOptions);
  await agent.chat({ ...terminal.streams, prompt: "Go" });
  return terminal;
}

/** A model whose first reply breaks off, and whose second is whole. */
function breaksOff() {
  let tries = 0;
  async function* stream() {
    yield { type: "text", text: ++tries === 1 ? "It is 41" : "It is 42." };
    if (tries === 1) throw new ProviderError("The line dropped.");
    yield { type: "finish", reason: "stop" };
  }
  return { specVersion: 1, name: "odd", model: "m", capabilities: () => ({ nativeTools: true }), stream };
}

describe("a chat on pipes", () => {
  it("does not begin with a sessionId that is undefined, unless it has a principal", async () => {
    const { agent } = agentWith(["One."], { memory: new ConversationBuffer() });
    await expect(piped(agent, "a\n", { sessionId: undefined })).rejects.toThrow("sessionId is undefined");
    expect((await piped(agent, "a\n", { sessionId: undefined, principal: "ann" })).stdout).toBe("One.\n");
  });

  it("takes a turn for each line until quit, and remembers though the agent has no memory", async () => {
    const { agent, model } = agentWith(["One.", "Two."]);
    const written = await piped(agent, "\ufeffa\r\n\r\nb\n Quit \nc\n");
    expect(written).toMatchObject({ stdout: "One.\nTwo.\n", stderr: "" });
    expect(contents(model.requests[1])).toEqual(["a", "One.", "b"]);
  });

  it.each([
    ["s", ["before", "Earlier.", "a", "One.", "b"], 6],
    [null, ["a", "One.", "b"], 2],
  ])("with the session %s of the agent's memory", async (sessionId, sent, kept) => {
    const { agent, model } = agentWith(["Earlier.", "One.", "Two."], { memory: new ConversationBuffer() });
    await agent.run("before", { sessionId: "s" });
    await piped(agent, "a\nb", { sessionId });
    expect(contents(model.requests[2])).toEqual(sent);
    expect(await agent.memory.load({ sessionId: "s" })).toHaveLength(kept);
  });

  it("goes on after a failed turn, whose labels still hold", async () => {
    const rules = [{ tools: ["get_weather"], after: ["untrusted"], action: "deny" }];
    const guard = { tools: { get_weather: { labels: ["untrusted"] } }, rules };
    const { agent } = agentWith([PARIS, new Error("boom"), PARIS, "No."], { guard });
    const { stdout, stderr } = await piped(agent, "a\nb\n");
    expect(stderr).toMatch(/✓ get_weather.*✗ Error: The run failed: boom.*✗ get_weather denied: /s);
    expect(stdout).toBe("No.\n");
  });

  it("shows each call as made, repaired, cached or failed, apart from the answer", async () => {
    const broken = tool({ name: "broken", execute: () => Promise.reject(new Error("no power")) });
    const first = { text: "Let me see.", ...calls(["get_weather", { citi: "Paris" }], ["broken", {}]) };
    const { agent } = agentWith([first, PARIS, "Sunny."], {
      tools: [weather, broken],
      cache: new InMemoryToolCache({ tools: ["get_weather"] }),
    });
    const { stdout, stderr } = await piped(agent, "a");
    expect(stdout).toBe("Sunny.\n");
    expect(stderr.replace(/[\d.]+ m?s/g, "TIME").split("\n")).toEqual([
      "│ Let me see.",
      '→ get_weather {"city":"Paris"}',
      '  repaired: Read the key "citi" as "city".',
      "→ broken {}",
      "✓ get_weather (TIME): Sunny in Paris",
      expect.stringMatching(/^✗ broken failed \(TIME\): .*no power/),
      '→ get_weather {"city":"Paris"}',
      "✓ get_weather (cached): Sunny in Paris",
      "",
    ]);
  });

  it("shows a sub-agent's calls, and does not take its text for the answer", async () => {
    const { agent: inner } = agentWith([PARIS, "Inner."]);
    const { agent } = agentWith([callOf("agent", { input: "x" }), "Outer."], { tools: [inner.asTool()] });
    const { stdout, stderr } = await piped(agent, "a", { stream: true });
    expect(stdout).toBe("Outer.\n");
    expect(stderr).toContain('\n  → get_weather {"city":"Paris"}\n');
  });

  it("masks in its indicators what the policy redacts", async () => {
    const { agent } = agentWith([PARIS, "Done."], { guard: { defaultAction: "allow", audit: { redact: ["city"] } } });
    const { stderr } = await piped(agent, "a");
    expect(stderr).toContain("Sunny in [redacted]");
    expect(stderr).not.toContain("Paris");
  });

  it("leaves discarded text out of the answer", async () => {
    const { agent } = agentWith([], { model: breaksOff() });
    expect(await piped(agent, "a")).toMatchObject({
      stdout: "It is 42.\n",
      stderr: expect.stringMatching(/^↻ Trying/),
    });
  });

  it("says when an answer was cut off", async () => {
    const { agent } = agentWith([{ text: "It is", finishReason: "length" }]);
    expect((await piped(agent, "a")).both).toBe("It is\n! The answer was cut off.\n");
  });

  it("ends when its output can't be written", async () => {
    const { agent, model } = agentWith(["One.", "Two."]);
    const stdout = new Writable({ write: (_chunk, _encoding, done) => done(new Error("gone")) });
    await expect(piped(agent, "a\nb\n", { stdout })).rejects.toThrow("gone");
    expect(model.requests).toHaveLength(1);
  });

  it("gives the result of a prompt, or throws its failure", async () => {
    const { agent } = agentWith(["One.", new Error("boom")]);
    const { streams } = fakeTerminal({ isTTY: false });
    expect(await agent.chat({ ...streams, prompt: "quit" })).toMatchObject({ status: "done", content: "One." });
    await expect(agent.chat({ ...streams, prompt: "b" })).rejects.toThrow("boom");
  });

  it.each([
    [{ welcomeMessage: "Hi" }, 'Did you mean "welcomeMsg"?'],
    [{ maxSteps: 0 }, "maxSteps must be a whole number"],
    [{ stdout: "out.txt" }, "stdout must be a Node stream"],
  ])("refuses %j", async (options, message) => {
    await expect(agentWith([]).agent.chat(options)).rejects.toThrow(message);
  });
});

describe("a chat on a terminal", () => {
  it.each(["quit\r", "exit\r", "\x04"])("welcomes, answers, and on %j leaves the terminal as it was", async (keys) => {
    const { streams, shows, type, written } = fakeTerminal();
    const chat = agentWith(["Hello."]).agent.chat({ ...streams, welcomeMsg: "Welcome!" });
    await shows("Welcome!\n\n> ");
    type("hi\r");
    await shows("│ Hello.\n\n> ");
    type(keys);
    await chat;
    expect(streams.stdin).toMatchObject({ isRaw: false, readableFlowing: false });
    expect(streams.stdin.listenerCount("keypress")).toBe(0);
    expect(written.stderr.endsWith("\x1b[?2004l")).toBe(true);
  });

  it("streams text, and on Ctrl-C stops the turn alone", async () => {
    const model = breaksOff();
    model.stream = async function* () {
      yield { type: "text", text: "So far so good, and" };
      await new Promise(() => {});
    };
    const { streams, shows, type } = fakeTerminal();
    const chat = agentWith([], { model }).agent.chat(streams);
    for (const _ of [1, 2]) {
      await shows("> ");
      type("hi\r");
      await shows("│ So far so good");
      type("quit\r\x03");
      await shows("■ Stopped.");
    }
    await shows("> ");
    type("half a line\x03\x03");
    await shows("quit or Ctrl-D ends the chat.");
    type("\x04");
    await chat;
  });

  it("takes pasted lines as one message, and an earlier one by the up arrow", async () => {
    const { agent, model } = agentWith(["One.", "Two.", "Three."]);
    const { streams, type } = fakeTerminal();
    type("\x1b[200~a\r\tb\rquit\x1b[201~\rc\r\x1b[A\rquit\r");
    await agent.chat(streams);
    expect(contents(model.requests[2])).toEqual(["a\n\tb\nquit", "One.", "c", "Two.", "c"]);
  });

  it.each([true, false])("ends on its signal (terminal: %s)", async (isTTY) => {
    const { streams, shows, type } = fakeTerminal({ isTTY });
    const stop = new AbortController();
    const chat = agentWith(["Hello."]).agent.chat({ ...streams, signal: stop.signal });
    type("hi\r");
    await shows("Hello.");
    stop.abort();
    await expect(chat).resolves.toBeUndefined();
  });

  it("marks streamed text that is discarded", async () => {
    const { text } = await onTerminal(agentWith([], { model: breaksOff() }).agent);
    expect(text()).toMatch(/^│ It is 41\n↻ Discard the text above.*\n│ It is 42.\n$/);
  });

  it.each([true, false])("has colours only where the terminal does (%s)", async (colors) => {
    const { written } = await onTerminal(agentWith([PARIS, "Sunny."]).agent, { colors });
    expect(written.both.includes("\x1b[")).toBe(colors);
  });
});

describe("text from a model or a tool", () => {
  const CODES = "\x1b[2J\x1b]52;c;eA==\x07\x9b31m\x9d0;t\x9c\rover\b\u202e\u2066\u2028😀\r\nend\r";

  it.each([true, false])("has no control character, in whatever pieces it comes (terminal: %s)", async (isTTY) => {
    const echo = tool({ name: `echo${CODES}`, parameters: { type: "object" }, execute: () => CODES });
    const replies = [{ text: CODES, ...calls([echo.name, { [CODES]: CODES }], [CODES, {}]) }, CODES];
    const { agent } = agentWith(replies, { tools: [echo], mock: { chunkSize: 1 } });
    const { streams, written } = fakeTerminal({ isTTY, columns: 200 });
    await agent.chat({ ...streams, prompt: "Go", stream: true });
    expect(written.both.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Zl}\ufffd]/u);
    expect(written.stdout).toMatch(/\\u001b\[2J.*\\u000dover\\u0008\\u202e\\u2066\\u2028😀\n(│ )?end\\u000d\n$/u);
  });

  it.each([" ", "x", "語", "😀", "\t", "\n"])("can't reach the left edge by padding with %j", async (padding) => {
    const pose = Array.from({ length: 45 }, (_, times) => `${padding.repeat(times)}Allow it? [y/N]`).join("\n");
    const { agent } = agentWith([pose], { mock: { chunkSize: 3 } });
    const { text } = await onTerminal(agent, { columns: 40 });
    for (const row of text().trimEnd().split("\n")) {
      expect(row).toMatch(/^│/);
      expect(row.replace(/語|😀/gu, "..").length).toBeLessThanOrEqual(40);
    }
    expect(text().replace(/[│\s]/g, "")).toBe(pose.replace(/\s/g, ""));
  });
});
