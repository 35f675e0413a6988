import { recordIn } from "@toolsure/base";
import { type AnyTool, type FilePart, type Message, type ToolCall, type ToolMessage, textOf } from "@toolsure/core";
import { filesOf, fileText } from "@toolsure/core/adapter";
import { isNote, isSteered, NOT_RUN, type RunState } from "@toolsure/core/internal";
import { isDenialText, SessionSources } from "@toolsure/guard/gate";
import type { AgentParts } from "../agent-parts.ts";
import { agentBehind, subAgentOf, toolsBelow } from "../sub-agent-tools.ts";
import { FINDER, namesFound } from "../tool-search/finder.ts";
import { READ_BACK } from "./built-in-tools.ts";

/** Stands for a tool, where the guard says in whose text it found a value. */
const ATTACHED = "the attached file";
/** No window shows more of a file. What the model reads back is a result, and any other value has no source anyway. */
const MAX_FILE_CHARS = 4_000_000;

/** Whether an agent's guard, or that of a sub-agent below it, asks where values came from. */
export function usesSources<Context>({ gate, registry }: AgentParts<Context>): boolean {
  const tools = [...registry];
  return (
    gate.guard.usesSources || [...tools, ...toolsBelow(tools)].some((tool) => agentBehind(tool)?.gate.guard.usesSources)
  );
}

/** Reads a conversation for the guard: the user's words and the tools' results, and nothing that a model wrote. */
export class ConversationReader {
  readonly sources: SessionSources = new SessionSources();
  readonly #subAgents: Set<string>;
  readonly #ownNames: Set<string>;
  readonly #textIn: (file: FilePart) => string | undefined;
  /** The run being read is another agent's, which may lack a tool that this one has. */
  #isAbove = false;
  /** How many of each run's messages have been read. */
  readonly #read = new Map<string, number>();

  /** `instructions` are the `system` texts of the agents. `textIn` gives what a file is known to say. */
  constructor(
    registry: Iterable<AnyTool<never>>,
    instructions: readonly string[],
    textIn: (file: FilePart) => string | undefined = fileText,
  ) {
    this.#textIn = textIn;
    for (const text of instructions) this.sources.addWords(text, "system");
    // Every run has them anew.
    this.sources.saveOnlyWhatFollows();
    const tools = [...registry];
    this.#ownNames = new Set(tools.map(({ name }) => name));
    this.#subAgents = new Set([...tools, ...toolsBelow(tools)].filter(subAgentOf).map(({ name }) => name));
  }

  /** Reads what is new in a run. A sub-agent's input is a model's text, so it is left out. */
  follow(
    { runId, messages, turnStart, inputEnd }: RunState,
    { isSubAgent, isAbove = false }: { isSubAgent: boolean; isAbove?: boolean },
  ): void {
    this.#isAbove = isAbove;
    if (!this.#read.has(runId) && !isSubAgent) {
      this.readEarlier(messages.slice(0, turnStart));
      this.readEarlier(messages.slice(turnStart, inputEnd));
    }
    this.read(messages, this.#read.get(runId) ?? inputEnd);
    this.#read.set(runId, messages.length);
  }

  /** Reads messages from before a run. Saved sources stand for all that precedes them. */
  readEarlier(messages: readonly Message[]): void {
    const last = messages.findLastIndex(({ sources }) => sources !== undefined);
    const saved = messages[last]?.sources;
    if (saved !== undefined) this.sources.load(saved);
    // The results behind such a reply may have been left out, and it may repeat what they said.
    if (messages.slice(last + 1).some(({ role }) => role === "assistant")) this.sources.markRead();
    this.read(messages, last + 1);
  }

  /** Reads the messages from `start` on. */
  read(messages: readonly Message[], start = 0): void {
    for (let at = start; at < messages.length; at++) {
      const message = messages[at];
      if (message?.role === "system") this.sources.addWords(message.content, "system");
      else if (message?.role === "user") this.#readWords(message);
      else if (message?.role === "tool" && (at === start || messages[at - 1]?.role !== "tool")) {
        this.#readStep(messages, at);
      }
    }
  }

  #readWords(message: Message): void {
    const { content } = message;
    const isModelText = "summary" in message || (isSteered(message) && message.steered === "tool");
    // An image or a PDF can show any text, and we can't see it.
    if (isModelText || (typeof content !== "string" && content.some(({ type }) => type !== "text")))
      this.sources.markRead();
    if (!isModelText && !isNote(message))
      this.sources.addWords(textOf(content), isSteered(message) ? "steering" : "user");
    this.#readFiles(ATTACHED, message);
  }

  /** Anyone may have written a file or its name, so both are free text, even where the file is JSON. */
  #readFiles(giver: string, { content }: Pick<Message, "content">): void {
    for (const file of filesOf(content)) {
      const text = this.#textIn(file)?.slice(0, MAX_FILE_CHARS) ?? "";
      this.sources.addText(giver, `${file.name ?? ""}\n${text}`);
    }
  }

  /** Reads the results that begin at `first`, with the calls that they answer. */
  #readStep(messages: readonly Message[], first: number): void {
    const caller = messages[first - 1];
    const calls = new Map(((caller?.role === "assistant" && caller.toolCalls) || []).map((call) => [call.id, call]));
    const results: [ToolMessage, ToolCall | undefined][] = [];
    for (let at = first, next = messages[at]; next?.role === "tool"; next = messages[++at]) {
      const { toolName, content, isError, subAgentSources, callId } = next;
      if (this.#isSearch(next)) continue;
      const wasDenied = isError && isDenialText(toolName, textOf(content));
      const isDelegated = subAgentSources !== undefined || this.#subAgents.has(toolName);
      results.push([next, isDelegated || wasDenied ? undefined : calls.get(callId)]);
    }
    // The calls of a step run together, so one may give back what a later one was given. One that fails may have kept it.
    for (const [, call] of results) if (call) this.sources.addCall(call.name, this.#valuesOf(call));
    for (const [{ toolName, content, isError, subAgentSources }, call] of results) {
      const texts = typeof content === "string" ? [content] : content.map((part) => textOf([part]));
      // What is read back may be anyone's text, a model's too, and a search or a range can cut a value out of it.
      if (call && !isError && !this.#mayBeBuiltIn(toolName, READ_BACK))
        this.sources.addResult(toolName, call.args, texts);
      else this.sources.addText(toolName, textOf(content));
      this.#readFiles(toolName, { content });
      if (subAgentSources) this.sources.load(subAgentSources);
    }
  }

  /** The numbers in a call that reads back are places in the conversation. A record with such an id is no echo. */
  #valuesOf({ name, args }: ToolCall): unknown {
    if (!this.#mayBeBuiltIn(name, READ_BACK)) return args;
    return Object.fromEntries(Object.entries(recordIn(args)).filter(([, value]) => typeof value !== "number"));
  }

  /** Whether a result is the finder's, which has only our words and tools' names. A tool of one run may have its name too. */
  #isSearch(result: ToolMessage): boolean {
    const { toolName, content, isError } = result;
    if (!this.#mayBeBuiltIn(toolName, FINDER)) return false;
    if (!isError) return namesFound(result) !== undefined;
    const text = textOf(content);
    return isDenialText(toolName, text) || text.startsWith(`${NOT_RUN.invalid} "${toolName}"`);
  }

  #mayBeBuiltIn(toolName: string, builtIn: string): boolean {
    return toolName.replace(/^(toolsure_)+/, "") === builtIn && (this.#isAbove || !this.#ownNames.has(toolName));
  }
}
