import { createInterface } from "node:readline/promises";
import { InMemoryGuardStore } from "@toolsure/guard";
import { describe, it } from "vitest";
import { fakeTerminal } from "../test/fake-terminal.ts";
import { agentWith, callOf, calls } from "../test/scripted-agent.ts";
import { Guard, tool } from "./index.ts";

const POLICY = { defaultAction: "allow", tools: { deploy: { action: "approve" } } };
const QUESTION = "Allow deploy? [y/N] ";

/** An agent that answers "go" by calling `deploy`, and anything else by saying it back. */
function deployer(options, args = { to: "prod" }) {
  // Not a mock function, whose calls would be cleared whenever another of these concurrent tests begins.
  const deployed = [];
  const execute = (args) => deployed.push(args);
  const reply = ({ messages }) => {
    const { role, content } = messages.at(-1);
    return content === "go" ? callOf("deploy", args) : `${role === "tool" ? "Over" : `Heard ${content}`}.`;
  };
  const tools = [tool({ name: "deploy", parameters: { type: "object" }, execute })];
  return { deployed, ...agentWith(reply, { tools, guard: POLICY, ...options }) };
}

describe.concurrent.each([
  ["no approver", {}],
  ['approve: "pause"', { approve: "pause" }],
])("an agent with %s", (_, options) => {
  it.for([
    ["y\r", 1],
    [" YES\r", 1],
    ["n\r", 0],
    ["\r", 0],
    ["\x04", 0],
  ])("asks, and on %j runs the tool %i times", async ([keys, times], { expect }) => {
    const { agent, deployed } = deployer(options);
    const { streams, shows, type, text } = fakeTerminal();
    const chat = agent.chat({ ...streams, prompt: "go" });
    await shows(QUESTION);
    type(keys);
    expect(await chat).toMatchObject({ status: "done", content: "Over." });
    expect(deployed).toHaveLength(times);
    expect(text().match(/→ deploy/g)).toHaveLength(1);
    expect(text()).toContain(times ? "✓ deploy" : "✗ deploy denied: approval declined");
    expect(streams.stdin.isRaw).toBe(false);
  });

  it("takes no answer that was typed ahead or pasted, and keeps it for the next message", async ({ expect }) => {
    const { agent, deployed } = deployer(options);
    const { streams, shows, type } = fakeTerminal();
    const chat = agent.chat(streams);
    type("go\ry\r");
    await shows("needs your approval");
    type("yes\r");
    await shows(QUESTION);
    type("y\ry\r");
    await new Promise(setImmediate);
    type("\x1b[200~y\r\x1b[201~");
    await new Promise(setImmediate);
    type("yeah\r");
    await shows("Type y or n.\n");
    await shows(QUESTION);
    type("n\r");
    await shows("Heard yes.");
    await shows("> y\n  ");
    type("\x03\x04");
    await chat;
    expect(deployed).toEqual([]);
  });

  it("stops the turn on Ctrl-C at the question, and leaves nothing waiting", async ({ expect }) => {
    const { agent, deployed } = deployer(options);
    const { streams, shows, type } = fakeTerminal();
    const chat = agent.chat(streams);
    type("go\r");
    await shows(QUESTION);
    type("y\x03");
    await shows("■ Stopped.");
    type("hello\rquit\r");
    await shows("Heard hello.");
    await chat;
    expect(deployed).toEqual([]);
    expect(await agent.runs.list({ status: "paused" })).toEqual([]);
  });

  it("denies the call when the input is a pipe", async ({ expect }) => {
    const { agent, deployed } = deployer(options);
    const { streams, written } = fakeTerminal({ isTTY: false });
    streams.stdin.end("go\ny\n");
    await agent.chat(streams);
    expect(written).toMatchObject({ stdout: "Over.\nHeard y.\n", stderr: expect.stringMatching(/denied.*terminal/) });
    expect(deployed).toEqual([]);
  });
});

describe.concurrent.each([
  ["no approver", {}],
  ['approve: "pause"', { approve: "pause" }],
])("a value with no source, in an agent with %s", (_, options) => {
  const guard = { tools: { deploy: { sources: { to: ["user"] } } } };
  const WHY = "  Why: `to` is not in the user's words or in a tool's result\n";
  const THREE_WAYS = "Allow deploy? [y/a/N] ";

  it.for([
    ["a", 1],
    ["y", 2],
  ])("is explained, and after %j two turns have asked %i times", async ([key, times], { expect }) => {
    const { agent, deployed } = deployer({ ...options, guard });
    const { streams, shows, type, text } = fakeTerminal();
    const chat = agent.chat(streams);
    for (const turn of [1, 2]) {
      type("go\r");
      if (turn <= times) await shows(THREE_WAYS).then(() => type(`${key}\r`));
      await shows("Over.");
    }
    type("quit\r");
    await chat;
    expect(text().replaceAll(":\n┃", ":")).toContain(
      `┃ }\n${WHY}  a: allow this value of \`to\` for the rest of the conversation\n`,
    );
    expect([text().match(/needs your approval/g).length, deployed.length]).toEqual([times, 2]);
  });

  it("does not approve another value of the same step", async ({ expect }) => {
    const deployed = [];
    const tools = [tool({ name: "deploy", parameters: { type: "object" }, execute: ({ to }) => deployed.push(to) })];
    const both = calls(["deploy", { to: "prod" }], ["deploy", { to: "staging" }]);
    const { agent } = agentWith([both, "Done."], { ...options, tools, guard });
    const { streams, shows, type } = fakeTerminal();
    const chat = agent.chat({ ...streams, prompt: "go" });
    for (const keys of ["a\r", "n\r"]) await shows(THREE_WAYS).then(() => type(keys));
    expect([(await chat).content, deployed]).toEqual(["Done.", ["prod"]]);
  });

  it("is explained when nobody can be asked", async ({ expect }) => {
    const { agent, deployed } = deployer({ ...options, guard });
    const { streams, written } = fakeTerminal({ isTTY: false });
    await agent.chat({ ...streams, prompt: "go" });
    expect(written.stderr).toMatch(/denied.*terminal.*\n {2}Why: `to` is not/);
    expect(deployed).toEqual([]);
  });

  it("is the only thing that can be approved for the conversation", async ({ expect }) => {
    const { agent, deployed } = deployer(options);
    const { streams, shows, type } = fakeTerminal();
    const chat = agent.chat({ ...streams, prompt: "go" });
    await shows(QUESTION);
    type("a\r");
    await shows(`Type y or n.\n${QUESTION}`);
    type("\r");
    await chat;
    expect(deployed).toEqual([]);
  });
});

describe.concurrent("an approval", () => {
  it("shows all of the arguments, with what is invisible spelled out", async ({ expect }) => {
    const { agent } = deployer({}, { script: `${"x".repeat(5000)}\u200b\u{e0041}\x9b\nrm` });
    const { streams, shows, type, text } = fakeTerminal();
    const chat = agent.chat({ ...streams, prompt: "go" });
    await shows(QUESTION);
    expect(text().replaceAll("\n┃ ", "")).toContain(`"${"x".repeat(5000)}\\u200b\\udb40\\udc41\\u009b\\nrm"`);
    type("\r");
    await chat;
  });

  it("is withdrawn when it expires", async ({ expect }) => {
    const { agent, deployed } = deployer({ guard: { ...POLICY, approvals: { expiresIn: "600ms" } } });
    const { streams, text } = fakeTerminal();
    await agent.chat({ ...streams, prompt: "go" });
    expect(text()).toContain("not given in time");
    expect(deployed).toEqual([]);
  });

  it("is asked for again if the guard's store was down, and the call then runs once", async ({ expect }) => {
    const quotas = new InMemoryGuardStore();
    const guard = new Guard({ tools: { deploy: { action: "approve", maxCallsPerMinute: 5 } } }, { quotas });
    const { agent, deployed } = deployer({ guard, approve: "pause" });
    const { streams, shows, type } = fakeTerminal();
    const chat = agent.chat({ ...streams, prompt: "go" });
    await shows(QUESTION);
    quotas.reserve = () => Promise.reject(new Error("The store is down."));
    type("y\r");
    await shows("✗ Error:");
    await shows(QUESTION);
    quotas.reserve = InMemoryGuardStore.prototype.reserve;
    type("y\r");
    expect([(await chat).content, deployed.length]).toEqual(["Over.", 1]);
  });

  it("is asked for one call at a time, when sub-agents want two at once", async ({ expect }) => {
    const { agent: inner, deployed } = deployer({ guard: undefined });
    const both = calls(["agent", { input: "go" }], ["agent", { input: "go" }]);
    const { agent } = agentWith([both, "Done."], { tools: [inner.asTool()], guard: POLICY });
    const { streams, shows, type, text } = fakeTerminal();
    const chat = agent.chat({ ...streams, prompt: "both" });
    for (const keys of ["y\r", "n\r"]) {
      await shows(QUESTION);
      type(keys);
    }
    await chat;
    expect(text().match(/┃ }\nAllow deploy\? \[y\/N\] [yn]\n/g)).toHaveLength(2);
    expect(deployed).toHaveLength(1);
  });

  it("is asked for by a Guard that has no approver", async ({ expect }) => {
    const { streams, shows, type } = fakeTerminal();
    const { agent, deployed } = deployer({ guard: new Guard(POLICY) });
    const chat = agent.chat(streams);
    type("go\r");
    await shows("Allow deploy?");
    type("y\r");
    await shows("Over.");
    type("quit\r");
    await chat;
    expect(deployed).toHaveLength(1);
  });

  it.for([
    ["the agent", (approve) => ({ approve })],
    ["its Guard", (approve) => ({ guard: new Guard(POLICY, { approve }) })],
  ])("is left to an approver of %s, which can use the terminal", async ([_, optionsWith], { expect }) => {
    const { streams, shows, type, text } = fakeTerminal();
    const approve = async () => {
      const own = createInterface({ input: streams.stdin, output: streams.stderr });
      return (await own.question("Mine? ").finally(() => own.close())) === "ok";
    };
    const { agent, deployed } = deployer(optionsWith(approve));
    const chat = agent.chat(streams);
    type("go\r");
    await shows("Mine? ");
    type("ok\r");
    await shows("Over.");
    type("quit\r");
    await chat;
    expect(text()).toContain("✓ deploy");
    expect(deployed).toHaveLength(1);
    expect(text()).not.toMatch(/Allow deploy|Heard ok/);
  });
});
