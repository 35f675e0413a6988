import { describe, it, vi } from "vitest";
import { fakeTerminal } from "../test/fake-terminal.ts";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { tool, wrapProvider } from "./index.ts";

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

/** The rows that a terminal shows after this output. */
function rowsOf(output) {
  const rows = [""];
  let [row, column] = [0, 0];
  const moves = {
    "\r": () => (column = 0),
    "\n": () => ([row, column] = [row + 1, 0]),
    A: () => row--,
    G: (to) => (column = to - 1),
    K: () => (rows[row] = rows[row].slice(0, column)),
  };
  moves.J = moves.K;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it reads a terminal's codes
  for (const [text, count, code] of output.matchAll(/\x1b\[\??(\d*)(\w)|./gsu)) {
    if (code || text < " ") moves[code ?? text]?.(count);
    else rows[row] = rows[row].slice(0, column) + text + rows[row].slice(++column);
    rows[row] ??= "";
  }
  return rows;
}

describe.concurrent("what is typed during a turn", () => {
  const shower = (written, expect) => (rows) =>
    vi.waitFor(() => expect(rowsOf(written.both).slice(-rows.length)).toEqual(rows), { timeout: 10_000, interval: 5 });

  it("shows below an answer as that streams, and moves to the prompt", async ({ expect }) => {
    const held = [Promise.withResolvers(), Promise.withResolvers()];
    const model = wrapProvider(agentWith([" five."]).model, async function* (request, next) {
      for (const [at, text] of ["One two three", " four"].entries()) {
        yield { type: "text", text };
        await held[at].promise;
      }
      yield* next(request);
    });
    const { streams, type, written } = fakeTerminal({ columns: 20 });
    const chat = agentWith([], { model, tools: [] }).agent.chat(streams);
    const endsWith = shower(written, expect);
    type("go\r");
    await endsWith(["> go", "│ One two "]);
    type("hx\x7fe");
    await endsWith(["> go", "│ One two ", "» he"]);
    held[0].resolve();
    await endsWith(["> go", "│ One two three ", "» he"]);
    type(" is a long line that ends");
    await endsWith(["│ One two three ", "» … line that ends"]);
    type("\x01");
    await endsWith(["│ One two three ", "» he is a long lin…"]);
    type("\x0b\rqu");
    held[1].resolve();
    await endsWith(["> go", "│ One two three ", "│ four five.", "", "> qu"]);
    type("it\r");
    await chat;
  });

  it("makes way for a question, is no answer to it, and comes back", async ({ expect }) => {
    const ran = Promise.withResolvers();
    const options = {
      tools: [tool({ name: "deploy", execute: () => ran.promise })],
      guard: { tools: { deploy: { action: "approve" } } },
    };
    const { type, goOn, chat, written } = await underWay([callOf("deploy", {}), "Over."], options);
    const endsWith = shower(written, expect);
    type("qu");
    await endsWith(["> go", "» qu"]);
    goOn();
    await endsWith(["┃ {}", "Allow deploy? [y/N] "]);
    type("y\r");
    await endsWith(["Allow deploy? [y/N] y", "» qu"]);
    type("it\r");
    await endsWith(["Allow deploy? [y/N] y", "» quit↵"]);
    ran.resolve("ok");
    await chat;
  });
});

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
