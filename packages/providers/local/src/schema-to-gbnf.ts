import { isRecord, listIn, recordIn } from "@toolsure/base";
import { type JsonSchema, ProviderError } from "@toolsure/core";
import { DEFAULT_LIMITS } from "@toolsure/core/internal";

// One line, with at most one space after a comma or colon: a small model given free whitespace can write it for ever.
const JSON_RULES = String.raw`
comma ::= "," " "?
colon ::= ":" " "?
null ::= "null"
boolean ::= "true" | "false"
integer ::= "-"? ("0" | [1-9] [0-9]{0,20})
number ::= integer ("." [0-9]{1,20})? ([eE] [-+]? [0-9]{1,3})?
string ::= "\"" ([^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
array ::= "[" (value (comma value)*)? "]"
object ::= "{" (string colon value (comma string colon value)*)? "}"
value ::= object | array | string | number | boolean | null
`;

const SCALARS = ["null", "boolean", "integer", "number", "string"];
const KEYWORDS = new Set([
  ...["type", "enum", "const", "anyOf", "items", "minItems", "properties", "required", "additionalProperties"],
  ...["$schema", "$comment", "title", "description", "default", "examples"],
]);
// llama.cpp writes a repetition out in full.
const MAX_MIN_ITEMS = 256;

/**
 * A llama.cpp grammar for JSON that fits a schema, with properties in the order given. Its size is linear in the
 * schema's. A keyword that it could not hold the model to is a `schema_unsupported` error. `within` adds what
 * stands around the value.
 */
export function schemaToGbnf(root: JsonSchema, within: (value: string) => string = (value) => value): string {
  const names = new Map<string, string>();
  const rule = (body: string): string => {
    const name = names.get(body) ?? `r${names.size}`;
    names.set(body, name);
    return name;
  };

  function ruleFor(schema: unknown, depth: number): string {
    if (schema === true || schema === undefined) return "value";
    if (!isRecord(schema)) throw unsupported("a part that is not a schema");
    if (depth > DEFAULT_LIMITS.jsonDepth) throw unsupported(`more than ${DEFAULT_LIMITS.jsonDepth} levels`);
    const unknown = Object.keys(schema).find((keyword) => !KEYWORDS.has(keyword));
    if (unknown !== undefined) throw unsupported(`the keyword ${JSON.stringify(unknown)}`);

    const inner = (child: unknown): string => ruleFor(child, depth + 1);
    const oneOf = (choices: string[]): string => {
      if (choices.length === 0) throw unsupported("an empty list of choices");
      return rule([...new Set(choices)].join(" | "));
    };
    const type = schema.type ?? (schema.properties ? "object" : schema.items ? "array" : undefined);
    if ("const" in schema) return rule(literal(schema.const));
    if (Array.isArray(schema.enum)) return oneOf(schema.enum.map(literal));
    if (Array.isArray(schema.anyOf)) {
      if (type !== undefined) throw unsupported('"anyOf" beside a type');
      return oneOf(schema.anyOf.map(inner));
    }
    if (Array.isArray(type)) return oneOf(type.map((one) => inner({ ...schema, type: one })));
    if (type === undefined) return "value";
    if (type === "object") return objectRule(schema, inner);
    if (type === "array") return arrayRule(inner(schema.items), schema.minItems ?? 0);
    if (typeof type === "string" && SCALARS.includes(type)) return type;
    throw unsupported(`the type ${JSON.stringify(type)}`);
  }

  function arrayRule(item: string, least: unknown): string {
    if (typeof least !== "number" || !Number.isInteger(least) || least < 0 || least > MAX_MIN_ITEMS) {
      throw unsupported(`a "minItems" outside 0 to ${MAX_MIN_ITEMS}`);
    }
    const more = rule(`comma ${item}`);
    return rule(least === 0 ? `"[" (${item} ${more}*)? "]"` : `"[" ${item} ${more}{${least - 1},} "]"`);
  }

  function objectRule(schema: JsonSchema, inner: (child: unknown) => string): string {
    const properties = new Map(Object.entries(recordIn(schema.properties)));
    const required = new Set(listIn(schema.required).map(String));
    for (const key of required) if (!properties.has(key)) properties.set(key, true);
    const others = schema.additionalProperties ?? !schema.properties;
    const other = others === false ? undefined : rule(`string colon ${inner(others)}`);

    // Built from the last property back. `tail` follows a written property; `starts` may follow the brace.
    let tail = other ? rule(`(comma ${other})*`) : "";
    let starts = other ? [`${other} ${tail}`] : [];
    for (const [key, child] of [...properties].reverse()) {
      const pair = rule(`${literal(key)} colon ${inner(child)}`);
      if (required.has(key)) starts = [];
      starts.push(`${pair} ${tail}`);
      tail = rule(required.has(key) ? `comma ${pair} ${tail}` : `(comma ${pair})? ${tail}`);
    }
    return rule(starts.length === 0 ? '"{}"' : `"{" (${starts.join(" | ")})${required.size > 0 ? "" : "?"} "}"`);
  }

  const start = ruleFor(root, 0);
  const rules = [...names].map(([body, name]) => `${name} ::= ${body}`);
  return [`root ::= ${within(start)}`, ...rules, JSON_RULES].join("\n");
}

// JSON text holds no control character, so quoting it again escapes only what GBNF does: quotes and backslashes.
function literal(value: unknown): string {
  return JSON.stringify(JSON.stringify(value ?? null));
}

function unsupported(what: string): ProviderError {
  return new ProviderError(`A local model can't be held to a schema with ${what}. Leave that out of the schema.`, {
    reason: "schema_unsupported",
  });
}
