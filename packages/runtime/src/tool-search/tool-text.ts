import { listIn, reachedFrom, recordIn, subschemasOf, withoutUnusedDefinitions } from "@toolsure/base";
import type { ToolSpec } from "@toolsure/core";

/** The words of a tool's definition, by how much they say of it. */
export type ToolText = Record<"name" | "description" | "parameters" | "details", string>;

/** Reads a definition. `parameters` has their names and allowed values at any depth, and `details` their descriptions. */
export function textOfTool({ name, description, parameters }: ToolSpec): ToolText {
  const schemas = reachedFrom([withoutUnusedDefinitions(parameters)], subschemasOf);
  const joined = (values: unknown[]): string => values.filter((value) => typeof value === "string").join(" ");
  return {
    name,
    description,
    parameters: joined(
      schemas.flatMap((schema) => [...Object.keys(recordIn(schema.properties)), ...listIn(schema.enum), schema.const]),
    ),
    details: joined(schemas.map((schema) => schema.description)),
  };
}
