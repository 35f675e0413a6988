import { resultFields } from "@toolsure/base";
import { ID_WORDS } from "./parameters.ts";
import { stems, topicsOf, wordsOf } from "./words.ts";

/** A value that the user or a tool has given, and what it seems to be. */
export interface KnownValue {
  value: string | number;
  kind: "id" | "address" | "number" | "name";
  /** What it is about: its `key`, or else what holds it. In a sentence, the word before it. */
  topics: string[];
  /** The words of its field's name, without those that only say "id". */
  key: string[];
  /** Its key names a person's role, as `owner` and `created_by` do, so a number there is an id. */
  isRole: boolean;
  /** The words in its record's other fields, by which the user may have named it. */
  beside: string[];
  /** The id of the call that gave it. Absent for the user's words. */
  from?: string;
}

const ADDRESS = /^([^\s@]+@[^\s@.]+\.[^\s@]+|\+?\(?\d{3}[\d ().-]{4,}\d)$/;
const DATE_OR_MEASURE = /^(\d{4}-\d\d(-\d\d.*)?|\d\d?[:/]\d.*|\d+(\.\d+)?-?(\p{Ll}{1,7}|°\w?))$/u;
const NUMBER = /^-?\d+(\.\d+)?$/;
const WORD = /[#$€£]?[\p{L}\p{N}+](?:[\p{L}\p{N}_@.:/+-]|,(?=\d{3}))*/gu;
const BETWEEN_TOPIC_AND_ID = /^(ids?|number|no|code|is|ref)\W*$/i;
const ROLE =
  /^(?!(fee|free|degree|floor|number|water|power|meter|error|color|quarter|counter)$)\w*(er|or|ee)$|^(by|to|lead|host|agent|parent)$/;
const CONTAINERS = stems("results items data matches rows values");
// A result may be far longer than a small model can read, and each value is weighed against each parameter.
const MAX_VALUES = 300;
const MAX_NAME_CHARS = 200;

/** The ids, addresses and numbers in a sentence. */
export function valuesInWords(text: string, from?: string): KnownValue[] {
  const values: KnownValue[] = [];
  let topics: string[] = [];
  for (const [word] of text.matchAll(WORD)) {
    if (word.length > MAX_NAME_CHARS) continue;
    const value = word.replace(/^[#$€£]|[.:/-]+$|,/g, "");
    const kind = word.startsWith("#") ? "id" : shapeOf(value);
    if (kind && values.push({ value, kind, topics, key: [], isRole: false, beside: [], from }) === MAX_VALUES) break;
    if (!BETWEEN_TOPIC_AND_ID.test(word)) topics = kind ? [] : topicsOf(word);
  }
  return values;
}

/** The values in a result. `subject` is what its tool gives, and so what a field named just `id` is the id of. */
export function valuesInResult(output: string, from: string, subject: string[]): KnownValue[] {
  const fields = resultFields(output).slice(0, MAX_VALUES);
  const records = new Map<number, string[]>();
  for (const { record, value } of fields) {
    const words = typeof value === "string" && !shapeOf(value) ? topicsOf(value.slice(0, MAX_NAME_CHARS)) : [];
    records.set(record, [
      ...(records.get(record) ?? []),
      ...words.filter((word) => !NUMBER.test(word)),
      ...(/^\d{4}-\d\d-\d\d/.exec(String(value)) ?? []),
    ]);
  }
  const values = fields.flatMap(({ path, value, record }): KnownValue[] => {
    const field = path.at(-1) ?? "";
    const named = topicsOf(field);
    const key = named.filter((stem) => !ID_WORDS.has(stem));
    const parent = topicsOf(path.at(-2) ?? "").filter((stem) => !CONTAINERS.has(stem));
    const topics = [key, parent, subject].find((words) => words.length > 0) ?? [];
    const shape = shapeOf(String(value));
    const isIdField = ID_WORDS.has(named.at(-1) ?? "") || /[a-z]_?[nN]o$/.test(field);
    const kind = isIdField && shape !== "address" ? "id" : (shape ?? "name");
    const isRole = ROLE.test(wordsOf(field).findLast((word) => word !== "id") ?? "");
    const whole: KnownValue = { value, kind, topics, key, isRole, beside: records.get(record) ?? [], from };
    return kind === "name" && /\s/.test(String(value)) ? [whole, ...valuesInWords(String(value), from)] : [whole];
  });
  return values.slice(0, MAX_VALUES);
}

/** Whether a value came from one of these calls. */
export function isLookedUp({ from }: KnownValue, { made }: { made: { id: string }[] }): boolean {
  return made.some(({ id }) => id === from);
}

/** Whether two values are the same, but for their types and letter case. */
export function isSameValue(a: unknown, b: unknown): boolean {
  return String(a).toLowerCase() === String(b).toLowerCase();
}

/** What a value looks like by itself. */
export function shapeOf(value: string): "id" | "address" | "number" | undefined {
  if (value.length > MAX_NAME_CHARS || DATE_OR_MEASURE.test(value)) return undefined;
  if (NUMBER.test(value)) return "number";
  if (ADDRESS.test(value)) return "address";
  return /^[\w./:-]+$/.test(value) && /\d/.test(value) && !value.includes("://") ? "id" : undefined;
}
