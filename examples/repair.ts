// Arguments that are nearly right are repaired, where they have only one reading. It saves a round trip to the model.
import { PrintTracer, repairArguments, tool, UniversalAgent } from "toolsure";
import { z } from "zod";
import { chooseModel } from "./choose-model.ts";

const Room = z.object({ city: z.string(), nights: z.number().int(), breakfast: z.boolean() });

// A wrapper, a misspelt key, and a number and a boolean as text.
const sloppy = { arguments: { citty: "Graz", nights: "2", breakfast: "yes" } };

const findRoom = tool({
  name: "find_room",
  description: "Find a hotel room, and its price.",
  parameters: Room,
  execute: ({ nights, breakfast }) => `${nights * (breakfast ? 95 : 80)} euros in all`,
});

const agent = new UniversalAgent({
  ...chooseModel({ replies: [{ toolCalls: [{ name: "find_room", args: sloppy }] }, "A room costs 190 euros."] }),
  tools: [findRoom],
  tracer: new PrintTracer(),
});

const { trace = [] } = await agent.run("Find a room in Graz for 2 nights, with breakfast.", { returnTrace: true });
const repairs = trace.flatMap((event) => (event.type === "tool_call" && event.repairs) || []);
console.log("\nRepairs in this run:", repairs.length > 0 ? repairs.map(({ message }) => message) : "none were needed");

// The same repair, without an agent.
console.log("\nBefore:", sloppy);
console.log("After: ", repairArguments(Room, sloppy));
