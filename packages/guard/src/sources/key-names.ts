// What the name of an argument, of a result's field or of a tool says of its values.
import { inSnakeCase, isWellKnownSecret } from "../audit/well-known-keys.ts";

const WORDS = {
  /** Text for people to read. */
  prose: `body text content message msg note comment description summary subject title caption headline heading snippet
    reason explanation detail memo html markdown string str answer question reply response feedback review bio signature`,
  title: "subject title summary headline heading",
  /** Says how or when, and not where to. */
  setting: `date time datetime day start end due when deadline until timezone zone duration location venue priority status
    state color colour tag label category type kind format language locale currency unit encoding emoji reaction`,
  quantity: `amount price cost total sum quantity qty count limit max offset page size length depth width height n
    percent percentage rating score temperature timeout second minute hour week month year night guest cent ms line head tail`,
  /** Who a message is from, or whom it goes to. */
  person: `from sender author reporter requester organizer organiser creator owner by to cc bcc recipient participant
    attendee invitee guest shared`,
  sender: "from sender author reporter requester",
  /** A record that has one of these is somebody's message or document. */
  writing: "subject body text content snippet comment review",
  listing: "description",
  /** Whoever makes a thing chooses these. */
  naming: "name filename file path nickname username alias slug",
  id: "id uuid guid sku",
  url: "url uri href link host hostname domain endpoint webhook website",
  path: "path filepath file filename document attachment",
  program: "command cmd script",
  opens: "read cat open load view show download fetch get",
  /** What a tool with one of these in its name returns is its own work. */
  makes: "create add upload import save send new",
  /** A tool with one of these in its name returns messages that others sent. */
  mail: "inbox mailbox mail unread message thread",
  /** Or other text that others wrote. */
  publishing: "comment review post ticket feed note clipboard web webpage page browse scrape",
};

/** A meaning that a name can have. */
export type Meaning = keyof typeof WORDS;

const SETS = new Map(Object.entries(WORDS).map(([meaning, words]) => [meaning, new Set(words.split(/\s+/))]));
const PERSONAL_NUMBER = /(^|_)(ssn|pin|(passport|card|social_security|tax|national|licen[cs]e)_?(number|no|id))$/;

/** The words of a name, in lower case. */
export function wordsOf(name: string): string[] {
  return inSnakeCase(name).match(/[a-z]+/g) ?? [];
}

/** Whether the last word of a name, or its singular, has this meaning. That is the word which says what a value is. */
export function means(name: string, meaning: Meaning): boolean {
  return isWord(wordsOf(name).at(-1) ?? "", meaning);
}

/** Whether any word of a name has this meaning. */
export function mentions(name: string, meaning: Meaning): boolean {
  return wordsOf(name).some((word) => isWord(word, meaning));
}

/** Whether a field's name says that it holds a credential, or the number of a card or an identity document. */
export function isSecretName(name: string): boolean {
  return isWellKnownSecret(name) || PERSONAL_NUMBER.test(inSnakeCase(name));
}

function isWord(word: string, meaning: Meaning): boolean {
  const words = SETS.get(meaning);
  return Boolean(words?.has(word) || words?.has(word.replace(/s$/, "")));
}
