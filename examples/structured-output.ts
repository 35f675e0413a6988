// An answer that fits a schema, and is typed by it. One that doesn't fit goes back to the model, with what is wrong.
import { PrintTracer, UniversalAgent } from "toolsure";
import { z } from "zod";
import { chooseModel } from "./choose-model.ts";

const Booking = z.object({
  name: z.string(),
  guests: z.number().int().min(1),
  seating: z.enum(["inside", "terrace"]),
});

const agent = new UniversalAgent({
  ...chooseModel({
    replies: [
      '{"name": "Okafor", "guests": 4, "seating": "outdoors"}',
      '{"name": "Okafor", "guests": 4, "seating": "terrace"}',
    ],
  }),
  tracer: new PrintTracer(),
});

const { data } = await agent.run("Take down this booking: a table for four outdoors, in the name of Okafor.", {
  output: Booking,
});

console.log(data);
console.log(`Lay ${data.guests} places (${data.seating}).`);
