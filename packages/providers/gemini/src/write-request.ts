import type { FunctionDeclaration } from "@google/genai/web";
import { isRecord } from "@toolsure/base";
import type { ModelRequest, ToolSpec } from "@toolsure/core";
import type { WireNames } from "@toolsure/core/adapter";
import type { Features } from "./model-features.ts";
import { type Turn, writeContents } from "./write-contents.ts";
import { writeSchema } from "./write-schema.ts";
import { writeThinking } from "./write-thinking.ts";

/** The body of a `streamGenerateContent` request. */
export interface RequestBody {
  contents: Turn[];
  systemInstruction?: { parts: object[] };
  generationConfig: Record<string, unknown>;
  [field: string]: unknown;
}

/** Has an SDK make a request. Returns the response unread or, where the SDK hides it, its parsed chunks. */
export type Send = (body: RequestBody, signal: AbortSignal) => Promise<Response | AsyncIterable<unknown>>;

// Google's SDK takes all options in one object. As there, whatever is not named here belongs in `generationConfig`.
const OUTER_FIELDS = new Set([
  "systemInstruction",
  "safetySettings",
  "cachedContent",
  "labels",
  "serviceTier",
  "store",
]);

const MAX_STOPS = 5;

/** Writes a request for a model with these features. */
export function writeRequest(model: string, request: ModelRequest, names: WireNames, features: Features): RequestBody {
  const { system, tools, responseSchema, settings } = request;
  const { generationConfig: nested, tools: builtIn, toolConfig, ...fields } = settings.providerOptions?.gemini ?? {};
  const outer = Object.entries(fields).filter(([name]) => OUTER_FIELDS.has(name));
  const inner = Object.entries(fields).filter(([name]) => !OUTER_FIELDS.has(name));
  const given = withThinking(
    { ...Object.fromEntries(inner), ...(isRecord(nested) && nested) },
    writeThinking(model, settings),
  );
  const declared = tools ? [{ functionDeclarations: tools.map((tool) => declare(tool, names)) }] : [];
  const allTools = [declared, builtIn ?? []].flat();
  const config = {
    ...(request.toolChoice && { functionCallingConfig: { mode: "ANY" } }),
    // Gemini 3 takes its own tools beside functions only if their calls come back to it with the turn.
    ...(tools && allTools.length > 1 && features.builtInCalls && { includeServerSideToolInvocations: true }),
    ...(isRecord(toolConfig) && toolConfig),
  };
  return {
    contents: writeContents(request, names, features),
    ...(system?.trim() && features.systemInstruction && { systemInstruction: { parts: [{ text: system }] } }),
    ...(allTools.length > 0 && { tools: allTools }),
    ...(Object.keys(config).length > 0 && { toolConfig: config }),
    ...Object.fromEntries(outer),
    generationConfig: {
      // An SDK's model may have values of its own, which `undefined` would take away.
      ...(settings.temperature !== undefined && { temperature: settings.temperature }),
      ...(settings.maxOutputTokens !== undefined && { maxOutputTokens: settings.maxOutputTokens }),
      ...(settings.seed !== undefined && { seed: settings.seed }),
      ...(settings.topP !== undefined && { topP: settings.topP }),
      ...(settings.stopSequences?.[0] && { stopSequences: settings.stopSequences.slice(0, MAX_STOPS) }),
      ...(responseSchema && { responseMimeType: "application/json", responseJsonSchema: writeSchema(responseSchema) }),
      ...given,
      ...(features.thoughtSummaries && withSummaries(given)),
    },
  };
}

function declare({ name, description, parameters }: ToolSpec, names: WireNames): FunctionDeclaration {
  return { name: names.name(name), description, parametersJsonSchema: { type: "object", ...writeSchema(parameters) } };
}

// The API refuses a budget beside a level, so ours is left out if the user gives either.
function withThinking(given: Record<string, unknown>, ours: object | undefined): Record<string, unknown> {
  const own = "thinkingConfig" in given ? given.thinkingConfig : {};
  if (!ours || !isRecord(own) || Object.keys(own).some((name) => /budget|level/i.test(name))) return given;
  return { ...given, thinkingConfig: { ...ours, ...own } };
}

// Summaries are the only reasoning that the API shows. It refuses them when thinking is off.
function withSummaries(given: Record<string, unknown>): { thinkingConfig?: object } {
  const thinking = "thinkingConfig" in given ? given.thinkingConfig : {};
  if (!isRecord(thinking) || thinking.thinkingBudget === 0) return {};
  return { thinkingConfig: { includeThoughts: true, ...thinking } };
}
