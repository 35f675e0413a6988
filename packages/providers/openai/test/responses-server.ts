import { serveFakeApi } from "@toolsure/testing";
import { onTestFinished } from "vitest";
import { OpenAIProvider } from "../src/index.ts";
import { responsesApi } from "./fake-api.ts";

/** A server for a fake API that lasts for the current test. */
async function serveApi(api, script) {
  const server = await serveFakeApi(api, script);
  onTestFinished(server.close);
  return server;
}

/** A provider that speaks Responses to a fake of it, and the last body that it has sent. */
export async function openaiOn(script, { model = "gpt-5", api = responsesApi } = {}) {
  const server = await serveApi(api, script);
  const provider = new OpenAIProvider({ model, apiKey: "test-key", baseUrl: `${server.url}/v1`, api: "responses" });
  return { ...server, provider, sent: () => server.requests.at(-1).body };
}

/** The text, the reasoning, the calls and the fields of the `finish` event. */
export function summed(events) {
  const of = (type) => events.filter((event) => event.type === type);
  const joined = (type) => of(type).reduce((all, { text }) => all + text, "");
  const calls = of("tool_call").map(({ id, name, args }) => ({
    id,
    name,
    args: typeof args === "string" ? JSON.parse(args) : args,
  }));
  return { ...events.at(-1), text: joined("text"), reasoning: joined("reasoning"), calls };
}

/** A reply as an agent stores it, followed by a result for each call. */
export function stored(events) {
  const { text, calls, opaque } = JSON.parse(JSON.stringify(summed(events)));
  const toolCalls = calls.map(({ id, name, args }, at) => ({ id: `c${at}`, name, args, providerCallId: id }));
  return [
    { role: "assistant", content: text, toolCalls, opaque: opaque && { data: opaque } },
    ...toolCalls.map(({ id, name }) => ({ role: "tool", callId: id, toolName: name, content: "ok" })),
  ];
}
