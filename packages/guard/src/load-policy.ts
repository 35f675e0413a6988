import { filePath, readTextFile } from "@toolsure/base/node";
import { PolicyError } from "./errors.ts";
import type { Policy } from "./policy.ts";
import { readCount } from "./read-fields.ts";

/**
 * Reads and checks a policy file, JSON or YAML, of up to `maxBytes` (1 MiB). A `PolicyError` names a mistake's place.
 * The roots of `pathWithin` are relative to the file, and come back absolute.
 */
export async function loadPolicy(path: string | URL, options: { maxBytes?: number } = {}): Promise<Policy> {
  const maxBytes = readCount(options.maxBytes ?? 2 ** 20, ["options", "maxBytes"]);
  const refusal = (problem: string, cause?: unknown): PolicyError =>
    new PolicyError(`The policy file ${path} ${problem}`, { cause });
  const [text, { parsePolicyText }] = await Promise.all([
    readTextFile(path, maxBytes, refusal),
    import("./parse-policy-text.ts"),
  ]);
  if (text === undefined) throw refusal(`is over ${maxBytes} bytes. Use * patterns, or raise maxBytes.`);
  // Messages name the file as it was given.
  const file = path instanceof URL ? filePath("loadPolicy", path) : path;
  return parsePolicyText(text, file, process.getBuiltinModule("node:path").dirname(file));
}
