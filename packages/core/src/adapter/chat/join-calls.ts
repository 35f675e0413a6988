import { isRecord, type Json, type JsonObject, parseJson } from "@toolsure/base";

/** A call, as far as it has arrived. */
export interface JoinedCall {
  id: string;
  name: string;
  args: string;
  /** Gemini's compatible endpoint signs a call here, and wants that back. */
  extra_content?: Json;
}

/** Joins the fragments of parallel calls. */
export class CallJoiner {
  readonly calls: JoinedCall[] = [];
  readonly #byIndex = new Map<Json | undefined, JoinedCall>();

  /** Adds a fragment, or with `whole` a call, and returns the text that it holds. */
  add(fragment: JsonObject, whole: boolean): string {
    const written = isRecord(fragment.function) ? fragment.function : {};
    const id = typeof fragment.id === "string" ? fragment.id : "";
    const name = typeof written.name === "string" ? written.name : "";
    const given = written.arguments ?? "";
    const args = typeof given === "string" ? given : JSON.stringify(given);

    let call = this.#byIndex.get(fragment.index);
    if (!call || whole || beginsAnother(call, { id, name, args })) {
      call = { id, name, args: "" };
      this.calls.push(call);
      this.#byIndex.set(fragment.index, call);
    }
    call.id ||= id;
    call.name ||= name;
    call.args += args;
    if (fragment.extra_content) call.extra_content = fragment.extra_content;
    return `${id} ${name}${args}`;
  }
}

// Some servers give every call the index 0, or none. Others repeat the name in each fragment of one call.
function beginsAnother(call: JoinedCall, next: JoinedCall): boolean {
  if (!next.name || !call.name) return false;
  if (next.name !== call.name) return true;
  if (next.id && call.id) return next.id !== call.id;
  return next.args.startsWith("{") && call.args.trimEnd().endsWith("}") && isRecord(parseJson(call.args));
}
