import { messageOf } from "@toolsure/base";
import { type AnyTool, type Message, type Schema, tool } from "@toolsure/core";
import { withFitFiles } from "@toolsure/core/internal";
import { compileSchema, compileTool, ToolRegistry } from "@toolsure/executor";
import { foreignOutput } from "@toolsure/runtime";
import { HttpError } from "../http-error.ts";
import { invalidRequest } from "../read-body.ts";
import { refuseUnfitFiles } from "../refuse-files.ts";
import type { ClientRequest } from "./api.ts";
import type { CallNotes } from "./call-notes.ts";
import { readHistory } from "./read-history.ts";
import { checkExpandedSize, checkSchemaLimits } from "./schema-limits.ts";

/** A client's schema, ready to check values. */
export type ClientSchema = Awaited<ReturnType<typeof compileSchema>>;

/** A client's request in the agent's terms. */
export interface PreparedRequest extends Omit<ClientRequest, "history" | "tools" | "format"> {
  messages: Message[];
  tools: AnyTool[];
  /** The parameters of each tool, by its name. */
  schemas: Map<string, ClientSchema>;
  format: ClientSchema | undefined;
  output: Schema | undefined;
}

/** Checks what all APIs have in common. Whatever is wrong is a 400, before the model is asked. */
export async function prepareRequest(
  request: ClientRequest,
  notes: CallNotes,
  maxFileBytes: number,
): Promise<PreparedRequest> {
  checkSchemaLimits(request.tools, request.format);
  // To refuse a file in a result would end the conversation, which holds that result for good.
  const messages = readHistory(request.history, notes).map((message) =>
    message.role === "tool" ? { ...message, content: withFitFiles(message.content, maxFileBytes) } : message,
  );
  refuseUnfitFiles(messages, maxFileBytes);
  try {
    checkExpandedSize([...request.tools.map(({ parameters }) => parameters ?? {}), request.format ?? {}]);
    const tools = offeredTools(request);
    const schemas = new Map<string, ClientSchema>();
    for (const each of tools) schemas.set(each.name, await compileTool(each));
    const format = request.format && (await compileSchema(request.format, "the answer", { foreignSchema: true }));
    const output = format && foreignOutput(format);
    return { ...request, messages: [...messages, ...rulesOf(request, tools)], tools, schemas, format, output };
  } catch (error) {
    throw error instanceof HttpError ? error : invalidRequest(messageOf(error));
  }
}

function offeredTools({ tools, hostedTools = [], choice: { mode, names } }: ClientRequest): AnyTool[] {
  const declared = new ToolRegistry(
    tools.map(({ name, description, parameters }) =>
      tool({
        name,
        description: description ?? "",
        parameters: parameters ?? undefined,
        foreignSchema: true,
        // The client puts its calls in order. Here they change nothing, so none has to wait for another's result.
        hints: { readOnly: true },
      }),
    ),
  );
  // The model would make up what such a tool finds.
  if (declared.size === 0 && hostedTools.length > 0 && names?.length !== 0) {
    throw invalidRequest(`This server runs no hosted tool, such as ${hostedTools[0]}, and the request has no other.`);
  }
  const unknown = names?.find((name) => !declared.has(name));
  if (unknown !== undefined) throw invalidRequest(`body.tool_choice: ${JSON.stringify(unknown)} is not in tools.`);
  const offered = [...declared].filter(({ name }) => names?.includes(name) ?? true);
  if (mode === "required" && offered.length === 0) throw invalidRequest("body.tool_choice: there is no tool to call.");
  return offered;
}

function rulesOf({ parallel }: ClientRequest, tools: AnyTool[]): Message[] {
  return parallel || tools.length === 0 ? [] : [{ role: "system", content: "Make at most one tool call in a reply." }];
}
