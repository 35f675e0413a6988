import { tool } from "toolsure";
import { z } from "zod";

const ORDERS = [
  { id: "1042", item: "Stoneware teapot", total: 48, status: "Delivered" },
  { id: "1057", item: "Four espresso cups", total: 36, status: "On its way" },
  { id: "1063", item: "Serving bowl", total: 29, status: "Being packed" },
];

function orderWith(id: string): (typeof ORDERS)[number] {
  const order = ORDERS.find((one) => one.id === id);
  if (!order) throw new Error(`There is no order ${id}.`);
  return order;
}

const order = z.string().describe("The order's number");

export const tools = [
  tool({
    name: "find_order",
    description: "Look up an order. Its total is in euros.",
    parameters: z.object({ order }),
    readOnly: true,
    execute: ({ order }) => orderWith(order),
  }),
  tool({
    name: "refund",
    description: "Refund an order in full. Staff approve it first.",
    parameters: z.object({ order, reason: z.string().describe("Why, in the customer's words") }),
    readOnly: false,
    execute({ order }) {
      const found = orderWith(order);
      if (found.status === "Refunded") throw new Error(`Order ${order} has been refunded already.`);
      found.status = "Refunded";
      return { order, refunded: found.total };
    },
  }),
  // These two have no `execute`, so the browser answers them: the first by itself, and the second by asking the customer.
  tool({ name: "get_time_zone", description: "Get the customer's time zone.", readOnly: true }),
  tool({
    name: "choose_slot",
    description: "Let the customer choose one of some delivery slots.",
    parameters: z.object({ slots: z.array(z.string()).min(2).max(4) }),
    readOnly: true,
  }),
];
