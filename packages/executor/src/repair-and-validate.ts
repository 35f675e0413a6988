import { closestName, isRecord } from "@toolsure/base";
import { type AnyTool, type ToolCall, ToolNotFoundError } from "@toolsure/core";
import { NOT_RUN, type Preparation } from "@toolsure/core/internal";
import { type CompiledSchema, compileTool } from "./compile-schema.ts";
import { type FitOptions, fitToSchema } from "./fit-to-schema.ts";

const NOT_AN_OBJECT = "they must be one complete JSON object";

/**
 * Repairs a call and checks it against its tool, and gives the arguments that the tool would get.
 * `offered` names the tools that the model may know of; only those are ever suggested. `finder` names the tool that finds more.
 */
export async function repairAndValidate(
  call: ToolCall,
  tool: AnyTool<never> | undefined,
  offered: string[],
  { finder, ...options }: Pick<FitOptions, "repair" | "maxDepth"> & { finder?: string } = {},
): Promise<Preparation> {
  if (!tool) {
    const error = new ToolNotFoundError(call.name.slice(0, 200), closestName(call.name, offered));
    const content = finder ? `${error.message} To get more tools, call ${JSON.stringify(finder)}.` : error.message;
    return { refused: { content, errorCode: error.code, error } };
  }
  const { spec, validate } = await compileTool(tool);
  const schema: CompiledSchema = {
    jsonSchema: spec.parameters,
    validate: async (args) => (isRecord(args) ? validate(args) : { issues: [{ path: [], message: NOT_AN_OBJECT }] }),
  };
  const fit = await fitToSchema(schema, call.args, {
    ...options,
    toolName: tool.name,
    foreign: tool.foreignSchema,
  });
  const repaired = fit.repairs.length > 0 ? { repairs: fit.repairs } : {};
  if ("value" in fit) return { ready: { id: call.id, name: tool.name, args: fit.value }, ...repaired };
  const content = `${NOT_RUN.invalid} "${tool.name}": ${fit.problem}. Correct them and call it again.`;
  return { refused: { content, errorCode: "invalid_arguments" }, ...repaired };
}
