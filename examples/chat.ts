// A chat in the terminal, which shows each call and asks before a risky one. With no terminal, it plays two messages.
import { Readable } from "node:stream";
import { tool, UniversalAgent } from "toolsure";
import { z } from "zod";
import { chooseModel } from "./choose-model.ts";

const list: string[] = [];

const addItem = tool({
  name: "add_item",
  description: "Add an item to the shopping list.",
  parameters: z.object({ item: z.string() }),
  execute({ item }) {
    list.push(item);
    return `The list has: ${list.join(", ")}.`;
  },
});

const clearList = tool({
  name: "clear_list",
  description: "Remove everything from the shopping list.",
  execute: () => `Removed: ${list.splice(0).join(", ") || "nothing"}.`,
});

const agent = new UniversalAgent({
  ...chooseModel({
    replies({ messages }) {
      const last = messages.at(-1);
      const said = String(last?.content);
      if (last?.role === "tool") return last.isError ? "I left the list as it is." : said;
      if (/clear/i.test(said)) return { toolCalls: [{ name: "clear_list" }] };
      const item = /^add (.+)/i.exec(said)?.[1];
      return item ? { toolCalls: [{ name: "add_item", args: { item } }] } : 'My script knows "add …" and "clear".';
    },
  }),
  tools: [addItem, clearList],
  guard: { tools: { add_item: {}, clear_list: { action: "approve" } } },
});

await agent.chat({
  welcomeMsg: 'Your shopping list. Try "add lemons", then "clear the list". "quit" leaves.',
  stdin: process.stdin.isTTY ? process.stdin : Readable.from(["add lemons\n", "clear the list\n"]),
});
