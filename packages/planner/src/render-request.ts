import {
  type AssistantMessage,
  type Capabilities,
  type Content,
  type ContentPart,
  type Correction,
  isRecord,
  type JsonSchema,
  type Message,
  type ModelRequest,
  type Provider,
  type Strategy,
  type ToolCall,
  type ToolMessage,
  type ToolSpec,
  textOf,
} from "@toolsure/core";
import { AFTER_RESULTS, MUST_CALL, protocolPrompt } from "./protocol-prompt.ts";
import { replySchema } from "./reply-schema.ts";
import { outputPrompt, outputSchema } from "./structured-output.ts";

/** What a request is made from, the same for every rung. */
export interface Prompt {
  system: string | undefined;
  messages: readonly Message[];
  /** The tools that the model is told of. */
  tools: readonly ToolSpec[];
  corrections: readonly Correction[];
  /** What the answer must fit. */
  output?: JsonSchema;
  /** The reply must be calls, and not an answer. */
  mustCall?: boolean;
}

/** Whom a request is for, and on which rung. */
export interface Target {
  provider: Provider;
  can: Capabilities;
  strategy: Strategy;
  /** Whether the protocol allows several calls in a reply. */
  parallel: boolean;
}

type Turn = ModelRequest["messages"][number];

// A bad reply is shown back only so that the model can see its mistake.
const MAX_CORRECTION_CHARS = 2000;
// Arguments are repeated only to tell one result from another.
const MAX_ECHOED_CHARS = 200;

/** Renders the neutral conversation for one provider and rung. */
export function renderRequest(
  { system, messages, tools, corrections, output, mustCall }: Prompt,
  { provider, can, strategy, parallel }: Target,
): Omit<ModelRequest, "settings" | "signal"> {
  const hasTools = tools.length > 0;
  const instructions = [
    system,
    ...messages.filter((message) => message.role === "system").map(({ content }) => content),
    hasTools && strategy !== "native" ? protocolPrompt(tools, parallel) : undefined,
    output && outputPrompt(output, hasTools && strategy !== "native"),
    mustCall ? MUST_CALL : undefined,
  ];
  const said = messages.filter((message) => message.role !== "system");
  const retries = corrections.flatMap(({ text, problem }): Turn[] => [
    { role: "assistant", content: text.slice(0, MAX_CORRECTION_CHARS).toWellFormed().trim() || "(nothing)" },
    { role: "user", content: problem },
  ]);

  if (strategy === "native") {
    const turns = said.map((turn) => (turn.role === "assistant" ? forProvider(turn, provider) : turn));
    // On most servers a schema silences the tools, so it takes their place only once the model has tried to answer.
    const mayHold = !hasTools || can.schemaWithTools || corrections.some(({ wasAnswer }) => wasAnswer);
    const responseSchema = output && can.constrainedDecoding && mayHold ? outputSchema(output) : undefined;
    return {
      system: joined(instructions),
      messages: [...turns, ...retries],
      ...(hasTools && (!responseSchema || can.schemaWithTools) && { tools: [...tools] }),
      ...(responseSchema && { responseSchema }),
    };
  }
  const calls = new Map(said.flatMap((turn) => (turn.role === "assistant" && turn.toolCalls) || []).map(byId));
  const turns = said.flatMap((turn, at): Turn[] => {
    if (turn.role !== "tool") return [turn.role === "user" ? turn : inProtocol(turn, hasTools, parallel)];
    const result: Turn = { role: "user", content: resultContent(turn, calls.get(turn.callId)) };
    const isLast = said[at + 1]?.role !== "tool" && said[at + 1]?.role !== "user";
    return isLast && !mustCall ? [result, { role: "user", content: `\n${AFTER_RESULTS}` }] : [result];
  });
  const responseSchema =
    strategy === "constrained" &&
    (hasTools ? replySchema(tools, { parallel, output, mustCall }) : output && outputSchema(output));
  return {
    system: joined(instructions),
    messages: alternating([...turns, ...retries]),
    ...(responseSchema && { responseSchema }),
  };
}

function byId(call: ToolCall): [string, ToolCall] {
  return [call.id, call];
}

function joined(texts: (string | undefined)[]): string | undefined {
  return [...new Set(texts)].filter(Boolean).join("\n\n") || undefined;
}

// Opaque state goes back only to its maker, and arguments that were no object would make any API refuse the history.
function forProvider({ content, opaque, toolCalls }: AssistantMessage, provider: Provider): AssistantMessage {
  const own = opaque?.provider === provider.name && opaque.model === provider.model;
  const message: AssistantMessage = { role: "assistant", content };
  if (own) message.opaque = opaque;
  if (!toolCalls?.length) return message;
  message.toolCalls = toolCalls.map(({ id, name, args, providerCallId }) => {
    const call = { id, name, args: isRecord(args) ? args : {} };
    return own && providerCallId ? { ...call, providerCallId } : call;
  });
  return message;
}

// The model's earlier turns are shown as it should have written them, whichever dialect or provider they came from.
function inProtocol(turn: AssistantMessage, hasTools: boolean, parallel: boolean): Turn {
  const calls = (turn.toolCalls ?? []).map(({ name, args }) => ({ tool_name: name, arguments: args }));
  if (calls.length === 0) {
    return {
      role: "assistant",
      content: hasTools ? spacedJson({ type: "final", content: turn.content }) : turn.content,
    };
  }
  const reply =
    calls.length === 1 && !parallel ? { type: "tool_call", tool: calls[0] } : { type: "tool_calls", tools: calls };
  return { role: "assistant", content: spacedJson(reply) };
}

// A sentence, since small models answer a JSON envelope by repeating the call. The result in it is a JSON string,
// so that it can't end its line and pose as the user.
function resultContent({ toolName, content, isError }: ToolMessage, call: ToolCall | undefined): Content {
  const args = spacedJson(call?.args ?? {});
  const shown = `${JSON.stringify(toolName).slice(1, -1)}(${args.length > MAX_ECHOED_CHARS ? "…" : args})`;
  const text = `${shown} ${isError ? "failed" : "returned"}: ${JSON.stringify(textOf(content))}`;
  const images = typeof content === "string" ? [] : content.filter((part) => part.type === "image");
  return images.length > 0 ? [{ type: "text", text }, ...images] : text;
}

// One line with a space after each comma and colon, which is how models are trained to write JSON.
function spacedJson(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/(,)?\n */g, (_, comma) => (comma ? ", " : ""));
}

// Many chat templates refuse two turns of one role in a row.
function alternating(turns: Turn[]): Turn[] {
  const merged: Turn[] = [];
  for (const turn of turns) {
    const last = merged.at(-1);
    if (last?.role !== turn.role) merged.push(turn);
    else if (typeof last.content === "string" && typeof turn.content === "string") {
      merged[merged.length - 1] = { ...last, content: `${last.content}\n${turn.content}` };
    } else merged[merged.length - 1] = { role: "user", content: [...partsOf(last.content), ...partsOf(turn.content)] };
  }
  return merged;
}

function partsOf(content: Content): ContentPart[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}
