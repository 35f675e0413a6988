import { sha256OfJson } from "./hash.ts";
import { mistake, mustBe } from "./read-fields.ts";
import { isPlainObject } from "./snapshot.ts";

/** What a model is told of a tool. */
export interface ToolDefinition {
  name: string;
  description?: string | undefined;
  /** JSON Schema. */
  parameters?: unknown;
}

/** The hash of a tool's name, description and schema, for a rule's `pin`. The order of keys doesn't matter. */
export function pinOf({ name, description, parameters }: ToolDefinition): string {
  if (typeof name !== "string") throw mustBe(["definition", "name"], "a tool's name", name);
  if (!isPlainObject(parameters ?? {})) {
    const advice =
      "For a tool with another kind of schema, take the pin from a call's audit event, or from toolsure policy learn.";
    throw mistake(["definition", "parameters"], `must be plain JSON Schema. ${advice}`);
  }
  return `sha256:${sha256OfJson({ name, description: description ?? "", parameters: parameters ?? {} })}`;
}

const pins = new WeakMap<ToolDefinition, { text: string; pin: string }>();

/** A definition's pin, or nothing if there is none to hash. */
export function pinIfReadable(definition: ToolDefinition | undefined): string | undefined {
  if (!definition) return undefined;
  try {
    // Its owner may have changed it since, and this tells so at a fraction of the hash's cost.
    const text = JSON.stringify([definition.name, definition.description, definition.parameters]);
    const known = pins.get(definition);
    if (known?.text === text) return known.pin;
    const pin = pinOf(definition);
    pins.set(definition, { text, pin });
    return pin;
  } catch {
    return undefined;
  }
}
