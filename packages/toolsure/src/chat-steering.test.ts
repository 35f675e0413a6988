import { describe, it } from "vitest";
import { fakeTerminal } from "../test/fake-terminal.ts";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { tool } from "./index.ts";

const saidTo = (model) =>
  model.requests.at(-1).messages.flatMap(({ role, content }) => (role === "user" ? content : []));

/** A chat whose first turn is under way. Its model gives the first reply when `goOn` is called. */
async function underWay(replies, options, chatOptions) {
  const [asked, held] = [Promise.withResolvers(), Promise.withResolvers()];
  const reply = () => {
    asked.resolve();
    return held.promise.then(() => replies.shift());
  };
  const { agent, model } = agentWith(reply, options);
  const terminal = fakeTerminal();
  const chat = agent.chat({ ...terminal.streams, ...chatOptions });
  terminal.type("go\r");
  await asked.promise;
  return { ...terminal, model, chat, goOn: held.resolve };
}

describe.concurrent("a line that is entered during a turn", () => {
  it.for([true, false])("steers it as edited, and both answers are shown (stream: %s)", async (stream, { expect }) => {
    const { type, shows, goOn, chat, model, written } = await underWay(["One.", "Two."], {}, { stream });
    type("in Frenx\x7fch\r\n\x1b[200~a\rb\x1b[201~\rquit\r");
    await shows("» in French\n");
    goOn();
    await chat;
    expect(saidTo(model)).toEqual(["go", "in French", "a\nb"]);
    expect([model.requests.length, written.stdout]).toEqual([2, "│ One.\n│ Two.\n"]);
    expect(written.both).toContain("│ One.\n» seen: in French\n» seen: a b\n│ Two.\n");
  });

  it("is the next turn if the run can't take it, and half a line waits at the prompt", async ({ expect }) => {
    const { type, shows, goOn, chat, model } = await underWay(["One.", "Two.", "Three."], { maxSteps: 1 });
    type("more\rha");
    await shows("» more\n");
    goOn();
    await shows("│ One.\n\n> more\n│ Two.\n\n> ha");
    type("lf\rquit\r");
    await chat;
    expect(saidTo(model)).toEqual(["go", "more", "half"]);
  });

  it.for([{}, { approve: "pause" }])(
    "is no answer to a question that is about to appear (%j)",
    async (options, { expect }) => {
      const deployed = [];
      const tools = [tool({ name: "deploy", execute: () => deployed.push(1) })];
      const guard = { tools: { deploy: { action: "approve" } } };
      const { type, shows, goOn, chat, model } = await underWay([callOf("deploy", {}), "Over."], {
        tools,
        guard,
        ...options,
      });
      type("y\r");
      await shows("» y\n");
      goOn();
      await shows("Allow deploy? [y/N] ");
      type("n\r");
      await shows("│ Over.\n\n> ");
      type("quit\r");
      await chat;
      expect([deployed, saidTo(model)]).toEqual([[], ["go", "y"]]);
    },
  );

  it("is kept for the next turn if stopWhen ends this one, and the chat says so", async ({ expect }) => {
    const replies = [callOf("get_weather", { city: "Paris" }), "Hello."];
    const { type, shows, goOn, chat, model } = await underWay(replies, { stopWhen: () => true });
    type("more\r");
    await shows("» more\n");
    goOn();
    await shows("■ stopWhen ended the turn.\n! Not seen yet:");
    type("hi\rquit\r");
    await chat;
    expect(saidTo(model)).toEqual(["go", "more", "hi"]);
  });
});
