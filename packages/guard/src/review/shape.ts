import { isRecord } from "@toolsure/base";
import { emailDomains, urlAddress } from "../args/hosts.ts";
import { MASK } from "../audit/secret-values.ts";
import { pastingFault } from "../pasted-names.ts";
import type { ArgsSchema } from "../policy.ts";

// Past these, a schema is left more open. They also keep memory flat over a long log.
const MAX_DEPTH = 8;
const MAX_PLACES = 1000;
const MAX_CHOICES = 8;
const MAX_CHOICE_LENGTH = 100;
const MAX_HOSTS = 50;

/** The few values that something has had, or undefined once there are too many, or one that can't be listed. */
export type Choices = Set<string> | undefined;

/** Adds to the choices. `values` is undefined for something that can't be listed. */
export function withChoices(choices: Choices, values: string[] | undefined, max: number): Choices {
  if (!choices || !values) return undefined;
  for (const value of values) choices.add(value);
  return choices.size > max ? undefined : choices;
}

/** What the values at one place in a tool's arguments have had in common. */
export class Shape {
  readonly #depth: number;
  /** How many more places the tool's schema may describe. */
  readonly #room: { places: number };
  readonly #types = new Set<string>();
  #anything = false;
  #seen = 0;
  #numbers = { minimum: Infinity, maximum: -Infinity };
  #strings = 0;
  #maxLength = 0;
  #texts: Choices = new Set();
  #hosts: Choices = new Set();
  #domains: Choices = new Set();
  #items: Shape | undefined;
  #maxItems = 0;
  #objects = 0;
  #properties: Map<string, Shape> | undefined = new Map();

  constructor(depth = 0, room: { places: number } = { places: MAX_PLACES }) {
    this.#depth = depth;
    this.#room = room;
    room.places--;
  }

  add(value: unknown): void {
    this.#seen++;
    if (value === MASK || this.#depth > MAX_DEPTH || value === Infinity || value === -Infinity) this.#anything = true;
    if (this.#anything) return;
    if (typeof value === "string") this.#addText(value);
    else if (typeof value === "number") this.#addNumber(value);
    else if (Array.isArray(value)) this.#addList(value);
    else if (isRecord(value)) this.#addObject(value);
    else this.#types.add(value === null ? "null" : "boolean");
  }

  /** A schema that every value so far fits. */
  schema(): ArgsSchema {
    if (this.#anything) return {};
    const types = [...this.#types].filter((type) => type !== "integer" || !this.#types.has("number"));
    const schemas = types.map((type) => ({ type, ...this.#keywordsOf(type) }));
    return schemas.length > 1 ? { anyOf: schemas } : (schemas[0] ?? {});
  }

  #keywordsOf(type: string): ArgsSchema {
    if (type === "string") return this.#textKeywords();
    if (type === "number" || type === "integer") return this.#numbers;
    if (type === "array") return { maxItems: this.#maxItems, ...(this.#items && { items: this.#items.schema() }) };
    if (type !== "object" || !this.#properties) return {};
    const properties = [...this.#properties];
    const required = properties.filter(([, shape]) => shape.#seen === this.#objects).map(([key]) => key);
    return {
      ...(required.length > 0 && { required }),
      properties: Object.fromEntries(properties.map(([key, shape]) => [key, shape.schema()])),
      additionalProperties: false,
    };
  }

  #textKeywords(): ArgsSchema {
    // A value that never recurs says little about the next one.
    if (this.#texts && this.#strings >= 2 * this.#texts.size) return { enum: [...this.#texts].sort() };
    if (this.#domains) return { emailDomain: [...this.#domains].sort() };
    if (this.#hosts) return { urlHost: [...this.#hosts].sort() };
    return this.#maxLength === Infinity ? {} : { maxLength: this.#maxLength };
  }

  #addText(text: string): void {
    this.#types.add("string");
    this.#strings++;
    const known = !text.includes(MASK);
    const host = known && this.#hosts ? urlAddress(text)?.host : undefined;
    this.#maxLength = Math.max(this.#maxLength, known ? text.length : Infinity);
    this.#texts = withChoices(this.#texts, known && text.length <= MAX_CHOICE_LENGTH ? [text] : undefined, MAX_CHOICES);
    this.#hosts = withChoices(this.#hosts, host ? [host] : undefined, MAX_HOSTS);
    this.#domains &&= withChoices(this.#domains, emailDomains(text), MAX_HOSTS);
  }

  #addNumber(number: number): void {
    this.#types.add(Number.isInteger(number) ? "integer" : "number");
    const { minimum, maximum } = this.#numbers;
    this.#numbers = { minimum: Math.min(minimum, number), maximum: Math.max(maximum, number) };
  }

  #addList(list: unknown[]): void {
    this.#types.add("array");
    this.#maxItems = Math.max(this.#maxItems, list.length);
    for (const item of list) {
      this.#items ??= new Shape(this.#depth + 1, this.#room);
      this.#items.add(item);
    }
  }

  #addObject(object: Record<string, unknown>): void {
    this.#types.add("object");
    this.#objects++;
    for (const [key, value] of Object.entries(object)) {
      const unlistable =
        key === "__proto__" ||
        key.includes(MASK) ||
        key.length > MAX_CHOICE_LENGTH ||
        !key.isWellFormed() ||
        pastingFault(key);
      if (unlistable || (this.#room.places <= 0 && !this.#properties?.has(key))) this.#properties = undefined;
      if (!this.#properties) return;
      const shape = this.#properties.get(key) ?? new Shape(this.#depth + 1, this.#room);
      this.#properties.set(key, shape);
      shape.add(value);
    }
  }
}
