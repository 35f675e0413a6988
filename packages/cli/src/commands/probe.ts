import type { Mode, Strategy, ToolSupport } from "toolsure";
import { withModelFlags } from "../agent/agent-flags.ts";
import { CommandError } from "../command-error.ts";
import type { Subcommand } from "./subcommand.ts";

const WAYS: readonly { name: Strategy; what: string; modes: readonly Mode[] }[] = [
  { name: "native", what: "the provider's tool API", modes: ["auto", "native_only"] },
  { name: "constrained", what: "a prompt, and a grammar", modes: ["auto", "emulated_only", "constrained"] },
  { name: "prompted", what: "a prompt alone", modes: ["auto", "emulated_only", "prompted"] },
];

/** `toolsure probe` */
export const probe: Subcommand = {
  name: "probe",
  summary: "Find out in which ways a model can call tools",
  examples: ["toolsure probe ollama/gemma3:4b", "toolsure probe --model qwen3 --base-url http://localhost:8080/v1"],
  define: (command, terminal) =>
    withModelFlags(command)
      .description(
        "Asks a model for one simple call in each way: three small requests at most. " +
          "Exits with 1 if it makes none in a way that --mode allows.",
      )
      .argument("[model]", "the same as --model")
      .action(async (word, { model = word, baseUrl, mode = "auto" }) => {
        if (model === undefined || (word !== undefined && word !== model)) {
          throw new CommandError("usage", 'Name one model, as in "toolsure probe ollama/gemma3:4b".');
        }
        const { probeToolSupport } = await import("toolsure");
        const found = await probeToolSupport(model, { baseUrl });
        const best = WAYS.find(({ name, modes }) => found[name] && modes.includes(mode))?.name;
        const lines = describe(model, { ...found, best }, mode);
        await terminal.finish({ ok: best !== undefined, model, ...found, best: best ?? null }, lines);
      }),
};

function describe(model: string, support: ToolSupport, mode: Mode): string[] {
  const within = mode === "auto" ? "" : ` with --mode ${mode}`;
  return [
    support.best ? `${model} can call tools${within}. Best: ${support.best}.` : `${model} made no call${within}.`,
    "",
    ...WAYS.map(({ name, what }) => `  ${name.padEnd(12)} ${support[name] ? "yes" : "no "}  ${what}`),
  ];
}
