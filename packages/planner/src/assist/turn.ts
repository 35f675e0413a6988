import { isRecord, toJsonText, ValueSources } from "@toolsure/base";
import { type Json, type Message, type ToolCall, type ToolSpec, textOf } from "@toolsure/core";
import { isHandoffResult, isStandingNote, saysNotRun } from "@toolsure/core/internal";
import { textFilesOf } from "../files/text-files.ts";
import type { Question } from "../question.ts";
import { attachmentsOf } from "../render-request.ts";
import { requestOf } from "../request-of.ts";
import { asOwnConversation } from "./client-conversation.ts";
import { isSameValue, type KnownValue, valuesInResult, valuesInWords } from "./known-values.ts";
import type { Parameter } from "./parameters.ts";
import { profilesOf, type ToolProfile } from "./tool-profile.ts";
import { topicsOf } from "./words.ts";

/** A call as a model proposes it. */
export type ProposedCall = Omit<ToolCall, "id">;

/** A call that has its result. */
export interface MadeCall {
  id: string;
  name: string;
  args: Json;
  output: string;
  failed: boolean;
}

/** What has been asked, and what is known and done so far. */
export interface Turn {
  system: string;
  /** The user's latest words. */
  request: string;
  /** What the request is about. */
  topics: string[];
  /** The tools on offer. */
  tools: ToolProfile[];
  /** They were picked from many by a search, so some have only a word in common with the request. */
  isSearched: boolean;
  /** The tool that finds more tools, if it is on offer and has not been called since the request. */
  unusedFinder: ToolSpec | undefined;
  /** The names of all tools, on offer or not. */
  knownNames: string[];
  /** The calls since the request. */
  made: MadeCall[];
  /** The conversation began before the request, which may refer to it. */
  hasHistory: boolean;
  /** A reply that was discarded or broke off has changed something, so the job may be done though `made` lacks it. */
  mayBeDone: boolean;
  /** The guard or a person has refused one of the calls. */
  isDenied: boolean;
  /** Another program runs the calls. It may poll or retry for reasons that we can't see. */
  callsRunOutside: boolean;
  sources: ValueSources;
  /** A value may have been read from an image or a PDF, where we can't see it, or worked out from a file. */
  hasAttachments: boolean;
  /** What the lookups give. */
  listed: string[];
  /** Those of all the tools. */
  idParameters: Parameter[];
  /** The values that a call could be given. */
  values: KnownValue[];
}

const TRANSIENT =
  /time(d )?out|temporar|try again|\bretry\b|unavailable|busy|rate limit|too many requests|connection|network|ECONN|\b(429|50[0234])\b/i;
const UNKNOWN_VALUE =
  /\b(not found|unknown|no such|no \w+( \w+)? (with|named|called|for|found)|could(n't| not) find|does not exist|invalid)\b/i;
const DENIAL = /^The call to .{1,200} was denied/;
const REQUEST_END = 1000;
const MAX_VALUES = 600;
// A small model reads no more.
const MAX_FILE_CHARS = 100_000;
/** Stands for a tool and its call, as the source of what a file says. */
const A_FILE = "a file";

/** Reads the state of the user's latest request. */
export function readTurn(question: Question): Turn {
  const { system = "", knownTools, finder, isReadOnly, callsRunOutside = false } = question;
  // A search for tools is no part of the work: it is not judged or led to, and it finds no values.
  const specs = question.tools.filter(({ name }) => name !== finder);
  const messages = callsRunOutside ? asOwnConversation(question.messages) : question.messages;
  const wasRefused = (name: string): boolean =>
    messages.some((one) => one.role === "tool" && one.toolName === name && isRefusal(textOf(one.content), one.isError));
  const tools = profilesOf(specs, (name) => isReadOnly?.(name), wasRefused);
  const { start, text: said } = requestOf(messages);
  // What a long request wants stands at one of its ends, and the rest is material.
  const request = said.length > 2 * REQUEST_END ? `${said.slice(0, REQUEST_END)}\n${said.slice(-REQUEST_END)}` : said;
  const sources = new ValueSources();
  const values: KnownValue[][] = [];
  const addWords = (text: string): void => {
    sources.addWords(text);
    // A model may take an id out of a link, and Korean joins its particles to one.
    sources.addWords(text.replace(/[/#?=&]|\p{sc=Hangul}+/gu, " "));
    values.push(valuesInWords(text));
  };
  addWords(system);
  // The app wrote its tools' descriptions, and may give an id or an address there.
  for (const { description } of specs) sources.addWords(description);

  const made: MadeCall[] = [];
  const sought: string[] = [];
  const args = new Map<string, Json>();
  for (const [at, message] of messages.entries()) {
    for (const { file, text } of textFilesOf(message.content)) {
      // A comma between two fields of a CSV is no part of a number.
      const shown = `${file.name ?? ""}\n${text.slice(0, MAX_FILE_CHARS)}`.replaceAll(",", ", ");
      sources.addResult(A_FILE, {}, shown);
      values.push(valuesInWords(shown, A_FILE));
    }
    if (message.role === "assistant") for (const call of message.toolCalls ?? []) args.set(call.id, call.args);
    else if (message.role !== "tool") addWords(textOf(message.content));
    else if (message.toolName === finder) {
      const given = args.get(message.callId);
      if (at > start && isRecord(given)) sought.push(String(given.query));
    } else if (!isHandoffResult(message)) {
      const { callId: id, toolName: name, content, isError: failed = false } = message;
      const call = { id, name, args: args.get(id) ?? {}, output: textOf(content), failed };
      sources.addResult(name, call.args, call.output);
      if (!failed) values.push(valuesInResult(call.output, id, toolNamed(name, { tools })?.subject ?? []));
      if (at > start) made.push(call);
    }
  }
  const hasHistory = messages.slice(0, start).some(({ role }) => role !== "system");
  const instructions = [system, ...messages.flatMap(({ role, content }) => (role === "system" ? content : []))];
  return {
    system: instructions.join("\n"),
    knownNames: [...knownTools.map(({ name }) => name), ...(question.readBack ? [question.readBack] : [])],
    request,
    topics: topicsOf([request, ...sought].join("\n")),
    tools,
    isSearched: specs.length < question.tools.length,
    unusedFinder: sought.length === 0 ? question.tools.find(({ name }) => name === finder) : undefined,
    made,
    hasHistory,
    mayBeDone: leftChanges(messages.slice(0, start), tools),
    callsRunOutside,
    sources,
    values: values.flat().slice(-MAX_VALUES),
    isDenied: made.some(({ failed, output }) => failed && DENIAL.test(output)),
    hasAttachments: messages.some(({ content }) => attachmentsOf(content).length > 0),
    listed: tools.flatMap(({ effect, subject }) => (effect === "reads" ? subject : [])),
    idParameters: tools.flatMap(({ parameters }) => parameters.filter(({ kind }) => kind === "id")),
  };
}

/** Whether the last of these turns was discarded or broke off, after a call that may have changed something. */
function leftChanges(history: readonly Message[], tools: ToolProfile[]): boolean {
  const last = history.slice(Math.max(requestOf(history).start, 0));
  const isChange = (message: Message): boolean =>
    message.role === "tool" &&
    !(message.denied || saysNotRun(message) || isHandoffResult(message)) &&
    toolNamed(message.toolName, { tools })?.effect === "writes";
  return last.some(isStandingNote) || (last.some(({ interrupted }) => interrupted) && last.some(isChange));
}

/** Whether two calls are of one tool, with the same arguments. */
export function isSameCall(a: Pick<ToolCall, "name" | "args">, b: Pick<ToolCall, "name" | "args">): boolean {
  const written = (args: Json): string => toJsonText(args, { sortKeys: true });
  return a.name === b.name && written(a.args) === written(b.args);
}

/** A tool that is on offer. */
export function toolNamed(name: string, { tools }: Pick<Turn, "tools">): ToolProfile | undefined {
  return tools.find(({ spec }) => spec.name === name);
}

/** The turn's calls of one tool. */
export function callsOf({ made }: Turn, { spec }: ToolProfile): MadeCall[] {
  return made.filter(({ name }) => name === spec.name);
}

/** Whether a call had this value among its arguments. */
export function wasGiven({ args }: MadeCall, value: string | number): boolean {
  const given = isRecord(args) ? Object.values(args).flat() : [];
  return given.some((one) => isSameValue(one, value));
}

/** Whether a tool turned a call down for a value that it does not know, and so did nothing. */
export function isRefusal(output: string, failed: boolean | undefined): boolean {
  return failed === true && UNKNOWN_VALUE.test(output) && !/outcome is unknown/.test(output);
}

/** Whether a call failed, or found nothing. */
export function isFruitless({ failed, output }: MadeCall): boolean {
  return failed || (output.length < 200 && /^(null|\{\}|(\{"\w+": ?)?\[\]\}?|no [^.]*\.?)?$/i.test(output.trim()));
}

/** Whether a call failed for a reason that may pass. */
export function isTransient({ failed, output }: MadeCall): boolean {
  return failed && !isRefusal(output, failed) && TRANSIENT.test(output);
}
