// A run as a stream of events: the call, the tool's progress, and then the answer as it is written.
import { setTimeout as sleep } from "node:timers/promises";
import { tool, UniversalAgent } from "toolsure";
import { z } from "zod";
import { chooseModel } from "./choose-model.ts";
import { plain } from "./demo/print-run.ts";

const trackParcel = tool({
  name: "track_parcel",
  description: "Find out where a parcel is.",
  parameters: z.object({ number: z.number() }),
  async execute({ number }, { progress, signal }) {
    for (const depot of ["Hamburg", "Ghent"]) {
      progress(`asking the depot in ${depot}`);
      await sleep(100, undefined, { signal });
    }
    return `Parcel ${number} is in Ghent, and arrives on Friday.`;
  },
});

const agent = new UniversalAgent({
  ...chooseModel({
    replies: [{ toolCalls: [{ name: "track_parcel", args: { number: 812 } }] }, "It is in Ghent, and comes on Friday."],
    chunkSize: 4,
  }),
  tools: [trackParcel],
});

// A model's text may hold escape codes, which `plain` keeps from the terminal.
const write = (text: string) => process.stdout.write(plain(text));

let pieces = 0;
for await (const event of agent.stream("Where is parcel 812?")) {
  if (event.type === "tool_call") write(`→ ${event.toolName} ${JSON.stringify(event.args)}\n`);
  if (event.type === "tool_progress") write(`  … ${event.progress}\n`);
  if (event.type === "tool_result") write(`← ${event.output}\n`);
  if (event.type === "retry") write("\n(Asking again: ignore this step's text so far.)\n");
  if (event.type === "delta") {
    write(event.text);
    pieces += 1;
  }
}
write(`\n\nThe text came in ${pieces} pieces.\n`);
