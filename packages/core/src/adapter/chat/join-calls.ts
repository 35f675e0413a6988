import { isRecord, type Json, type JsonObject, parseJson } from "@toolsure/base";
import { asText } from "../read-fields.ts";
import { ArgumentFeed } from "./argument-feed.ts";
import { argumentsKey, isEmptyObject, joinArguments } from "./join-arguments.ts";

/** A call whose fragments are joined. */
export interface JoinedCall {
  id: string;
  name: string;
  args: string;
  /** Gemini's compatible endpoint signs a call here, and wants that back. */
  extra_content?: Json;
}

interface OpenCall extends Omit<JoinedCall, "args"> {
  pieces: string[];
  /** The call under the same index that this one follows without an id of its own, and so may repeat. */
  follows?: OpenCall;
  /** Its place among the calls so far. */
  index: number;
  feed: ArgumentFeed;
  /** How many of its pieces have been fed, once it has been shown. */
  fed?: number;
}

/** More of the arguments of the call that will have this place among the joined ones. */
export interface CallPiece {
  index: number;
  name: string;
  text: string;
}

/** Joins the fragments of parallel calls. */
export class CallJoiner {
  readonly #calls: OpenCall[] = [];
  readonly #byIndex = new Map<Json | undefined, OpenCall>();
  readonly #byId = new Map<string, OpenCall>();
  readonly #hold: (text: string) => unknown;
  /** The ids and names of the calls that have been shown. */
  readonly #shown = new Set<string>();
  /** From this place on, calls are not shown: one of them may turn out to be a repeat, which has no place. */
  #doubtfulFrom = Infinity;

  /** `hold` is told of each text that is kept. */
  constructor(hold: (text: string) => unknown) {
    this.#hold = hold;
  }

  /** Adds a fragment, or with `whole` a call, and returns what can be shown of it. */
  add(fragment: JsonObject, whole: boolean): CallPiece | undefined {
    const written = isRecord(fragment.function) ? fragment.function : {};
    const [id, name] = [asText(fragment.id), asText(written.name)];
    const given = written.arguments ?? "";
    const args = typeof given === "string" ? given : JSON.stringify(given);

    const before = whole ? undefined : this.#continued(fragment.index, id, name);
    let call = before;
    if (!call || beginsAnother(call, { id, name, args })) {
      const mayRepeat = !id && (before?.id || typeof fragment.index === "number");
      const follows = mayRepeat ? (before?.follows ?? before) : undefined;
      call = { id, name, pieces: [], follows, index: this.#calls.length, feed: new ArgumentFeed() };
      this.#calls.push(call);
    }
    call.id ||= id;
    call.name ||= name;
    if (args) call.pieces.push(args);
    if (fragment.extra_content) call.extra_content = fragment.extra_content;
    this.#byIndex.set(fragment.index, call);
    if (id) this.#byId.set(id, call);
    this.#hold(`${id} ${name}${args}`);
    return whole ? undefined : this.#show(call);
  }

  #show(call: OpenCall): CallPiece | undefined {
    const { index, name, pieces, feed, fed } = call;
    if (!name || index >= this.#doubtfulFrom) return undefined;
    if (fed === undefined) {
      const key = JSON.stringify([(call.follows ?? call).id || (call.follows ?? call).index, name]);
      if (this.#shown.has(key)) this.#doubtfulFrom = index;
      if (index === this.#doubtfulFrom) return undefined;
      this.#shown.add(key);
    }
    call.fed = pieces.length;
    const text = pieces.slice(fed).reduce((all, piece) => all + feed.take(piece), "");
    return text || fed === undefined ? { index, name, text } : undefined;
  }

  // Where calls share an index, only the id tells whose arguments a fragment holds.
  #continued(index: Json | undefined, id: string, name: string): OpenCall | undefined {
    const latest = this.#byIndex.get(index);
    return name || latest?.id === id ? latest : (this.#byId.get(id) ?? latest);
  }

  /** The calls so far. One that came twice, with the same id, name and arguments, is given once. */
  calls(): JoinedCall[] {
    const distinct = new Map<string, JoinedCall>();
    const label = ({ id, name }: OpenCall): string => JSON.stringify([id, name]);
    const isBare = ({ pieces }: OpenCall): boolean => pieces.length === 0 || isEmptyObject(pieces.join(""));
    const written = new Set(this.#calls.filter((call) => call.id && !isBare(call)).map(label));
    for (const call of this.#calls) {
      // The head of a call came apart from its arguments.
      if (isBare(call) && written.has(label(call))) continue;
      const { id, name, pieces, extra_content, follows: first = call } = call;
      const args = joinArguments(pieces);
      const key = JSON.stringify([first.id || first.index, name, argumentsKey(args)]);
      const known = distinct.get(key) ?? { id, name, args };
      distinct.set(key, { ...known, extra_content: known.extra_content ?? extra_content });
    }
    return [...distinct.values()];
  }
}

// Some servers give every call the index 0, or none. Others repeat the name in each fragment of one call.
function beginsAnother(call: OpenCall, next: JoinedCall): boolean {
  if (!next.name || !call.name) return false;
  if (next.name !== call.name) return true;
  if (next.id && call.id) return next.id !== call.id;
  if (
    !next.args.startsWith("{") ||
    !call.pieces
      .findLast((piece) => piece.trim())
      ?.trimEnd()
      .endsWith("}")
  )
    return false;
  const args = call.pieces.join("");
  // A server that gave this call an id would give the next one its own, so this `{}` only held the place.
  return !(call.id && isEmptyObject(args)) && isRecord(parseJson(args));
}
