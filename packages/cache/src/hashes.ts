import { toJsonText } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";
import { type CacheKey, ConfigError } from "@toolsure/core";

/** `call` stands for a tool and its arguments, and `key` for those and the principal. Stored formats depend on both. */
export function hashesOf({ toolName, args, principal }: Omit<CacheKey, "args"> & { args: unknown }): {
  key: string;
  call: string;
} {
  if (typeof toolName !== "string") {
    throw new ConfigError("The cache needs a tool's name, as a string. To forget every result, use clear().");
  }
  const call = hashOf([toolName, args]);
  return { key: hashOf([call, principal]), call };
}

function hashOf(value: unknown): string {
  return sha256(toJsonText(value, { sortKeys: true }), "base64url");
}
