import { tool } from "../src/index.ts";
import { agentWith } from "./scripted-agent.ts";

const TEXT = { type: "string" };

/** A tool with text parameters, none of them required. */
export const described = (name, description, properties = { note: TEXT }, more = {}) =>
  tool({ name, description, parameters: { type: "object", properties }, execute: () => `${name} ran`, ...more });

export const FILLERS = Array.from({ length: 200 }, (_, at) =>
  described(`gadget_${at}`, `Tunes gadget ${at}. ${"Lorem ipsum dolor. ".repeat(10)}`),
);

export const REAL = [
  described("get_weather", "Current weather for a city.", { city: TEXT }),
  described("send_email", "Sends an email.", { to: TEXT, body: TEXT }),
  described("cancel_order", "Cancels an order.", { order: TEXT }),
  described("convert_currency", "Converts money between currencies."),
];

/** An agent with 204 tools and an 8k window. `offers` gives the names in each request so far. */
export function crowded(replies, options = {}) {
  const { agent, model } = agentWith(replies, { tools: [...FILLERS, ...REAL], contextWindow: 8192, ...options });
  return { agent, model, offers: () => model.requests.map(({ tools = [] }) => tools.map(({ name }) => name)) };
}
