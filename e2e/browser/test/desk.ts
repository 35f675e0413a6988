// A support desk whose scripted model has native calls. The first word of a prompt chooses the script.
import { appendFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { MockProvider, ProviderError, tool, toolResult, UniversalAgent, wrapProvider } from "toolsure";
import { z } from "zod";

export const ROWS = JSON.stringify(
  Array.from({ length: 300 }, (_, n) => ({
    order: 1000 + n,
    customer: `Customer ${n}`,
    items: [{ name: "Stoneware teapot", price: 48.5 }],
    status: "delivered",
  })),
).replace('"order":1000', '"order":9007199254740993');

export const CODE = 'const refund = await pay({ order: 1042 });\nconsole.log("<b>done</b>");';
export const MARKDOWN = `## Your options

You can have a **refund** or a *replacement*. See [our terms](https://shop.example/terms).

1. Pack the teapot
2. Print the \`label\`

| item | price |
|---|--:|
| Teapot | 48.50 |

\`\`\`js
${CODE}
\`\`\``;
const UNSAFE = `![chart](/loaded.png) [one](javascript:alert(1)) [two](data:text/html,x) [three](/reset) <img src="/loaded.png">

<iframe src="/loaded"></iframe>`;
const ESSAY = Array.from(
  { length: 400 },
  (_, n) =>
    `### Part ${n}\n\nSome **bold** words.\n\n- a\n\n- b\n\n  more of b\n\n~~~\none\n\ntwo\n~~~\n\n| a |\n|---|\n| ${n} |`,
).join("\n\n");

const textOf = (content) => (typeof content === "string" ? content : content.map(({ text }) => text).join(""));
const call = (name, args = {}) => ({ toolCalls: [{ name, args }] });
const report = (last) => `The tool said: ${last}`;
const SOURCES = [
  { url: "https://tea.example/care", title: "Caring for stoneware" },
  { url: "javascript:alert(1)", title: "Not a page" },
];

/** The replies of each script, step by step. A function is given the last message. */
const SCRIPTS = {
  Refund: [{ text: "Let me look.", ...call("find_order", { order: "1042" }) }, call("refund", { order: 1042 }), report],
  Charge: [call("find_order", { order: 7 }), call("charge_card", { amount: 30 }), report],
  Both: [{ toolCalls: [1, 2].map((order) => ({ name: "refund", args: { order, ms: 2500 } })) }, "Both are settled."],
  Ask: [call("ask_user", { question: "Which colour?" }), report],
  List: [call("list_orders"), MARKDOWN],
  Export: [call("export_all"), "That is a lot."],
  Invoice: [call("invoice"), "Here it is."],
  Login: [call("login", { password: "hunter2-secret" }), "I used hunter2-secret."],
  Nap: [call("nap"), report],
  Unsafe: [UNSAFE],
  Search: [
    { text: "Wash it by hand.", hostedTools: [{ name: "web_search", input: { q: "teapot" } }], sources: SOURCES },
  ],
  Transfer: [call("billing"), "Billing here."],
  Fail: [new ProviderError("The model is not loaded.", { status: 400 })],
};

/** These stream some events, and never end. */
const STREAMS = {
  Drip: [{ type: "text", text: "Once upon a **time** there was" }],
  Write: [{ type: "tool_call_delta", index: 0, name: "refund", text: '{"order": 10' }],
  Essay: ESSAY.match(/.{1,7}/gs).map((text) => ({ type: "text", text })),
};

function reply({ messages }) {
  const wordOf = ({ content }) => textOf(content).split(" ")[0];
  const at = messages.findLastIndex(({ role }) => role === "user");
  const last = textOf(messages.at(-1).content);
  if (last === "Recall") return `You first said: ${textOf(messages.find(({ role }) => role === "user").content)}`;
  const step = messages.slice(at).filter(({ role }) => role === "assistant").length;
  const next = SCRIPTS[wordOf(messages[at])]?.[step] ?? `You said: ${last}`;
  return typeof next === "function" ? next(last) : next;
}

const model = wrapProvider(new MockProvider({ model: "scripted", replies: reply }), async function* (request, next) {
  const last = textOf(request.messages.at(-1).content);
  if (last === "Break") {
    yield { type: "text", text: "The first half of the answer" };
    throw new ProviderError("The connection was lost.", { status: 400 });
  }
  if (!Object.hasOwn(STREAMS, last)) return yield* next(request);
  for (const [at, event] of STREAMS[last].entries()) {
    yield event;
    if (at % 20 === 0) await setTimeout(3);
  }
  await setTimeout(600_000, undefined, { signal: request.signal });
});

const tools = [
  tool({
    name: "find_order",
    parameters: z.object({ order: z.number() }),
    execute: () => ({ item: "Stoneware teapot", paid: 48.5 }),
  }),
  tool({
    name: "refund",
    parameters: z.object({ order: z.number(), ms: z.number().optional() }),
    execute: ({ order, ms = 0 }) => setTimeout(ms, `Refunded order ${order}.`),
  }),
  tool({
    name: "charge_card",
    parameters: z.object({ amount: z.number() }),
    execute({ amount }, { signal, progress }) {
      appendFileSync(process.env.DESK_CHARGES, `${amount}\n`);
      progress("charged");
      return setTimeout(600_000, "Charged.", { signal });
    },
  }),
  tool({ name: "ask_user", parameters: z.object({ question: z.string() }) }),
  tool({ name: "list_orders", execute: () => ROWS }),
  tool({ name: "export_all", execute: () => "x".repeat(110_082) }),
  tool({
    name: "invoice",
    execute: () =>
      toolResult({ content: [{ type: "file", name: "invoice.csv", mediaType: "text/csv", data: btoa("a,b") }] }),
  }),
  tool({
    name: "login",
    parameters: z.object({ password: z.string() }),
    execute: ({ password }) => `In with ${password}`,
  }),
  tool({ name: "nap", execute: () => setTimeout(2500, "Slept.") }),
];

/** The agent's options. */
export const desk = {
  model,
  tools,
  handoffs: [new UniversalAgent({ model }).asHandoff({ name: "billing" })],
  prices: { scripted: { input: 3, output: 15 } },
  guard: {
    tools: { "*": {}, refund: { action: "approve" } },
    approvals: { expiresIn: process.env.DESK_EXPIRY ?? "15m" },
  },
};
