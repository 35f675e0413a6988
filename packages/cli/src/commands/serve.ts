import { withAgentFlags } from "../agent/agent-flags.ts";
import { loadAgent } from "../agent/load-agent.ts";
import { askOnTerminal } from "../ask/ask-on-terminal.ts";
import { withListenFlags } from "../server/listen-flags.ts";
import type { Subcommand } from "./subcommand.ts";

/** `toolsure serve` */
export const serve: Subcommand = {
  name: "serve",
  summary: "Serve an agent over HTTP, with the inspector page",
  examples: ["toolsure serve ./agent.ts", "toolsure serve --model ollama/gemma3:4b --tools ./tools.ts --port 8080"],
  define: (command, terminal) =>
    withListenFlags(withAgentFlags(command), 8000)
      .description(
        "Serves an agent's HTTP routes, and at / the inspector: a page to chat with the agent, " +
          "see each run step by step, and approve or deny the calls that wait. Ctrl-C stops it.",
      )
      .action(async (file, flags) => {
        const { ConversationBuffer } = await import("toolsure");
        const { inspectorApp } = await import("../inspector/inspector-app.ts");
        const { listen } = await import("../server/listen.ts");
        // A server's question is for a run's user, who is not the one at this terminal.
        const { inputs } = askOnTerminal(terminal, flags);
        const defaults = { approve: "pause", memory: new ConversationBuffer() } as const;
        const { agent, close } = await loadAgent(file, flags, defaults, { inputs });
        try {
          const onError = (error: unknown): void => void terminal.noteError(error);
          const app = inspectorApp(agent, { apiKey: flags.apiKey, onError });
          const { url, closed } = await listen(app, flags);
          await terminal.finish({ ok: true, url }, [
            `Serving ${agent.model.name}/${agent.model.model}. Ctrl-C stops it.`,
            `  Inspector  ${url}/`,
            `  API        ${url}/openapi.json`,
          ]);
          await closed;
        } finally {
          await close();
        }
      }),
};
