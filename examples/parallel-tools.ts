// The calls of one reply run at the same time, up to `maxConcurrency`. It works without a tool API too.
import { setTimeout as sleep } from "node:timers/promises";
import { PrintTracer, tool, UniversalAgent } from "toolsure";
import { z } from "zod";
import { chooseModel } from "./choose-model.ts";

let running = 0;
let mostAtOnce = 0;

const getFare = tool({
  name: "get_fare",
  description: "Get the train fare to one city.",
  parameters: z.object({ city: z.string() }),
  async execute({ city }, { signal }) {
    mostAtOnce = Math.max(mostAtOnce, ++running);
    await sleep(200, undefined, { signal }).finally(() => running--);
    return `${city.length * 9} euros to ${city}`;
  },
});

const agent = new UniversalAgent({
  ...chooseModel({
    native: false,
    replies: [
      { toolCalls: ["Lyon", "Turin", "Zurich"].map((city) => ({ name: "get_fare", args: { city } })) },
      "Lyon is 36 euros, Turin 45 and Zurich 54.",
    ],
  }),
  tools: [getFare],
  maxConcurrency: 4,
  toolTimeoutMs: 5000,
  tracer: new PrintTracer(),
});

const { usage } = await agent.run("What are the train fares to Lyon, Turin and Zurich?");
console.log(`\nCalls: ${usage.toolCalls}. Most at once: ${mostAtOnce}.`);
if (mostAtOnce < 2) console.log("This model did not put several calls in one reply.");
