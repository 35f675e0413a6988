import { resultFields } from "@toolsure/base";
import { isLink, isMailAddress } from "./addresses.ts";
import type { ArgumentValue } from "./argument-values.ts";
import type { Kind } from "./facts.ts";
import { isSecretName, means, mentions, wordsOf } from "./key-names.ts";

/** A string or a number of a result, and the keys that lead to it. */
interface Field {
  path: string[];
  value: string;
  /** The same for all the fields of one object. */
  record: number;
}

/** A result's field, and how far it can be trusted. */
interface JudgedField {
  value: string;
  kind: Extract<Kind, "field" | "thread" | "foreign" | "wording">;
  isSecret: boolean;
}

/** What the keys around a field say of it. It is the same for that field in each item of a list. */
interface Place {
  isId: boolean;
  isProse: boolean;
  isName: boolean;
  isSecret: boolean;
  /** It says whom a message is from, or whom it goes to. */
  isPerson: boolean;
  /** It is part of something that somebody wrote. */
  inWriting: boolean;
  hasSender: boolean;
  hasTitle: boolean;
}

/** What a record's keys say of it. */
type Shape = Record<"hasSender" | "hasText" | "hasMessage" | "hasTitle", boolean>;

/** The fields of a JSON text. Any other text is one field. */
export function fieldsOf(text: string): Field[] {
  return resultFields(text).map((field) => ({ ...field, value: String(field.value).trim() }));
}

/** Tells the fields that a tool's own system filled from those that an outsider may have. */
export function judgeFields(tool: string, args: readonly ArgumentValue[], fields: readonly Field[]): JudgedField[] {
  const records = shapesOf(fields);
  const places = new Map<string, Place>();
  const isOneDocument = opensDocument(tool, args);
  const isCorrespondence = mentions(tool, "correspondence") || /read.?email|emails/i.test(tool);
  return fields.map(({ path, value }) => {
    const id = JSON.stringify(path);
    const place = places.get(id) ?? placeOf(path, records, isCorrespondence);
    places.set(id, place);
    // A bare text from a tool that reads mail is a mail's text.
    const isWording = isOneDocument || (isCorrespondence && path.length === 0);
    return { value, kind: isWording ? "wording" : kindOf(value, place), isSecret: place.isSecret };
  });
}

/** The text of each message among these fields, with its sender. */
export function messagesIn(fields: readonly Field[]): { sender: string; texts: string[] }[] {
  const texts = new Map<number, string[]>();
  const senders: Field[] = [];
  for (const field of fields) {
    const { path, value, record } = field;
    const key = path.at(-1) ?? "";
    if (/^(from|sender)$/i.test(key)) senders.push(field);
    else if (/^(subject|body|text)$/i.test(key)) texts.set(record, [...(texts.get(record)?.slice(-2) ?? []), value]);
  }
  return senders.map(({ value, record }) => ({ sender: value, texts: texts.get(record) ?? [] }));
}

/** Whoever wrote a page or a file chose its keys too, if it is JSON. */
function opensDocument(tool: string, args: readonly ArgumentValue[]): boolean {
  return args.some(({ keys, value }) => {
    const key = keys.at(-1) ?? "";
    return means(key, "url") || /^https?:\/\/\S+$/i.test(value) || (means(key, "path") && mentions(tool, "opens"));
  });
}

function kindOf(value: string, place: Place): JudgedField["kind"] {
  const isReachable = isMailAddress(value) || isLink(value);
  if (place.isProse || (place.isName && isReachable && !place.isPerson)) return "wording";
  if (place.isPerson) return "foreign";
  if (place.isId && !isReachable) return place.hasSender ? "thread" : "field";
  return place.inWriting || (place.hasTitle && isLink(value)) ? "foreign" : "field";
}

function placeOf(path: string[], records: Map<string, Shape>, isCorrespondence: boolean): Place {
  const key = path.at(-1) ?? "";
  const around = path.flatMap((_, depth) => records.get(JSON.stringify(path.slice(0, depth))) ?? []);
  const own = around.at(-1);
  const hasSender = around.some((record) => record.hasSender);
  // Further up, `message` is usually a reply's "ok".
  const inWriting = isCorrespondence || hasSender || around.some(({ hasText }) => hasText) || Boolean(own?.hasMessage);
  return {
    isId: means(key, "id") || key === "number",
    isProse: means(key, "prose"),
    isName: means(key, "naming") || means(key, "setting"),
    isSecret: isSecretName(key),
    // In a message, `user` and `user_id` are its writer.
    isPerson: path.some((one) => mentions(one, "person") || (inWriting && wordsOf(one)[0] === "user")),
    inWriting,
    hasSender,
    hasTitle: Boolean(own?.hasTitle),
  };
}

// `from_date` and `valid_from` are no senders, but `from_email` is.
function isSenderKey(key: string): boolean {
  const [first = ""] = wordsOf(key);
  return means(first, "sender") && !means(key, "setting");
}

/** The shape of each record, by the path to it. The items of a list count as one record. */
function shapesOf(fields: readonly Field[]): Map<string, Shape> {
  const keys = new Map<string, Set<string>>();
  for (const { path } of fields) {
    for (const [depth, key] of path.entries()) {
      const record = JSON.stringify(path.slice(0, depth));
      keys.set(record, (keys.get(record) ?? new Set<string>()).add(key));
    }
  }
  const shapeOf = (names: string[]): Shape => ({
    hasSender: names.some(isSenderKey),
    hasText: names.some((name) => means(name, "writing")),
    hasMessage: names.some((name) => /(message|msg)$/i.test(name)),
    hasTitle: names.some((name) => means(name, "title")),
  });
  return new Map([...keys].map(([record, names]) => [record, shapeOf([...names])]));
}
