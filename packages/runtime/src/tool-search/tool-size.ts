import { isRecord, listIn, mapSchema, recordIn, withoutUnusedDefinitions } from "@toolsure/base";
import { approxTokens, type JsonSchema, type ToolSpec } from "@toolsure/core";

const SHORT_CHARS = 300;

const sizes = new WeakMap<ToolSpec, number>();
const shorter = new WeakMap<ToolSpec, ToolSpec[]>();

/** Roughly how many tokens a tool takes in a request. */
export function sizeOf(spec: ToolSpec): number {
  const size =
    sizes.get(spec) ??
    approxTokens(`${JSON.stringify({ ...spec, parameters: withoutUnusedDefinitions(spec.parameters) })},`);
  sizes.set(spec, size);
  return size;
}

/** The fullest form of a tool that fits `tokens`, or else the shortest. Its calls are still checked against the whole schema. */
export function abridged(spec: ToolSpec, tokens: number): ToolSpec {
  if (sizeOf(spec) <= tokens) return spec;
  const forms = shorter.get(spec) ?? shorterForms(spec);
  shorter.set(spec, forms);
  return forms.find((form) => sizeOf(form) <= tokens) ?? forms.at(-1) ?? spec;
}

function shorterForms({ name, description, parameters: whole }: ToolSpec): ToolSpec[] {
  const parameters = withoutUnusedDefinitions(whole);
  const names = Object.keys(recordIn(parameters.properties));
  const required = names.filter((one) => listIn(parameters.required).includes(one));
  const forms = [
    parameters,
    mapSchema(parameters, ({ description: _, title: _title, examples: _examples, ...schema }) => schema),
    outline(parameters, names, required),
    outline(parameters, required, required),
    outline(parameters, [], []),
  ];
  const short = description.slice(0, SHORT_CHARS).toWellFormed();
  return forms.map((form) => ({ name, description: short, parameters: form }));
}

/** Some parameters, with their types alone. */
function outline({ properties }: JsonSchema, names: string[], required: string[]): JsonSchema {
  const typeOf = (schema: unknown): JsonSchema =>
    isRecord(schema) && schema.type !== undefined ? { type: schema.type } : {};
  const shown = names.map((name) => [name, typeOf(recordIn(properties)[name])]);
  return { type: "object", properties: Object.fromEntries(shown), required, additionalProperties: true };
}
