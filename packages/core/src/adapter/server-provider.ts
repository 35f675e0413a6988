import type { Rule } from "@toolsure/base";
import type { Capabilities, ProviderOptions } from "../provider.ts";
import { checkConnectionOptions } from "./connection-options.ts";

/** What the classes of hosted APIs share. It refuses any option that is not a `ConnectionOptions` or in `ownRules`. */
export abstract class ServerProvider {
  readonly specVersion = 1;
  readonly model: string;
  readonly #contextWindow: number | undefined;

  constructor(className: string, options: Omit<ProviderOptions, "apiKey">, ownRules?: Record<string, Rule>) {
    checkConnectionOptions(className, options, ownRules);
    this.model = options.model;
    this.#contextWindow = options.contextWindow;
  }

  capabilities(): Capabilities {
    return { nativeTools: true, constrainedDecoding: true, contextWindow: this.#contextWindow };
  }
}
