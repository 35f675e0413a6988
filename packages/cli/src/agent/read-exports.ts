import { isRecord } from "@toolsure/base";
import type { AgentOptions, AnyTool, UniversalAgent } from "toolsure";
import { CommandError } from "../command-error.ts";
import { importFile } from "./import-file.ts";

/** What an agent file exports. The agent's constructor checks the options. */
export type AgentExport = { agent: UniversalAgent } | { options: Partial<AgentOptions> };

/** The export `agent` of a file, or else its default export. */
export async function readAgentFile(file: string): Promise<AgentExport> {
  const exported = await importFile(file, "Name an agent file, or a model with --model.");
  const main = await exported.default;
  // In CommonJS, `exports.agent` is a field of the default export.
  const value = (await exported.agent) ?? (isRecord(main) && "agent" in main ? main.agent : main);
  if (isAgent(value)) return { agent: value };
  if (isRecord(value) && Object.keys(value).length > 0 && !isTool(value)) return { options: value };
  throw new CommandError(
    "usage",
    `${file} exports no agent. Export a UniversalAgent or its options, as default or as "agent". A file of tools goes after --tools.`,
  );
}

/** The tools in an agent file's options. */
export function toolsIn({ tools = [] }: Partial<AgentOptions>): AnyTool[] {
  if (!Array.isArray(tools)) throw new CommandError("usage", "The agent file's tools must be a list.");
  return tools;
}

/** The tools that files export, singly or in lists. One that is exported twice counts once. */
export async function readToolFiles(files: readonly string[]): Promise<AnyTool[]> {
  const all: AnyTool[] = [];
  for (const file of files) {
    const exported = await importFile(file, "An mcpServers file goes after --mcp.");
    const fields = isRecord(exported.default) ? Object.values(exported.default) : [];
    const tools = [exported, ...Object.values(exported), ...fields].flat().filter(isTool);
    if (tools.length === 0) {
      throw new CommandError("usage", `${file} exports no tools. Export each tool({ … }), or a list of them.`);
    }
    all.push(...tools);
  }
  return [...new Set(all)];
}

// Not by `instanceof`, since it may come from another installed copy of toolsure.
function isAgent(value: unknown): value is UniversalAgent {
  return isRecord(value) && "registry" in value && "resumeStream" in value;
}

// The registry checks the rest, and says what is wrong.
function isTool(value: unknown): value is AnyTool {
  return isRecord(value) && "execute" in value && ("name" in value || "description" in value);
}
