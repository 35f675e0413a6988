import { messageOf } from "@toolsure/base";
import { PolicyError } from "./errors.ts";
import type { Policy } from "./policy.ts";
import { readCount } from "./read-fields.ts";

/**
 * Reads and checks a policy file, JSON or YAML, of up to `maxBytes` (1 MiB). A `PolicyError` names a mistake's place.
 * The roots of `pathWithin` are relative to the file, and come back absolute.
 */
export async function loadPolicy(path: string | URL, options: { maxBytes?: number } = {}): Promise<Policy> {
  const maxBytes = readCount(options.maxBytes ?? 2 ** 20, ["options", "maxBytes"]);
  const [text, { parsePolicyText }] = await Promise.all([readText(path, maxBytes), import("./parse-policy-text.ts")]);
  const file = path instanceof URL ? process.getBuiltinModule("node:url").fileURLToPath(path) : path;
  return parsePolicyText(text, file, process.getBuiltinModule("node:path").dirname(file));
}

async function readText(path: string | URL, maxBytes: number): Promise<string> {
  const [{ createReadStream }, { buffer }] = await Promise.all([import("node:fs"), import("node:stream/consumers")]);
  let bytes: Buffer;
  try {
    // `end` is inclusive: one byte more than the limit shows that a file is over it.
    bytes = await buffer(createReadStream(path, { end: maxBytes }));
  } catch (cause) {
    throw new PolicyError(`The policy file ${path} could not be read: ${messageOf(cause)}`, { cause });
  }
  if (bytes.length > maxBytes) {
    throw new PolicyError(`The policy file ${path} is over ${maxBytes} bytes. Use * patterns, or raise maxBytes.`);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new PolicyError(`The policy file ${path} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}
