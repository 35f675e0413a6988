import { MockProvider, tool } from "toolsure";

const call = (name) => ({ toolCalls: [{ name, args: {} }] });
const { promise: opened, resolve: open } = Promise.withResolvers();
let page = 0;

// It waits until another run opens the gate, reads more than its window holds, and is stopped at `finish`.
export default {
  model: new MockProvider({
    replies({ messages }) {
      if (messages.at(-1).content === "open") {
        open("Open.");
        return "Opened.";
      }
      if (page++ === 0) return call("wait");
      return page < 8 ? { toolCalls: [{ name: "read", args: { page } }] } : { text: "That is all.", ...call("finish") };
    },
  }),
  tools: [
    tool({ name: "wait", execute: () => opened }),
    tool({
      name: "read",
      parameters: { type: "object", properties: { page: { type: "number" } } },
      execute: ({ page }) => `Page ${page}. `.repeat(400),
    }),
    tool({ name: "finish", execute: () => "Noted." }),
  ],
  contextWindow: 4000,
  stopWhen: ({ calls }) => calls[0].name === "finish",
};
