// A policy between the model and its tools: one call is allowed, one needs a person's approval, and one is denied.
import { createInterface } from "node:readline/promises";
import { type ApprovalRequest, PrintTracer, tool, UniversalAgent } from "toolsure";
import { z } from "zod";
import { chooseModel } from "./choose-model.ts";

const findOrder = tool({
  name: "find_order",
  description: "Look up an order.",
  parameters: z.object({ order: z.number() }),
  execute: ({ order }) => ({ order, item: "teapot", paid: 48 }),
});

const refund = tool({
  name: "refund",
  description: "Refund an amount of euros for an order.",
  parameters: z.object({ order: z.number(), amount: z.number() }),
  execute: ({ amount }) => `Refunded ${amount} euros.`,
});

async function askPerson({ tool, args, signal }: ApprovalRequest): Promise<boolean> {
  console.log(`Approval needed for ${tool}:`, args);
  if (!process.stdin.isTTY) {
    console.log("There is no terminal to ask on, so the answer is no.");
    return false;
  }
  const terminal = createInterface(process.stdin, process.stdout);
  // Ctrl-C and Ctrl-D reject the question, and the guard takes that for a no.
  const answer = await terminal.question("Allow it? [y/N] ", { signal }).finally(() => terminal.close());
  return /^y(es)?$/i.test(answer.trim());
}

const agent = new UniversalAgent({
  ...chooseModel({
    replies: [
      { toolCalls: [{ name: "find_order", args: { order: 31 } }] },
      { toolCalls: [{ name: "refund", args: { order: 31, amount: 480 } }] },
      { toolCalls: [{ name: "refund", args: { order: 31, amount: 48 } }] },
      ({ messages }) =>
        /^Refunded/.test(String(messages.at(-1)?.content)) ? "It is refunded." : "I could not refund it.",
    ],
  }),
  tools: [findOrder, refund],
  guard: {
    tools: {
      find_order: {},
      // Nobody is asked about an amount that the validator refuses.
      refund: { validate: z.object({ amount: z.number().positive().max(100) }), action: "approve", maxCalls: 1 },
    },
  },
  approve: askPerson,
  tracer: new PrintTracer(),
});

await agent.run("Refund 48 euros for order 31.");

console.log("\nThe audit trail:");
console.table(agent.guard.auditLog, ["tool", "args", "allowed", "code"]);
