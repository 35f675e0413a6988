import { isRecord, listIn, reachedFrom, recordIn, resolveRef } from "@toolsure/base";
import type { ArgsSchema } from "../policy.ts";
import type { Path } from "../read-fields.ts";
import { isClosed, sayingOf, uses } from "./schema-parts.ts";

/** A place in a schema, and what is open there. */
type Opening = [path: Path, problem: string];
type Member = [key: string, schema: unknown];

const RECIPIENT =
  /^(?:to|cc|bcc|reply_?to|recipients?|(?:to|cc|bcc|recipient)_?(?:address(?:es)?|emails?|recipients))$/i;
const RESTRICTING = ["emailDomain", "urlHost", "enum", "const", "pattern"];

/** Whether a key is one of those that say whom a message goes to, such as `to` or `bcc`. */
export function isRecipientKey(key: string): boolean {
  return RECIPIENT.test(key);
}

/** Whether a property restricts whom a call reaches. */
export function isCheckedRecipient(key: string, schema: unknown, root: unknown): boolean {
  return uses(schema, RECIPIENT.test(key) ? RESTRICTING : ["emailDomain"], root);
}

/** Where a schema checks one recipient, and a call can name another beside it. */
export function openRecipients(schema: ArgsSchema, path: Path, root: unknown): Opening[] {
  const openings = waysToFit(schema, root).flatMap((parts) => [...openingsOf(parts, path, root)]);
  return [...new Map(openings.map((opening) => [opening[0].join("."), opening])).values()];
}

// Choices multiply. Past this many ways, the rest go without a warning.
const MAX_WAYS = 200;

/** For each branch of a choice, the schemas that a value which takes it must fit. */
function waysToFit(
  schema: unknown,
  root: unknown,
  outer: ArgsSchema[] = [],
  ways: ArgsSchema[][] = [],
): ArgsSchema[][] {
  const own = reachedFrom([schema], ({ $ref, allOf }) => [resolveRef(root, $ref), ...listIn(allOf)]);
  const fresh = own.filter((part) => !outer.includes(part));
  const parts = [...outer, ...fresh];
  const branches = fresh.flatMap(({ anyOf, oneOf }) => [...listIn(anyOf), ...listIn(oneOf)]);
  if (branches.length === 0) ways.push(parts);
  for (const branch of branches) if (ways.length < MAX_WAYS) waysToFit(branch, root, parts, ways);
  return ways;
}

function* openingsOf(parts: ArgsSchema[], path: Path, root: unknown): Generator<Opening> {
  const members = parts.flatMap(({ properties }) => Object.entries(recordIn(properties)));
  const hasFrom = members.some(([key]) => key.toLowerCase() === "from");
  // Beside a `from`, a `to` that holds no address is a currency, a language or the end of a range.
  const isRecipient = ([key, inner]: Member): boolean =>
    isCheckedRecipient(key, inner, root) && (!hasFrom || key.toLowerCase() !== "to" || holdsAddress(inner, root));
  const [checked, check] = members.find(isRecipient) ?? [];
  if (checked === undefined) return;

  if (!parts.some((part) => isClosed(part, root) || uses(part.additionalProperties, RESTRICTING, root))) {
    const example = holdsAddress(check, root) ? "a bcc" : "a second recipient";
    const advice = 'List them all, and add "additionalProperties": false.';
    yield [path, `checks ${checked}, and leaves other properties open, such as ${example}. ${advice}`];
  }
  for (const [key] of members) {
    if (!RECIPIENT.test(key) || members.some(([other, inner]) => other === key && restricts(inner, root))) continue;
    yield [[...path, "properties", key], `takes any recipient, though ${checked} is checked. Check it too.`];
  }
}

function holdsAddress(schema: unknown, root: unknown): boolean {
  return sayingOf(schema, root).some(
    (each) => "emailDomain" in each || JSON.stringify([each.enum, each.const, each.pattern]).includes("@"),
  );
}

function restricts(schema: unknown, root: unknown): boolean {
  if (!isRecord(schema)) return schema === false;
  const takesNone = schema.type === "null" || schema.maxItems === 0 || schema.maxLength === 0;
  return takesNone || uses(schema, [...RESTRICTING, "properties"], root);
}
