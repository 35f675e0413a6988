import { Template } from "@huggingface/jinja";
import { isRecord, messageOf, toJson } from "@toolsure/base";
import { ConfigError, type Json, type ModelRequest, ProviderError, textOf } from "@toolsure/core";
import { writeParts } from "@toolsure/core/adapter";

type Conversation = Pick<ModelRequest, "system" | "messages" | "tools">;

/** A model's Jinja chat template. */
export interface ChatTemplate {
  /** Whether it shows the model its tools, its calls and their results. */
  takesTools: boolean;
  /** The prompt. Every string that did not come from the template passes through `quote`. */
  render(conversation: Conversation, quote: (text: string) => string, variables?: Record<string, unknown>): string;
}

const ASK = { role: "user", content: "Hello" } as const;
const SYSTEM_PROBE: Conversation = { system: "probe_system", messages: [ASK] };
const TOOLS_PROBE: Conversation = {
  tools: [{ name: "probe", description: "probe_description", parameters: { type: "object", properties: {} } }],
  messages: [
    ASK,
    {
      role: "assistant",
      content: "",
      toolCalls: [{ id: "abcdef123", name: "probe", args: { key: "probe_argument" } }],
    },
    { role: "tool", callId: "abcdef123", toolName: "probe", content: "probe_result" },
  ],
};

/** Compiles a template, and learns what it takes by rendering samples. */
export function chatTemplate(source: string, tokens: { bos_token: string; eos_token: string }): ChatTemplate {
  const template = compile(source);
  const fill = (conversation: Conversation, quote: (text: string) => string, variables = {}): string =>
    template.render({ ...tokens, ...variables, ...toVariables(conversation, quote), add_generation_prompt: true });
  const shows = (sample: Conversation, ...texts: string[]): boolean => {
    try {
      const prompt = fill(sample, (text) => text);
      return texts.every((text) => prompt.includes(text));
    } catch {
      return false;
    }
  };
  const takesSystem = shows(SYSTEM_PROBE, "probe_system");
  const takesTools = shows(TOOLS_PROBE, "probe_description", "probe_argument", "probe_result");

  return {
    takesTools,
    render(conversation, quote, variables) {
      if (conversation.tools && !takesTools) {
        throw new ProviderError('This model\'s chat template takes no tools. Use the mode "auto" or "emulated_only".', {
          reason: "tools_unsupported",
        });
      }
      for (const { content } of conversation.messages) writeParts(content, { text: () => [], image: refuseImage });
      try {
        return fill(takesSystem ? conversation : withoutSystem(conversation), quote, variables);
      } catch (cause) {
        const message = `The model's chat template refused the conversation: ${messageOf(cause)}`;
        throw new ProviderError(message, { reason: "bad_request", cause });
      }
    },
  };
}

function compile(source: string): Template {
  try {
    return new Template(source);
  } catch (cause) {
    const message = `The chat template could not be read (${messageOf(cause)}). Give another as chatTemplate.`;
    throw new ConfigError(message, { cause });
  }
}

function refuseImage(): never {
  throw new ProviderError("A local model reads only text. Leave the image out, or use another provider.", {
    reason: "bad_request",
  });
}

function withoutSystem({ system, messages, tools }: Conversation): Conversation {
  if (!system) return { messages, tools };
  const joins = messages[0]?.role === "user";
  const content = joins ? `${system}\n\n${textOf(messages[0]?.content ?? "")}` : system;
  return { messages: [{ role: "user", content }, ...messages.slice(joins ? 1 : 0)], tools };
}

// Templates are written for the shapes of Transformers, in which arguments are an object.
function toVariables({ system, messages, tools }: Conversation, quote: (text: string) => string): object {
  const quoteAll = (value: Json): Json => {
    if (typeof value === "string") return quote(value);
    if (Array.isArray(value)) return value.map(quoteAll);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [quote(key), quoteAll(child)]));
  };
  const turns = messages.map((message) => {
    const turn = { role: message.role, content: quote(textOf(message.content)) };
    if (message.role === "tool") return { ...turn, name: quote(message.toolName), tool_call_id: quote(message.callId) };
    if (message.role === "user" || !message.toolCalls?.length) return turn;
    const calls = message.toolCalls.map(({ id, name, args }) => ({
      id: quote(id),
      type: "function",
      function: { name: quote(name), arguments: quoteAll(args) },
    }));
    return { ...turn, tool_calls: calls };
  });
  return {
    messages: system ? [{ role: "system", content: quote(system) }, ...turns] : turns,
    ...(tools && { tools: tools.map((tool) => ({ type: "function", function: quoteAll(toJson(tool)) })) }),
  };
}
