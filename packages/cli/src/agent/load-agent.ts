import type { AgentOptions, AnyTool, Policy, UniversalAgent } from "toolsure";
import { CommandError } from "../command-error.ts";
import { readPolicy } from "../policy-file.ts";
import type { AgentFlags } from "./agent-flags.ts";
import { readAgentFile, readToolFiles } from "./read-exports.ts";

/** An agent, and the way to stop the MCP servers that were started for it. */
export interface LoadedAgent {
  agent: UniversalAgent;
  close(): Promise<void>;
}

type Defaults = Pick<AgentOptions, "approve" | "memory">;

const POLICY_BYTES = 2 ** 20;

/** The flags that only a new agent can take. Without a policy, `--mcp` brings one, so it is among them. */
const FOR_NEW_AGENTS = [
  ["policy", "--policy"],
  ["mcp", "--mcp"],
  ["model", "--model"],
  ["baseUrl", "--base-url"],
  ["mode", "--mode"],
  ["system", "--system"],
] as const;

/** The agent of a file, of flags, or of both. `defaults` fill in what options leave out; a ready-made agent gets none. */
export async function loadAgent(file: string | undefined, flags: AgentFlags, defaults: Defaults): Promise<LoadedAgent> {
  const exported = file === undefined ? { options: {} } : await readAgentFile(file);
  if ("agent" in exported) {
    const refused = FOR_NEW_AGENTS.filter(([key]) => flags[key] !== undefined).map(([, flag]) => flag);
    if (refused.length > 0) {
      throw new CommandError(
        "usage",
        `${refused.join(" and ")} can't change the ready-made agent in ${file}. Export its options instead: export default { model, tools }.`,
      );
    }
    for (const tool of await readToolFiles(flags.tools ?? [])) exported.agent.addTool(tool);
    return { agent: exported.agent, close: async () => {} };
  }

  const { UniversalAgent } = await import("toolsure");
  const agent = new UniversalAgent(await optionsOf(exported.options, flags, defaults));
  return { agent, close: flags.mcp === undefined ? async () => {} : await connectServers(flags.mcp, agent) };
}

async function optionsOf(own: Partial<AgentOptions>, flags: AgentFlags, defaults: Defaults): Promise<AgentOptions> {
  const { Guard } = await import("toolsure");
  const { model = own.model, mode = own.mode, system = own.system } = flags;
  if (model === undefined) {
    throw new CommandError("usage", "Name a model, as in --model ollama/gemma3:4b, or an agent file that has one.");
  }
  // A file's key and address are for its own model, and must not reach another provider.
  const connection = flags.model === undefined || own.model === undefined ? own : {};
  if (own.tools !== undefined && !Array.isArray(own.tools)) {
    throw new CommandError("usage", "The agent file's tools must be a list.");
  }
  const tools = [...new Set([...(own.tools ?? []), ...(await readToolFiles(flags.tools ?? []))])];
  const guard = await guardOf(own, flags, tools);
  return {
    ...own,
    model,
    apiKey: connection.apiKey,
    baseUrl: flags.baseUrl ?? connection.baseUrl,
    mode,
    system,
    tools,
    guard,
    approve: own.approve ?? (guard && !(guard instanceof Guard && guard.hasApprover) ? defaults.approve : undefined),
    memory: own.memory ?? defaults.memory,
  };
}

async function guardOf(
  own: Partial<AgentOptions>,
  { policy, mcp }: AgentFlags,
  tools: readonly AnyTool[],
): Promise<AgentOptions["guard"]> {
  if (own.guard !== undefined || own.executionPolicy !== undefined) {
    if (policy === undefined) return own.guard;
    throw new CommandError("usage", "The agent file has a policy already. Remove it there, or leave out --policy.");
  }
  if (policy !== undefined) return readPolicy(policy, POLICY_BYTES);
  return mcp === undefined ? undefined : askAboutOthers(tools);
}

/** The user's own tools run. Any other, also one that a server adds later, needs approval. */
function askAboutOthers(own: readonly AnyTool[]): Policy {
  return { tools: { ...Object.fromEntries(own.map(({ name }) => [name, {}])), "*": { action: "approve" } } };
}

async function connectServers(file: string, agent: UniversalAgent): Promise<() => Promise<void>> {
  const { MCPToolset } = await import("@toolsure/mcp");
  // The servers have process groups of their own, so Ctrl-C would leave behind one that is still starting.
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.once("SIGINT", interrupt);
  const toolset = await MCPToolset.fromConfig(file, { signal: stop.signal }).finally(() => {
    process.off("SIGINT", interrupt);
  });
  try {
    const taken = toolset.tools.find(({ name }) => agent.registry.has(name));
    if (taken) throw new CommandError("usage", `A server in ${file} has a tool "${taken.name}" too. Rename your own.`);
    toolset.registerInto(agent.registry);
  } catch (error) {
    await toolset.close();
    throw error;
  }
  return () => toolset.close();
}
