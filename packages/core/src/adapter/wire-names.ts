import { shortHash } from "@toolsure/base";
import type { ToolCall } from "../messages.ts";
import type { ModelRequest } from "../provider.ts";

const USUAL_NAME = /^[A-Za-z_][\w-]{0,63}$/;

/** The call ids that most APIs take. */
export const SAFE_ID: RegExp = /^[\w-]{1,40}$/;

/** What an API wants of a call's id, beyond its being unique. */
export interface CallIdForm {
  /** Default: any that the provider itself gave. */
  accepted?: RegExp;
  /** Makes an id, which differs for each `count`. Default: nine letters and digits. */
  make?(toolName: string, count: number): string;
}

/** One request's tool names and call ids as an API accepts them, and the way back. The same request maps the same way. */
export class WireNames {
  readonly #toWire = new Map<string, string>();
  readonly #fromWire = new Map<string, string>();
  readonly #ids = new Map<string, string[]>();
  readonly #usedIds = new Set<string>();
  readonly #idForm: CallIdForm;

  /** Names that match `accepted` stay as they are. Others become up to 64 letters, digits and underscores. */
  constructor(
    { tools = [], messages }: Pick<ModelRequest, "tools" | "messages">,
    accepted: RegExp = USUAL_NAME,
    idForm: CallIdForm = {},
  ) {
    this.#idForm = idForm;
    const offered = new Set(tools.map(({ name }) => name));
    const called = new Set<string>();
    for (const message of messages) {
      if (message.role !== "assistant" || !message.toolCalls) continue;
      for (const { name } of message.toolCalls) if (!offered.has(name)) called.add(name);
    }
    // Tools on offer choose first, so that nothing in the history can rename one.
    const groups = [[...offered], [...called]];
    if (groups.every((names) => names.every((name) => accepted.test(name)))) return;
    for (const names of groups) {
      for (const name of names.sort()) if (accepted.test(name)) this.#assign(name, name, Infinity);
      for (const name of names) if (!accepted.test(name)) this.#assign(name, plain(name), 64);
    }
  }

  /** A tool's name for the API. */
  name(name: string): string {
    return this.#toWire.get(name) ?? name;
  }

  /** The real name behind one that the model used. A name that it made up stays as it is. */
  realName(wireName: string): string {
    return this.#fromWire.get(wireName) ?? wireName;
  }

  /** The id for the next call in the history: unique, and the provider's own where its opaque state may refer to that. */
  callId({ id, name, providerCallId }: ToolCall): string {
    const { accepted, make } = this.#idForm;
    const isFree = (one: string | undefined) => one && !this.#usedIds.has(one) && (accepted?.test(one) ?? true);
    let wire = [providerCallId, SAFE_ID.test(id) ? id : undefined].find(isFree);
    for (let count = this.#usedIds.size; !wire || this.#usedIds.has(wire); count++) {
      wire = make?.(this.name(name), count) ?? `id${shortHash(count + id)}`;
    }
    this.#usedIds.add(wire);
    if (!this.#ids.get(id)?.push(wire)) this.#ids.set(id, [wire]);
    return wire;
  }

  /** The id for the next result in the history: that of the call which it answers. */
  resultId(callId: string): string {
    return this.#ids.get(callId)?.shift() ?? callId;
  }

  #assign(name: string, wanted: string, maxLength: number): void {
    let wire = wanted;
    for (let salt = 0; wire.length > maxLength || this.#fromWire.has(wire); salt++) {
      // Long names tend to differ at the end, after a server's prefix, so both ends stay.
      const stem = wanted.length > 56 ? `${wanted.slice(0, 20)}_${wanted.slice(-35)}` : wanted;
      wire = `${stem}_${shortHash(salt + name)}`;
    }
    this.#toWire.set(name, wire);
    this.#fromWire.set(wire, name);
  }
}

function plain(name: string): string {
  return name.replace(/\W/g, "_").replace(/^(?![A-Za-z_])/, "_");
}
