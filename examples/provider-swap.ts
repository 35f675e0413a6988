// One conversation, one tool, two models: only `model` changes. Give --model twice to swap between real ones.
import { ConversationBuffer, type MockReply, PrintTracer, tool, UniversalAgent } from "toolsure";
import { z } from "zod";
import { type ModelChoice, namedModels, scriptedModel } from "./choose-model.ts";

const POPULATIONS = new Map([
  ["Porto", "232,000 people"],
  ["Braga", "193,000 people"],
]);

const getPopulation = tool({
  name: "get_population",
  description: "Get the population of a city.",
  parameters: z.object({ city: z.string() }),
  execute: ({ city }) => POPULATIONS.get(city) ?? "Unknown. I have only Porto and Braga.",
});

const lookUp = (city: string): MockReply => ({ toolCalls: [{ name: "get_population", args: { city } }] });
const [
  first = scriptedModel({ model: "with-tool-api", replies: [lookUp("Porto"), "Porto has 232,000 people."] }),
  second = scriptedModel({ model: "text-only", native: false, replies: [lookUp("Braga"), "Braga has 193,000."] }),
] = namedModels(2);

// History belongs to no provider, so the second model reads the first one's calls too.
const memory = new ConversationBuffer();

async function ask(model: ModelChoice, question: string): Promise<void> {
  const agent = new UniversalAgent({ ...model, tools: [getPopulation], memory, tracer: new PrintTracer() });
  const { strategy, messages } = await agent.run(question);
  console.log(
    `${agent.model.model} used ${strategy} tool calling. The conversation has ${messages.length} messages.\n`,
  );
}

await ask(first, "What is the population of Porto?");
await ask(second, "And of Braga?");
