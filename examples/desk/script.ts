// What plays the model when none is named. It goes by keywords, and writes slowly enough to be stopped.
import { setTimeout as sleep } from "node:timers/promises";
import { type Content, MockProvider, type MockReply, type ModelRequest, type Provider } from "toolsure";
import { chooseModel, type ModelChoice } from "../choose-model.ts";

const POLICY = [
  "You can return anything within thirty days of its delivery, for any reason.",
  "Pack it in the box that it came in, with paper around each piece, and use the label from the lid.",
  "The carrier collects on weekdays, and you can also leave the parcel at any post office.",
  "Once it is back with us, we check it within two working days and send the money the way you paid.",
  "Each piece is glazed by hand, so small differences in colour are no fault, but you may return it all the same.",
  "If something arrives broken, keep it: a refund needs no return.",
].join(" ");

const SLOTS = ["Tuesday, 9 to 12", "Wednesday, 13 to 16", "Saturday, 10 to 14"];

/** The model that `--model` names, or the script. */
export function deskModel(): ModelChoice {
  const choice = chooseModel({ replies: reply, chunkSize: 6 });
  return choice.model instanceof MockProvider ? { model: slowed(choice.model) } : choice;
}

function slowed(mock: MockProvider): Provider {
  const stream = mock.stream.bind(mock);
  return Object.assign(mock, {
    async *stream(request: ModelRequest) {
      for await (const event of stream(request)) yield await sleep(45, event, { signal: request.signal });
    },
  });
}

function reply({ messages }: ModelRequest): MockReply {
  const question = wordsOf(messages.findLast(({ role }) => role === "user")?.content ?? "");
  const results = messages
    .slice(messages.findLastIndex(({ role }) => role !== "tool") + 1)
    .filter((message) => message.role === "tool");
  const [result] = results;
  if (!result) return answer(question);
  const text = wordsOf(result.content);
  if (result.toolName === "get_time_zone") {
    const toolCalls = [{ name: "choose_slot", args: { slots: SLOTS } }];
    return { text: `These slots are free. The times are those of ${text}.`, toolCalls };
  }
  if (result.toolName === "choose_slot") return `Good, we will come on ${text}.`;
  if (result.toolName === "refund") {
    if (!result.isError) return `That is approved, and €${JSON.parse(text).refunded} is on its way back to you.`;
    const [, said] = /for refusing it: (.*)/s.exec(text) ?? [];
    return `I am sorry, we can't refund that one.${said ? ` My colleague says: ${said}` : ""}`;
  }
  const found = results.flatMap(({ isError, content }) => (isError ? [] : JSON.parse(wordsOf(content))));
  const lines = found.map(({ id, status }) => `Order ${id} is ${String(status).toLowerCase()}.`);
  return [...lines, ...(found.length < results.length ? ["I could not find every order that you named."] : [])].join(
    " ",
  );
}

function answer(question: string): MockReply {
  const orders = [...new Set(question.match(/\b\d{4}\b/g))].slice(0, 5);
  const [order] = orders;
  if (order && /refund/i.test(question)) {
    const toolCalls = [{ name: "refund", args: { order, reason: question.slice(0, 200) } }];
    return { text: "I am sorry to hear that. I will ask a colleague to approve a refund.", toolCalls };
  }
  if (order) return { toolCalls: orders.map((order) => ({ name: "find_order", args: { order } })) };
  if (/return|policy/i.test(question)) return POLICY;
  if (/deliver/i.test(question)) return { toolCalls: [{ name: "get_time_zone" }] };
  return "I can look up or refund orders 1042, 1057 and 1063, book a delivery, or explain how returns work.";
}

/** A message's text, with that of its files. */
function wordsOf(content: Content): string {
  if (typeof content === "string") return content;
  const words = content.map((part) => {
    if (part.type === "text") return part.text;
    return part.type === "file" && "data" in part ? atob(part.data) : "";
  });
  return words.join("\n");
}
