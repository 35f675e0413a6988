import { z } from "zod";

const ref = z.string().describe("The reference of this request.");

const SCHEMAS = {
  get_weather: ["Current weather for a city.", { ref, city: z.string(), unit: z.enum(["celsius", "fahrenheit"]) }],
  search_docs: ["Searches the manual.", { ref, query: z.string().min(1), limit: z.number().int().min(1).max(50) }],
  get_order: ["An order and its state.", { ref, orderId: z.string(), withItems: z.boolean() }],
  add_note: ["Saves a note.", { ref, text: z.string().max(500), tags: z.array(z.string()) }],
  refund: ["Pays money back.", { ref, amount: z.number(), to: z.object({ name: z.string(), country: z.string() }) }],
};

/** The five tools that every contender gets. Each adds its call to `calls`. */
export function defineTools(calls, resultText) {
  return Object.entries(SCHEMAS).map(([name, [description, shape]]) => ({
    name,
    description,
    parameters: z.object(shape),
    async execute(args) {
      calls.push({ name, args });
      return `${args.ref} ${resultText}`;
    },
  }));
}
