import { isRecord, standardForm, withoutPatterns, withoutUnusedDefinitions } from "@toolsure/base";
import {
  type AssistantMessage,
  approxTokens,
  type Capabilities,
  type Content,
  type ContentPart,
  type JsonSchema,
  type Message,
  type ModelRequest,
  type Provider,
  type Strategy,
  type ToolCall,
  type ToolMessage,
  type ToolSpec,
} from "@toolsure/core";
import type { Correction, Redirect } from "@toolsure/core/internal";
import { withFencedFiles } from "./files/fence-files.ts";
import { ENVELOPE } from "./protocols/envelope.ts";
import { MUST_CALL, resultSentence } from "./protocols/protocol.ts";
import { callSchema, replySchema } from "./protocols/reply-schema.ts";
import { RESULTS_ONLY, TAGS } from "./protocols/tags.ts";
import type { Feature } from "./refusals.ts";
import { requestOf } from "./request-of.ts";
import { turnsOf } from "./show-marks.ts";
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
  /** The model is small, and is asked in the forms that suit it. */
  assisted?: boolean;
  /** What `assist` asks for, in place of the reply that it last took back. */
  redirect?: Redirect;
}

/** Whom a request is for, and on which rung. */
export interface Target {
  provider: Provider;
  can: Capabilities;
  strategy: Strategy;
  /** Whether the protocol allows several calls in a reply. */
  parallel: boolean;
  /** What the server has refused. */
  refused: ReadonlySet<Feature>;
}

type Turn = ModelRequest["messages"][number];

// A bad reply is shown back only so that the model can see its mistake.
const MAX_CORRECTION_CHARS = 2000;

/** Renders the neutral conversation for one provider and rung. */
export function renderRequest(prompt: Prompt, target: Target): Omit<ModelRequest, "settings" | "signal"> {
  const { system, messages, corrections, assisted, redirect } = prompt;
  const { provider, can, strategy, parallel, refused } = target;
  const output = prompt.output && standardForm(prompt.output);
  // A small model that is shown calls goes on calling, so it is asked for an answer without them.
  const wantsAnswer = redirect?.tools?.length === 0;
  const protocol = wantsAnswer ? RESULTS_ONLY : strategy === "native" ? undefined : assisted ? TAGS : ENVELOPE;
  // A grammar can narrow the choice and leave the prompt as the server has cached it. Otherwise the prompt must.
  const choices = hasGrammar(target) && redirect?.tools?.length ? redirect.tools : undefined;
  const tools = (choices ? prompt.tools : (redirect?.tools ?? prompt.tools)).map(asShown);
  const mustCall = prompt.mustCall || (redirect?.mustCall && !choices);
  const hasTools = tools.length > 0;
  const instructions = [
    system,
    ...messages.filter((message) => message.role === "system").map(({ content }) => content),
    hasTools ? protocol?.prompt(tools, parallel) : undefined,
    output && outputPrompt(withoutUnusedDefinitions(output), hasTools && protocol === ENVELOPE),
    mustCall ? MUST_CALL : undefined,
  ];
  const fence = (turns: Turn[]): Turn[] => (can.files?.includes("text") ? turns : turns.map(withFencedFiles));
  const said = turnsOf(messages);
  const retries = corrections.flatMap(({ text, problem }): Turn[] => [
    { role: "assistant", content: text.slice(0, MAX_CORRECTION_CHARS).trim() || "(nothing)" },
    { role: "user", content: problem },
  ]);
  if (redirect?.note) retries.unshift({ role: "user", content: redirect.note });
  const responseSchema = choices
    ? callSchema(choices, mustCall || redirect?.mustCall)
    : schemaFor({ ...prompt, tools, output }, target);
  const shared = { system: joinParagraphs(instructions), ...(responseSchema && { responseSchema }) };

  if (!protocol) {
    const turns = said.map((turn) => (turn.role === "assistant" ? forProvider(turn, provider) : turn));
    const showsTools = hasTools && (choices || !responseSchema || can.schemaWithTools);
    const forced = showsTools && prompt.mustCall && !responseSchema && !refused.has("toolChoice");
    return {
      ...shared,
      messages: [...fence(turns), ...retries],
      ...(showsTools && { tools: refused.has("patterns") ? tools.map(withPlainSchema) : tools }),
      ...(forced && { toolChoice: "required" }),
    };
  }
  const request = requestOf(messages).text;
  const calls = callsById(said);
  const turns = said.flatMap((turn, at): Turn[] => {
    if (turn.role === "user") return [turn];
    if (turn.role === "assistant") {
      const content = protocol.turn(turn, hasTools, parallel);
      return content === undefined ? [] : [{ role: "assistant", content }];
    }
    const result: Turn = {
      role: "user",
      content: withAttachments(resultSentence(turn, calls.get(turn.callId), assisted), turn),
    };
    const isLast = said[at + 1]?.role !== "tool" && said[at + 1]?.role !== "user";
    const after =
      isLast &&
      !mustCall &&
      protocol.afterResults(at === said.length - 1 ? request : undefined, Boolean(redirect?.tools));
    return after ? [result, { role: "user", content: `\n${after}` }] : [result];
  });
  return { ...shared, messages: withAlternatingRoles([...fence(turns), ...retries]) };
}

/** A request's size, by our estimate. */
export function promptTokens({
  system = "",
  messages,
  tools,
}: Pick<ModelRequest, "system" | "messages" | "tools">): number {
  return approxTokens(system) + approxTokens(messages) + (tools ? approxTokens(JSON.stringify(tools)) : 0);
}

// Only here, since a pin is the hash of a tool as it was defined.
function asShown(tool: ToolSpec): ToolSpec {
  return { ...tool, parameters: withoutUnusedDefinitions(standardForm(tool.parameters)) };
}

function withPlainSchema(tool: ToolSpec): ToolSpec {
  return { ...tool, parameters: withoutPatterns(tool.parameters) };
}

/** Whether a request may be held to a schema of calls. Beside native tools, only one that silences them will do. */
function hasGrammar({ strategy, can }: Target): boolean {
  return strategy === "constrained" || (strategy === "native" && can.constrainedDecoding && !can.schemaWithTools);
}

function schemaFor({ tools, corrections, output, mustCall, assisted }: Prompt, target: Target): JsonSchema | undefined {
  const { strategy, can, parallel } = target;
  if (strategy === "prompted" || !can.constrainedDecoding) return undefined;
  if (tools.length === 0) return output && outputSchema(output);
  if (strategy === "constrained" && !assisted) return replySchema(tools, { parallel, output, mustCall });
  // On most servers a schema silences the tools, so it takes their place only once the model has tried to answer.
  const hasAnswered = corrections.some(({ wasAnswer }) => wasAnswer);
  if (output && (hasAnswered || (strategy === "native" && can.schemaWithTools))) return outputSchema(output);
  // A grammar makes a small model call when it should answer, so it holds only a reply that has to be written again.
  return strategy === "constrained" && (mustCall || corrections.length > 0) ? callSchema(tools, mustCall) : undefined;
}

function joinParagraphs(texts: (string | undefined)[]): string | undefined {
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

// A result's text is in the sentence already, and its other parts follow it.
function withAttachments(text: string, { content }: ToolMessage): Content {
  const attachments = attachmentsOf(content);
  return attachments.length > 0 ? [{ type: "text", text }, ...attachments] : text;
}

/** The parts of some content that are not text. */
export function attachmentsOf(content: Content): ContentPart[] {
  return typeof content === "string" ? [] : content.filter(({ type }) => type !== "text");
}

/** The calls that the model has made in a conversation. */
function callsById(messages: readonly Message[]): Map<string, ToolCall> {
  const calls = messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
  return new Map(calls.map((call) => [call.id, call]));
}

// Many chat templates refuse two turns of one role in a row.
function withAlternatingRoles(turns: Turn[]): Turn[] {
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
