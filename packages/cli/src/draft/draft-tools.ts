import { compileTool } from "@toolsure/executor";
import type { Policy } from "@toolsure/guard";
import { type DraftedTool, draftPolicy, type ToolToDraft } from "@toolsure/guard/review";
import { effectOf } from "@toolsure/runtime";
import type { AnyTool } from "toolsure";

/** A tool's entry in a draft. */
export interface Entry extends DraftedTool {
  description: string | undefined;
  /** Why it has this rule, or none, as a sentence. */
  why: string;
}

interface Judged extends ToolToDraft, Pick<Entry, "description" | "why"> {}

const NAMESAKES = "Several tools have this name and differ in what they do, so each goes by its own declaration.";

/** Drafts the careful policy for these tools. `trustHints` takes a server's word that a tool only reads. */
export async function draftTools(
  tools: readonly AnyTool[],
  trustHints: boolean,
): Promise<{ policy: Policy; entries: Entry[] }> {
  const judged = await Promise.all(
    tools.map(async (tool): Promise<Judged> => {
      const { name, description, parameters } = (await compileTool(tool)).spec;
      return { name, description, parameters, ...effectAndWhy(tool, trustHints) };
    }),
  );
  const first = new Map(judged.toReversed().map((tool) => [tool.name, tool]));
  const draft = draftPolicy(judged);
  const entries = draft.tools.map((drafted): Entry => {
    const { description, why = "" } = first.get(drafted.name) ?? {};
    if (drafted.leftOut) return { ...drafted, description, why: `It is left out, and so denied: ${drafted.leftOut}.` };
    return { ...drafted, description, why: drafted.rule?.careful === true ? NAMESAKES : why };
  });
  return { policy: draft.policy, entries };
}

function effectAndWhy(tool: AnyTool, trustHints: boolean): Pick<Judged, "effect" | "why"> {
  const effect = effectOf(tool);
  const says = (why: string): Pick<Judged, "effect" | "why"> => ({ effect, why });
  switch (effect) {
    case "reads":
      return says("It is declared read-only.");
    case "delegates":
      return says("It is a sub-agent. Its own calls are judged by their entries here.");
    case "destroys":
      return says(`${tool.destructive ? "It is declared" : "Its server calls it"} destructive, so every call asks.`);
    case "writes":
      if (tool.readOnly === false) return says("It is declared to write.");
      if (!tool.hints || tool.hintsAreDefaults)
        return says("It does not say whether it writes, so it counts as writing.");
      if (!tool.hints.readOnly) return says("Its server says that it writes.");
      return trustHints
        ? { effect: "reads", why: "Its server says that it only reads, and --trust-hints took its word." }
        : says('Its server claims that it only reads. It counts as writing until you change this to "reads".');
    default:
      return effect satisfies never;
  }
}
