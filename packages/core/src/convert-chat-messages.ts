import { isRecord, recordIn, shortHash, toJson, toJsonText } from "@toolsure/base";
import { hasValue, isOtherApisItem, readChatMessage, UNREADABLE_FIELDS } from "./chat-message.ts";
import { isContentPart, isMessage, notAMessage } from "./check-messages.ts";
import { ConfigError } from "./errors.ts";
import type { Message, ToolCall } from "./messages.ts";

/** The fields that `readChatMessage` turns into ours. Any other stays on its message. */
const CHAT_FIELDS = ["tool_calls", "tool_call_id", "function_call", "refusal"];

/** A call whose result may still come. */
interface OpenCall {
  call: ToolCall;
  givenId: string;
  place: string;
  result?: Message;
}

/** A list in which Chat messages have become toolsure's own. The same list always gives the same messages. */
export function convertChatMessages(input: readonly unknown[], source: string): readonly unknown[] {
  if (input.every(isOwn)) return withSpeakers(input);
  const conversion = new Conversion(input);
  for (const [index, message] of input.entries()) conversion.add(message, index, `${source}[${index}]`);
  conversion.endStep();
  return withSpeakers(conversion.messages);
}

function isOwn(message: unknown): message is Message {
  if (!isMessage(message)) return false;
  const fields = recordIn(message);
  if (!fields.content && hasValue(fields.parts)) return false;
  if (isResultAsUser(fields)) return false;
  return (
    !CHAT_FIELDS.some((name) => name in fields) &&
    !Object.keys(UNREADABLE_FIELDS).some((name) => hasValue(fields[name]))
  );
}

/** A model without tool calling is sent a tool's result in the user's role. Such text is not the user's words. */
function isResultAsUser({ role, tool_call_id, tool_name }: Record<string, unknown>): boolean {
  return role === "user" && Boolean(tool_call_id || tool_name);
}

class Conversion {
  readonly messages: Message[] = [];
  readonly #input: readonly unknown[];
  readonly #usedIds: Set<string>;
  #open: OpenCall[] = [];
  /** By the given id, which some models give to several calls. The next to be answered is last. */
  readonly #unanswered = new Map<string, OpenCall[]>();

  constructor(input: readonly unknown[]) {
    const ownCalls = input
      .filter(isMessage)
      .flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
    this.#input = input;
    this.#usedIds = new Set(ownCalls.map(({ id }) => id));
  }

  add(given: unknown, index: number, place: string): void {
    const { message, givenIds } = isOwn(given) ? { message: given, givenIds: [] } : this.#read(given, index, place);
    if (message.role === "tool") {
      const open = this.#unanswered.get(message.callId)?.pop();
      if (!open)
        throw new ConfigError(
          `${place} is the result of no call before it: none awaits ${JSON.stringify(message.callId)}.`,
        );
      open.result = { ...message, callId: open.call.id, toolName: open.call.name };
      return;
    }
    this.endStep(place);
    this.messages.push(message);
    const calls = (message.role === "assistant" && message.toolCalls) || [];
    this.#open = calls.map((call, at) => ({ call, givenId: givenIds[at] ?? call.id, place }));
    for (const open of this.#open.toReversed()) {
      if (!this.#unanswered.get(open.givenId)?.push(open)) this.#unanswered.set(open.givenId, [open]);
    }
  }

  /** Adds the results of the last calls, in call order. */
  endStep(next = "the end"): void {
    for (const { result, givenId, place } of this.#open) {
      if (result) this.messages.push(result);
      else {
        throw new ConfigError(
          `In ${place}, call ${JSON.stringify(givenId)} has no result before ${next}. Put its tool message directly after the call.`,
        );
      }
    }
    this.#unanswered.clear();
  }

  #read(given: unknown, index: number, place: string): { message: Message; givenIds: string[] } {
    if (!isRecord(given) || (given.role === undefined && !isOtherApisItem(given))) throw notAMessage(place);
    // A result of ours may hold Chat parts.
    const entry = readChatMessage({ ...given, tool_call_id: given.tool_call_id ?? given.callId }, place, isContentPart);
    const kept = Object.entries(given).filter(([name, value]) => hasValue(value) && !CHAT_FIELDS.includes(name));
    const calls = entry.role === "assistant" ? entry.calls : [];
    // Its words may be in a field that has no meaning here.
    if (given.content === undefined && entry.content === "" && calls.length === 0) throw notAMessage(place);
    if (calls.length > 0 && hasValue(given.toolCalls)) {
      throw new ConfigError(`${place} has both toolCalls and OpenAI's calls. Keep one of them.`);
    }
    const toolCalls = calls.map(({ id, name, args }, at) => {
      const call = { name, args: toJson(args), providerCallId: id };
      // A store converts each turn alone, and two turns may differ in nothing but a result.
      const { content = null } = recordIn(this.#input[index + 1 + at]);
      return { id: this.#newId(toJsonText([index, at, call, content], { sortKeys: true })), ...call };
    });
    const message = {
      ...Object.fromEntries(kept),
      role: entry.role,
      content: entry.content,
      ...(entry.role === "tool" && { callId: entry.callId, toolName: "" }),
      ...(isResultAsUser(given) && { summary: true }),
      ...(toolCalls.length > 0 && { toolCalls }),
    };
    if (!isMessage(message)) throw notAMessage(place);
    return { message, givenIds: calls.map(({ id }) => id) };
  }

  #newId(seed: string): string {
    let id = `id${shortHash(seed)}`;
    for (let count = 0; this.#usedIds.has(id); count++) id = `id${shortHash(count + seed)}`;
    this.#usedIds.add(id);
    return id;
  }
}

/** Most APIs have no field for a speaker's name. So where a role has several speakers, each text begins with its name. */
function withSpeakers(messages: readonly Message[]): readonly Message[] {
  const nameOf = (message: Message): unknown => recordIn(message).name;
  const hasSeveral = (role: Message["role"]): boolean =>
    new Set(messages.filter((message) => message.role === role && nameOf(message)).map(nameOf)).size > 1;
  const shared = (["system", "user", "assistant"] as const).filter(hasSeveral);
  return messages.map((message) => {
    const name = nameOf(message);
    if (typeof name !== "string" || message.role === "tool" || !shared.includes(message.role)) return message;
    if (name === "" || message.content === "") return message;
    const lead = `${name}: `;
    if (typeof message.content === "string") {
      return message.content.startsWith(lead) ? message : { ...message, content: lead + message.content };
    }
    const [first] = message.content;
    if (message.role !== "user" || (first?.type === "text" && first.text.startsWith(lead))) return message;
    return { ...message, content: [{ type: "text", text: lead }, ...message.content] };
  });
}
