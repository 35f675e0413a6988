import { ProviderError } from "../src/index.ts";

export const charsOf = ({ system = "", messages, tools = [] }) => JSON.stringify([system, messages, tools]).length;

/** Replies for a model that refuses a request of more than `maxChars`, in the words of `said`. */
export function limitedTo(maxChars, reply, said = "Too long.") {
  return (request) =>
    charsOf(request) > maxChars ? new ProviderError(said, { reason: "context_overflow", status: 400 }) : reply(request);
}

/** Gives these replies in order, and then the last again. */
export const inOrder = (replies) => () => (replies.length > 1 ? replies.shift() : replies[0]);

export const eventsOfType = ({ trace }, type) => trace.filter((event) => event.type === type);
