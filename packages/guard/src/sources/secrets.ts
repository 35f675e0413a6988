import { maskPairs } from "../audit/secret-pairs.ts";
import { chunksOf } from "./addresses.ts";
import { isSecretName } from "./key-names.ts";
import { fold } from "./value-key.ts";

// A line of YAML or of an `.env` file.
const NAMED_VALUE = /^[ \t"'-]{0,40}(?:export )?([a-z][\w -]{1,60})["']?[:=](.{1,4000})/gim;
// A shorter word would be met by chance.
const DISTINCTIVE = /^(?=.*\d).{4}|^.{8}/;

/** The values that stand under a secret's name in a text. */
export function secretsIn(text: string): string[] {
  const secrets: string[] = [];
  for (const [, name = "", value = ""] of text.matchAll(NAMED_VALUE)) {
    // "Password: forgotten passwords can be reset" is a sentence.
    if (isSecretName(name.trim()) && !/\p{L} \p{L}+ \p{L}/u.test(value)) secrets.push(value);
  }
  maskPairs(text, { isSecretKey: isSecretName, isSecretMember: isSecretName, found: (secret) => secrets.push(secret) });
  return secrets;
}

/** The pieces by which a secret is known again in another text. */
export function secretParts(text: string): string[] {
  const chunks = chunksOf(text).flatMap((chunk) => [chunk, ...chunk.split(/[=:,;&/]/)]);
  return [...new Set(chunks.filter((chunk) => DISTINCTIVE.test(chunk)).map(fold))];
}
