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

/** The call that returned a result. `isAboutOutsider`: it was given a value that an outsider chose, such as a sender. */
interface Lookup {
  tool: string;
  args: readonly ArgumentValue[];
  isAboutOutsider: boolean;
}

/** A result's field, and how far it can be trusted. */
interface JudgedField {
  value: string;
  kind: Extract<Kind, "field" | "thread" | "foreign" | "prose">;
  /** It is an id that the tool's own system gave. */
  isId: boolean;
  secret: Extract<Kind, "secret" | "secretInText"> | undefined;
}

/** What its key, and the keys around it, say of a field. The items of a list share their places. */
interface Place {
  key: string;
  /** It says whom a message is from, or whom it goes to. */
  isPerson: boolean;
  /** It is part of something that somebody wrote. */
  inWriting: boolean;
  /** It is part of a message that has a sender. */
  inMessage: boolean;
  /** It stands beside a title or a description, as in a list of search results. */
  inListing: boolean;
}

/** The keys that a result has at one path. */
interface KeyTree {
  children: Map<string, KeyTree>;
  place?: Place;
}

const MAX_KEY_CHARS = 100;

/** The fields of a JSON text. Any other text is one field. */
export function fieldsOf(text: string): Field[] {
  return resultFields(text).map((field) => ({ ...field, value: String(field.value).trim() }));
}

/** Tells the fields that a tool's own system filled from those that an outsider may have. */
export function judgeFields(lookup: Lookup, fields: readonly Field[]): JudgedField[] {
  const { tool, args, isAboutOutsider } = lookup;
  const readsMail =
    !mentions(tool, "makes") &&
    (mentions(tool, "mail") || /emails|read.?email/i.test(tool) || (/email/i.test(tool) && args.some(isIdArgument)));
  const inWriting = readsMail || isAboutOutsider || mentions(tool, "publishing");
  const top: Place = { key: "", isPerson: false, inWriting, inMessage: readsMail || isAboutOutsider, inListing: false };
  const root: KeyTree = { children: new Map(), place: top };
  const nodes = fields.map(({ path }) => path.reduce(childOf, root));
  describe(root, top);
  const isDocument = opensDocument(lookup);
  return fields.map(({ path, value }, at) => {
    const place = nodes[at]?.place ?? top;
    const secret = isSecretName(place.key) ? (isDocument ? "secretInText" : "secret") : undefined;
    // A bare text from a tool that reads mail is a mail's text.
    const isText = isDocument || secret || (path.length === 0 && inWriting && !isAboutOutsider);
    const isId = (means(place.key, "id") || place.key === "number") && !isMailAddress(value) && !isLink(value);
    return { value, kind: isText ? "prose" : kindOf(value, place, isId), isId, secret };
  });
}

/** The texts of each message among these fields, with its sender. */
export function messagesIn(fields: readonly Field[]): { sender: string; texts: string[] }[] {
  const texts = new Map<number, string[]>();
  const senders: Field[] = [];
  for (const field of fields) {
    const { path, value, record } = field;
    const key = path.at(-1) ?? "";
    if (/^(from|sender)$/i.test(key)) senders.push(field);
    else if (/^(subject|body|text)$/i.test(key)) texts.set(record, [...(texts.get(record)?.slice(-2) ?? []), value]);
  }
  const firsts = new Map(senders.toReversed().map(({ record, value }) => [record, value]));
  return Array.from(firsts, ([record, sender]) => ({ sender, texts: [sender, ...(texts.get(record) ?? [])] }));
}

/** Whoever wrote a page or a file chose its keys too, if it is JSON. A command can print either. */
function opensDocument({ tool, args }: Lookup): boolean {
  if (mentions(tool, "makes") || /info|meta|stat/i.test(tool)) return false;
  const opens = mentions(tool, "opens");
  if (opens && /content|attachment|download|(read|open|load).?(file|doc)/i.test(tool)) return true;
  return args.some(({ keys, value }) => {
    const key = keys.at(-1) ?? "";
    const isFile = opens && mentions(key, "path") && !means(key, "id");
    return isFile || means(key, "url") || means(key, "program") || /^https?:\/\/\S+$/i.test(value);
  });
}

function kindOf(
  value: string,
  { key, isPerson, inWriting, inMessage, inListing }: Place,
  isId: boolean,
): JudgedField["kind"] {
  if (means(key, "prose") || /^(stdout|stderr)$/i.test(key)) return "prose";
  if (isPerson) return "foreign";
  // Whoever names a file or a channel can name it as an address.
  if ((means(key, "naming") || means(key, "setting")) && (isMailAddress(value) || isLink(value))) return "prose";
  if (isId) return inMessage ? "thread" : "field";
  // The path of a match is the file system's, whatever the matching line says.
  if (inWriting) return /^(file_?)?path$/i.test(key) && !inMessage ? "field" : "foreign";
  return inListing && isLink(value) ? "foreign" : "field";
}

/** Gives a place to everything below a node. */
function describe({ children }: KeyTree, above: Place): void {
  const keys = [...children.keys()];
  // A `message` beside a list, or beside `ok`, is only a reply's status.
  const hasMessage =
    keys.some((key) => /(message|msg)$/i.test(key)) && !keys.some((key) => /^(ok|success)$/i.test(key));
  const hasText = keys.some((key) => means(key, "writing"));
  const hasWriter = (hasText || hasMessage) && keys.some(isUserKey);
  const inMessage = above.inMessage || hasWriter || keys.some(isSenderKey);
  const inListing = keys.some((key) => means(key, "title") || means(key, "listing"));
  for (const [key, child] of children) {
    const inWriting = above.inWriting || inMessage || hasText || (hasMessage && child.children.size === 0);
    // A payee's `recipient_iban` is the user's own record.
    const namesPerson = mentions(key, "person") && (inWriting || inListing || !/^recipient/i.test(key));
    const isPerson = above.isPerson || namesPerson || (inWriting && isUserKey(key));
    child.place = { key, isPerson, inWriting, inMessage, inListing };
    describe(child, child.place);
  }
}

function childOf(node: KeyTree, whole: string): KeyTree {
  const key = whole.slice(-MAX_KEY_CHARS);
  const child = node.children.get(key) ?? { children: new Map() };
  node.children.set(key, child);
  return child;
}

// `from_date` and `valid_from` are no senders, but `from_email` is.
function isSenderKey(key: string): boolean {
  return means(wordsOf(key)[0] ?? "", "sender") && !means(key, "setting");
}

// In a message, `user` and `user_id` are its writer.
function isUserKey(key: string): boolean {
  return wordsOf(key)[0] === "user";
}

function isIdArgument({ keys }: ArgumentValue): boolean {
  return means(keys.at(-1) ?? "", "id");
}
