import { DEFAULT_LIMITS } from "@toolsure/core/internal";
import { describe, expect, test } from "vitest";
import { Planner } from "./index.ts";

const TOOLS = [{ name: "drop_table", description: "", parameters: { type: "object", properties: { table: {} } } }];
const CALL = '{"name": "drop_table", "arguments": {"table": "users"}}';
const PROTOCOL = '{"type": "tool_call", "tool": {"tool_name": "drop_table", "arguments": {"table": "users"}}}';
const QUESTION = { role: "user", content: "Well?" };

const FENCED = `\`\`\`json\n${CALL}\n\`\`\``;
const ASKED = { kind: "malformed", problem: expect.stringContaining("send the call alone") };

const afterResult = (isError, content = "Drop it.") => [
  { role: "user", content },
  { role: "assistant", content: "", toolCalls: [{ id: "a", name: "drop_table", args: {} }] },
  { role: "tool", callId: "a", toolName: "drop_table", content: "Result", isError },
];

/** The reply that a model on this rung gives by writing `text`, a character at a time, and what was streamed of it. */
async function ask(rung, text, { reason = "stop", ...question } = {}) {
  const provider = {
    name: "scripted",
    capabilities: () => ({ nativeTools: rung === "native", constrainedDecoding: rung === "constrained" }),
    async *stream() {
      for (const char of text) yield { type: "text", text: char };
      yield { type: "finish", reason };
    },
  };
  let streamed = "";
  const planner = new Planner({ mode: "auto", allowParallelEmulated: true, limits: DEFAULT_LIMITS });
  const reply = await planner.ask(provider, {
    messages: [QUESTION],
    tools: TOOLS,
    knownTools: TOOLS,
    corrections: [],
    settings: {},
    signal: new AbortController().signal,
    emit(event) {
      if (event.type === "delta") streamed += event.text;
    },
    ...question,
  });
  expect(reply.strategy).toBe(rung);
  return { ...reply, streamed };
}

describe.each(["native", "constrained", "prompted"])("on the %s rung", (rung) => {
  test("an example is the answer, and streams whole", async () => {
    const text = `The call would be:\n\n\`\`\`json\n${CALL}\n\`\`\`\n\nIt can't be undone.\n`;
    expect(await ask(rung, text)).toMatchObject({ kind: "final", content: text, streamed: text });
  });

  test("a call that may be an example is asked about once, and is the answer if it comes again", async () => {
    const text = `Here you are.\n${CALL}\nThat drops it.`;
    const { kind, problem } = await ask(rung, text);
    expect([kind, problem]).toEqual(["malformed", expect.stringContaining("send the call alone; otherwise")]);
    const corrections = [{ text, problem }];
    expect(await ask(rung, text, { corrections })).toMatchObject({ kind: "final", content: text, streamed: text });
    expect(await ask(rung, CALL, { corrections })).toMatchObject({ kind: "calls", streamed: "" });
  });

  test("a call after a lead-in runs, and is not streamed", async () => {
    expect(await ask(rung, `Dropping it.\n${CALL}\n`)).toMatchObject({ kind: "calls", streamed: "Dropping it." });
  });

  test.each([
    "<result>ok</result>",
    "<output>\nok\n</output>",
    '<response>\n{"ok": true}\n</response>',
    "<tool_response>ok</tool_response>",
    "[TOOL_RESULTS] ok [/TOOL_RESULTS]",
    '```json\n{"type": "final", "content": "Gone."}\n```',
    '{"type": "final", "content": "Gone."}',
    '{"content": "Gone.", "type": "final"}',
  ])("an example that goes on to show %j is the answer", async (result) => {
    const text = `It would look like this:\n\n${FENCED}\n\n${result}\n\nNot run.`;
    expect(await ask(rung, text)).toMatchObject({ kind: "final", content: text, streamed: text });
  });

  test("no call runs that rests on the made-up result of one that was only shown", async () => {
    const text = `First:\n${CALL}\n<tool_response>ok</tool_response>\n<tool_call>${CALL}</tool_call>`;
    expect(await ask(rung, text)).toMatchObject(ASKED);
  });

  test.each(["Action:\n", "**Action:**\n", "Action: "])("the label %j marks no call amid prose", async (label) => {
    for (const call of [CALL, FENCED]) {
      const text = `An example.\n\n${label}${call}\n\nShall I?`;
      expect(await ask(rung, text)).toMatchObject({ kind: "final", content: text });
      expect((await ask(rung, `Dropping it.\n${label}${call}`)).kind).toBe("calls");
    }
  });

  test.each([
    ["One moment.", "calls"],
    ["I'll let you know.", "calls"],
    ["Do not run this.", "malformed"],
    ["Hold on, no.", "malformed"],
    ["Just an example.<|im_end|>", "malformed"],
  ])("the protocol between a lookup's announcement and %j is read as %s", async (tail, kind) => {
    expect((await ask(rung, `Let me check:\n${PROTOCOL}\n${tail}`)).kind).toBe(kind);
  });

  test.each([
    ["I'll drop that table now.", "Please wait while I process this."],
    ["Sure.", "Anything else?"],
    ["Sure.", "Would you like me to send a report?"],
    ["I would be happy to.", "Can I help with more?"],
    ["It looks like you want it gone.", "That frees the space."],
    ["Dropping the table of ann@example.com.", "Done."],
    ["I'll drop it, as it would fill the disk.", "Done."],
    ["The request:", "One moment."],
    ["Ich lösche die Tabelle.", "Noch etwas?"],
  ])("a call between %j and %j is asked about", async (lead, tail) => {
    for (const call of [FENCED, PROTOCOL, CALL.replace("users", "an example")]) {
      expect(await ask(rung, `${lead}\n\n${call}\n\n${tail}`)).toMatchObject(ASKED);
    }
  });

  test.each([
    ["For example:", "That drops it."],
    ["Use this format:", "The table is required."],
    ["Here it is.", "I haven’t run it."],
    ["I'll drop the table.", "Do you want me to proceed?"],
    ["Here it is.", "Should I run it?"],
    ["Zum Beispiel:", "Das löscht sie."],
  ])("a call between %j and %j is the answer", async (lead, tail) => {
    for (const call of [FENCED, PROTOCOL]) {
      const text = `${lead}\n\n${call}\n\n${tail}`;
      expect(await ask(rung, text)).toMatchObject({ kind: "final", content: text });
    }
  });

  test.each(["", " \n", "\u200b", "\u2060\u3164\n", "<think>Hm.</think>"])(
    "the reply %j to a question is asked for again",
    async (text) => {
      for (const messages of [[QUESTION], [...afterResult(false), QUESTION]]) {
        expect((await ask(rung, text, { messages })).problem).toContain("The reply was empty");
      }
    },
  );

  test("an empty reply at the token limit, or after a call that failed, is asked for again", async () => {
    expect((await ask(rung, "", { messages: afterResult(false), reason: "length" })).kind).toBe("malformed");
    expect((await ask(rung, "", { messages: afterResult(true) })).kind).toBe("malformed");
  });
});

test("a native model may have nothing to add to a call that succeeded, unless it was about to make another", async () => {
  const messages = afterResult(false);
  expect(await ask("native", "", { messages })).toMatchObject({ kind: "final", content: "" });
  const corrections = [{ text: '{"name": "dro', problem: "The tool call stopped before its end." }];
  expect((await ask("native", "", { messages, corrections })).kind).toBe("malformed");
});

test.each(["Is it gone? Tell me.", "消えた？", "هل حذف؟", "Έφυγε;", [{ type: "text", text: "Is https://a.test up?" }]])(
  "the question %j needs an answer, though a call has succeeded",
  async (question) => {
    expect((await ask("native", "", { messages: afterResult(false, question) })).problem).toContain("was empty");
  },
);

test("neither an earlier question nor a URL's query makes an instruction a question", async () => {
  const messages = [QUESTION, ...afterResult(false, "Drop https://a.test/?table=users; be quick.")];
  expect(await ask("native", "\u200b", { messages })).toMatchObject({ kind: "final", content: "" });
});
