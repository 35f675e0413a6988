import { existsSync } from "node:fs";
import { Writable } from "node:stream";
import type { UniversalAgent } from "toolsure";
import { withAgentFlags } from "../agent/agent-flags.ts";
import { isScript } from "../agent/import-file.ts";
import { loadAgent } from "../agent/load-agent.ts";
import { askOnTerminal } from "../ask/ask-on-terminal.ts";
import { CommandError, unlessReaderLeft } from "../command-error.ts";
import { readBytes } from "../read-input.ts";
import type { Terminal } from "../terminal.ts";
import { printedMessages } from "./printed-messages.ts";
import type { Subcommand } from "./subcommand.ts";

const MAX_PROMPT_MIB = 8;
const WHY_INCOMPLETE = {
  length: "The model reached its token limit before the answer's end. Raise settings.maxOutputTokens, or ask for less.",
  stop: "The model did not finish the job. Give it more detail, or use a larger model.",
  stop_when: "The agent's stopWhen ended the run before its answer.",
};

/** `toolsure run` */
export const run: Subcommand = {
  name: "run",
  summary: "Give an agent one prompt, and print its answer",
  examples: [
    'toolsure run --model ollama/gemma3:4b --tools tools.ts "What is the weather in Chennai?"',
    "toolsure run agent.ts --json < prompt.txt",
  ],
  define: (command, terminal) =>
    withAgentFlags(command)
      .description(
        "Prints the answer on standard output, and the calls on standard error. A call that needs approval is " +
          "asked about on a terminal, and denied elsewhere. So is a tool without execute, which elsewhere fails. " +
          "Exits with 1 if the run fails or is incomplete.",
      )
      .argument("[prompt]", "what to ask; standard input if it is left out, or is -")
      .action(async (first, second, flags) => {
        // Never by the look of the word: a prompt must not be able to name a file to run.
        const [file, word] = second === undefined && flags.model !== undefined ? [undefined, first] : [first, second];
        if (file !== undefined && word !== undefined && flags.model !== undefined && !isScript(file)) {
          throw new CommandError("usage", `${JSON.stringify(file)} is not an agent file. Put a prompt in quotes.`);
        }
        if (file === undefined && word !== undefined && isScript(word) && existsSync(word)) {
          await terminal.note([
            `note: With --model, ${word} is the prompt. To run the file, put a prompt or - after it.`,
          ]);
        }
        const { agent, close } = await loadAgent(file, flags, {}, askOnTerminal(terminal, flags));
        try {
          await answer(agent, await readPrompt(word, terminal), terminal);
        } finally {
          await close();
        }
      }),
};

async function readPrompt(word: string | undefined, terminal: Terminal): Promise<string> {
  const { stdin } = terminal.streams;
  const isPiped = word === "-" || (word === undefined && !("isTTY" in stdin && stdin.isTTY === true));
  const piped =
    isPiped && (await readBytes("-", terminal, MAX_PROMPT_MIB, `The prompt is over ${MAX_PROMPT_MIB} MiB.`));
  const prompt = piped ? new TextDecoder().decode(piped) : (word ?? "");
  if (prompt.trim() !== "") return prompt.trimEnd();
  throw new CommandError("usage", "There is no prompt. Give it in quotes, or on standard input.");
}

async function answer(agent: UniversalAgent, prompt: string, terminal: Terminal): Promise<void> {
  const { AbortError, ConfigError, ProviderError, ToolsureError } = await import("toolsure");
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const unprinted = terminal.json ? { stdout: new Writable({ write: (_chunk, _encoding, done) => done() }) } : {};
  process.once("SIGINT", interrupt);
  try {
    const options = { ...terminal.streams, ...unprinted, prompt, signal: stop.signal };
    const result = await agent.chat(options).catch(unlessReaderLeft);
    if (!result) return;
    const { status, content, finishReason, strategy, usage, runId, handedTo } = result;
    const messages = printedMessages(result.messages);
    const error = { code: "incomplete", message: WHY_INCOMPLETE[finishReason] };
    const outcome = status === "incomplete" ? { ok: false, error } : { ok: true };
    if (outcome.error && !terminal.json) await terminal.noteError(outcome.error.message);
    await terminal.finish(
      { ...outcome, status, content, finishReason, strategy, usage, messages, runId, handedTo },
      [],
    );
  } catch (error) {
    const isSetup = error instanceof ConfigError || (error instanceof ProviderError && error.reason === "auth");
    if (isSetup || !(error instanceof ToolsureError)) throw error;
    const { code, message, usage, runId } = error;
    const messages = error.messages && printedMessages(error.messages);
    terminal.interrupted = error instanceof AbortError;
    if (!terminal.json) await terminal.noteError(error);
    await terminal.finish({ ok: false, error: { code, message }, usage, messages, runId }, []);
  } finally {
    process.off("SIGINT", interrupt);
  }
}
