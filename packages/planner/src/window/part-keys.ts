import { shortHash, toJsonText } from "@toolsure/base";
import { type ContentPart, type Message, type Provider, textOf } from "@toolsure/core";
import { fileBytes, filesOf } from "@toolsure/core/adapter";

const hashes = new WeakMap<object, string>();

/** Short names for the parts of a conversation as one model gets them. They are the same in any process. */
export class PartKeys {
  readonly #model: string;

  constructor({ name, model }: Provider) {
    this.#model = shortHash(`${name}/${model}`);
  }

  ofPart(part: ContentPart): string {
    return this.#keyOf(part, () => part);
  }

  ofReasoning(message: Message): string | undefined {
    const opaque = message.role === "assistant" ? message.opaque : undefined;
    return opaque && this.#keyOf(opaque, () => opaque);
  }

  ofText(message: Message): string {
    const id = message.role === "tool" ? message.callId : message.role === "assistant" && message.toolCalls?.[0]?.id;
    const files = (): unknown[] => filesOf(message.content).map((file) => [file.name, fileBytes(file)]);
    return this.#keyOf(message, () => [message.role, id, textOf(message.content), ...files()]);
  }

  #keyOf(holder: object, value: () => unknown): string {
    const hash = hashes.get(holder) ?? shortHash(toJsonText(value(), { sortKeys: true }));
    hashes.set(holder, hash);
    return this.#model + hash;
  }
}
