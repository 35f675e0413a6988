import { ConfigError } from "@toolsure/core";

/** Throws on an option that is not `known`: a misspelt one, above all `guard`, would do nothing and say nothing. */
export function refuseUnknown(options: object, known: readonly string[], owner: string): void {
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new ConfigError(`${owner} has no option ${JSON.stringify(stray)}. It takes ${known.join(", ")}.`);
  }
}
