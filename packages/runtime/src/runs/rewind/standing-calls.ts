// Dropping a turn undoes none of its calls. A model that is asked again has to know of them, or it makes them again.
import { toJsonText } from "@toolsure/base";
import { type AnyTool, type Message, type ToolCall, type ToolMessage, textOf, type UserMessage } from "@toolsure/core";
import {
  isStandingNote,
  labelled,
  labelsOf,
  OUTCOME_UNKNOWN,
  type RunState,
  STANDING_CALLS,
  saysNotRun,
  startOf,
} from "@toolsure/core/internal";
import { isDenialText, narrowSources } from "@toolsure/guard/gate";
import type { AgentParts } from "../../agent-parts.ts";
import { READ_BACK } from "../../steps/built-in-tools.ts";
import { declaredReadOnly } from "../../steps/call-traits.ts";
import { usesSources } from "../../steps/conversation-reader.ts";
import { handoffOf, subAgentOf, toolsBelow } from "../../sub-agent-tools.ts";
import { FINDER } from "../../tool-search/finder.ts";
import { messagesOf, type Turn } from "../../turns/group-turns.ts";
import { callsIn } from "../../turns/join-parts.ts";
import { readerOf } from "../run-memory.ts";

/** A call, and its result so far. */
type Outcome = [call: ToolCall, result: Pick<ToolMessage, "content" | "isError" | "approval" | "waitsIn">];

const MAX_ARGS_CHARS = 500;

/** The note that tells the model what these turns have done, or were told of by such a note. Undefined if nothing. */
export function noteOfStandingCalls<Context>(
  parts: AgentParts<Context>,
  turns: readonly Turn[],
  extraTools: readonly AnyTool<Context>[] = [],
): UserMessage | undefined {
  const own = [...parts.registry, ...extraTools];
  const tools = [...own, ...toolsBelow(own)];
  const lines = turns.flatMap((turn) => [
    ...messagesOf(turn).flatMap((message) => (isStandingNote(message) ? linesOf(message) : [])),
    ...outcomesOf(turn).flatMap((outcome) => (mayHaveActed(outcome, tools) ? lineFor(outcome) : [])),
  ]);
  if (lines.length === 0) return undefined;

  // The arguments are a model's text, which it wrote after all that it had read.
  const messages = turns.flatMap(messagesOf);
  const labels = labelsOf([...messages, ...turns.flatMap(({ run }) => run?.state ?? [])]);
  const note = labelled<UserMessage>(
    { role: "user", content: [STANDING_CALLS, ...lines].join("\n"), note: true },
    { labels },
  );
  if (!usesSources(parts)) return note;
  const reader = readerOf(parts);
  reader.readEarlier(messages);
  reader.sources.markRead();
  return { ...note, sources: narrowSources(reader.sources.save()) };
}

function linesOf({ content }: Message): string[] {
  return textOf(content).split("\n").slice(1);
}

/** The latest word on each of a turn's calls. Its run may know more than memory does. */
function outcomesOf({ messages, run }: Turn): Outcome[] {
  return [...new Map([...outcomesIn(messages), ...(run?.state ? outcomesInRun(run.state) : [])]).values()];
}

function outcomesIn(messages: readonly Message[]): [id: string, Outcome][] {
  const byId = new Map(callsIn(messages).map((call) => [call.id, call]));
  return messages.flatMap((message): [string, Outcome][] => {
    const call = message.role === "tool" && byId.get(message.callId);
    return call ? [[message.settles ?? call.id, [call, message]]] : [];
  });
}

function outcomesInRun({ messages, inputEnd, calls }: RunState): [id: string, Outcome][] {
  const open = calls.flatMap(({ call, result, child, started, decided }): [string, Outcome][] => {
    if (child && !result) return outcomesInRun(child);
    const soFar = result ?? (started && { content: OUTCOME_UNKNOWN, isError: true, approval: decided });
    return soFar ? [[call.id, [call, soFar]]] : [];
  });
  return [...outcomesIn(messages.slice(inputEnd)), ...open];
}

function mayHaveActed<Context>([{ name }, result]: Outcome, tools: readonly AnyTool<Context>[]): boolean {
  if (saysNotRun(result) || (result.isError && isDenialText(name, textOf(result.content)))) return false;
  if (result.approval?.approved) return true;
  const named = tools.filter((tool) => tool.name === name);
  if (named.length === 0) return ![READ_BACK, FINDER].includes(name.replace(/^(toolsure_)+/, ""));
  const reached = [...named, ...toolsBelow(named.filter(subAgentOf))];
  return reached.some((tool) => !declaredReadOnly(tool) && !subAgentOf(tool) && !handoffOf(tool));
}

// A result is left out, since it is anybody's text and the note has the user's role.
function lineFor([{ name, args }, { content, isError, waitsIn }]: Outcome): string {
  const text = toJsonText(args);
  const shown = text.length > MAX_ARGS_CHARS ? `${startOf(text, MAX_ARGS_CHARS)}…` : text;
  const isUnknown = waitsIn !== undefined || content === OUTCOME_UNKNOWN;
  const ending = isUnknown ? "its outcome is unknown" : isError ? "it failed, but may have had its effect" : "done";
  return `- ${name} ${shown}: ${ending}`;
}
