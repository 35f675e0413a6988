import { isRecord, toJson } from "@toolsure/base";
import { type ContentPart, textOf } from "@toolsure/core";
import { partAt } from "@toolsure/core/adapter";
import type { HistoryEntry } from "@toolsure/core/internal";
import { z } from "zod";
import { ARGUMENTS, FILE_LEFT_OUT, IMAGE_URL, optional, textOrList } from "../fields.ts";
import { type DeclaredTool, shownName, TOOL_SEARCH, TOOLS } from "./read-tools.ts";

/** What an item adds to a request. */
export interface Item {
  entry?: HistoryEntry;
  tools?: DeclaredTool[];
}

/** Stands for an item of an earlier response. */
export interface Reference {
  reference: string;
}

// The model's reasoning comes back by `CallNotes`, where its provider needs it. The others are hosted tools' work.
const PASSED_OVER = [
  "reasoning",
  "web_search_call",
  "file_search_call",
  "code_interpreter_call",
  "image_generation_call",
  "mcp_call",
  "mcp_list_tools",
] as const;

const NO_FILE = "must have file_data, or an http or https file_url. This server keeps no files";

const file = z.object({
  type: z.literal("input_file"),
  file_data: optional(z.string()),
  file_url: optional(z.string()),
  filename: optional(z.string()),
});

const part = z
  .discriminatedUnion(
    "type",
    [
      z.object({ type: z.enum(["input_text", "output_text", "text"]), text: z.string() }),
      z.object({ type: z.literal("refusal"), refusal: z.string() }),
      z.object({ type: z.literal("input_image"), image_url: IMAGE_URL }),
      file,
    ],
    "must be text, an image or a file",
  )
  .transform((given, { issues }): ContentPart => {
    if (given.type === "input_file") {
      const read = fileOf(given);
      if (!read) issues.push({ code: "custom", input: given, message: NO_FILE });
      return read ?? z.NEVER;
    }
    if (given.type === "input_image") return given.image_url;
    return { type: "text", text: given.type === "refusal" ? given.refusal : given.text };
  });
const asText = (text: string): object => ({ type: "input_text", text });
const resultPart = z.preprocess(
  (given) =>
    isRecord(given) && given.type === "input_file" && !given.file_data && !given.file_url ? FILE_LEFT_OUT : given,
  part,
);
const called = { call_id: z.string(), name: z.string(), namespace: optional(z.string()) };
const searched = { call_id: optional(z.string()) };

const wireItem = z.discriminatedUnion(
  "type",
  [
    z.object({
      type: z.literal("message"),
      role: z.enum(["system", "developer", "user", "assistant"]),
      content: textOrList(part, asText),
    }),
    z.object({ type: z.literal("function_call"), ...called, arguments: ARGUMENTS }),
    z.object({ type: z.literal("custom_tool_call"), ...called, input: z.string() }),
    z.object({
      type: z.enum(["function_call_output", "custom_tool_call_output"]),
      call_id: z.string(),
      output: textOrList(resultPart, asText),
    }),
    z.object({ type: z.literal("tool_search_call"), ...searched, arguments: z.unknown() }),
    z.object({ type: z.literal("tool_search_output"), ...searched, tools: TOOLS }),
    z.object({ type: z.literal("additional_tools"), tools: TOOLS }),
    z.object({ type: z.literal("item_reference"), id: z.string() }),
    z.object({ type: z.enum(PASSED_OVER) }),
  ],
  "is not a type of item that this server reads",
);

/** An item of `input`. A message or a reference may come without its type. */
export const ITEM: z.ZodType<Item | Reference> = z.preprocess(
  (given) => (isRecord(given) ? { ...given, type: given.type ?? (given.role ? "message" : "item_reference") } : given),
  wireItem.transform(readItem),
);

function readItem(item: z.infer<typeof wireItem>): Item | Reference {
  switch (item.type) {
    case "message": {
      const { role, content } = item;
      if (role === "assistant") return { entry: { role, content, calls: [] } };
      return { entry: { role: role === "user" ? role : "system", content } };
    }
    case "function_call":
      return callItem(item.call_id, shownName(item), item.arguments);
    case "custom_tool_call":
      return callItem(item.call_id, shownName(item), { input: item.input });
    case "function_call_output":
    case "custom_tool_call_output":
      return { entry: { role: "tool", callId: item.call_id, content: item.output } };
    case "tool_search_call":
      return item.call_id ? callItem(item.call_id, TOOL_SEARCH, item.arguments) : {};
    case "tool_search_output": {
      const names = item.tools.flatMap((each) => (typeof each === "string" ? [] : each.shown.name));
      const content = names.length > 0 ? `You can now call: ${names.join(", ")}.` : "No tool was found.";
      return { tools: item.tools, ...(item.call_id && { entry: { role: "tool", callId: item.call_id, content } }) };
    }
    case "additional_tools":
      return { tools: item.tools };
    case "item_reference":
      return item.id.startsWith("rs_") ? {} : { reference: item.id };
    default:
      item.type satisfies (typeof PASSED_OVER)[number];
      return {};
  }
}

function fileOf({ file_data: data, file_url: url, filename: name }: z.infer<typeof file>): ContentPart | undefined {
  if (data) return partAt(/^data:/i.test(data) ? data : `data:;base64,${data}`, { name });
  // A link need not end in .pdf, and no other kind of file is read from one.
  return url ? partAt(url, { name, mediaType: /^data:/i.test(url) ? undefined : "application/pdf" }) : undefined;
}

function callItem(id: string, name: string, args: unknown): Item {
  return { entry: { role: "assistant", content: "", calls: [{ id, name, args: toJson(args) }] } };
}

/** The conversation in some items. The model's words and calls of one reply are several items, and become one entry. */
export function historyOf(items: readonly Item[]): HistoryEntry[] {
  const history: HistoryEntry[] = [];
  for (const { entry } of items) {
    const last = history.at(-1);
    if (entry?.role === "assistant" && last?.role === "assistant") {
      const [before, more] = [textOf(last.content), textOf(entry.content)];
      last.content = before && more ? `${before}\n\n${more}` : before || more;
      last.calls.push(...entry.calls);
    } else if (entry) history.push(entry.role === "assistant" ? { ...entry, calls: [...entry.calls] } : entry);
  }
  return history;
}
