// One function for each feature that needs neither files nor processes. ../features.ts has what they should return.
import { ConversationBuffer, MockProvider, tool, UniversalAgent } from "toolsure";
import { createAgentRouter } from "toolsure/http";
import { z } from "zod";
import { act, pauseOnce, resultsOf, scripted, secondTurn } from "./scripted.mjs";

const CITY = z.object({ city: z.string(), pin: z.string().optional() });
const AMOUNT = { type: "object", properties: { amount: { type: "number", minimum: 1 } }, required: ["amount"] };

export async function zodTool() {
  const { ran, results } = await act(CITY, [{ city: "Oslo" }, {}]);
  return { ran, results };
}

export async function jsonSchemaTool() {
  const { ran, results } = await act(AMOUNT, [{ amount: 20 }, { amount: 0 }]);
  return { ran, results };
}

export async function policyWithArgs() {
  const guard = {
    tools: { act: { args: { type: "object", properties: { amount: { type: "number", maximum: 50 } } } } },
  };
  const { ran, audit } = await act(z.object({ amount: z.number() }), [{ amount: 20 }, { amount: 900 }], guard);
  return { ran, codes: audit.flatMap(({ code }) => code ?? []) };
}

export async function auditAndRedaction() {
  const guard = { tools: { act: {} }, audit: { redact: ["pin"], chain: true } };
  const { ran, audit } = await act(CITY, [{ city: "Oslo", pin: "8264-secret" }], guard);
  return { ran, audited: audit[0].args };
}

export async function streaming(url) {
  const ran = [];
  const noting = (name, result) =>
    tool({ name, description: name, parameters: z.looseObject({}), execute: () => ran.push(name) && result });
  const agent = new UniversalAgent({
    model: "openai/small",
    baseUrl: `${url}/v1`,
    tools: [noting("get_weather", "Sunny in Oslo"), noting("delete_file", "Deleted.")],
    guard: { tools: { get_weather: {} } },
  });
  let content = "";
  for await (const event of agent.stream("Weather in Oslo?")) if (event.type === "delta") content += event.text;
  return { ran, content };
}

export function memory() {
  const buffer = new ConversationBuffer();
  return secondTurn(() => buffer);
}

export function pauseAndResume() {
  return pauseOnce();
}

export async function subAgent() {
  const helper = new UniversalAgent({ model: new MockProvider({ replies: ["Found it."] }) });
  const model = scripted("research", [{ input: "Look." }]);
  const tools = [helper.asTool({ name: "research", description: "Finds facts." })];
  return resultsOf(await new UniversalAgent({ model, tools }).run("Find it."));
}

export async function httpRouter() {
  const model = new MockProvider({ replies: ["Served.", "Streamed."] });
  const router = createAgentRouter(new UniversalAgent({ model }));
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: '{"prompt":"Hi"}' };
  const post = (path) => router.fetch(new Request(`http://localhost${path}`, init));
  const { content } = await (await post("/run")).json();
  return { content, events: await (await post("/stream")).text() };
}
