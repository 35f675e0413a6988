import { createHash } from "node:crypto";
import { toJsonText } from "@toolsure/base";
import { type CacheKey, ConfigError } from "@toolsure/core";

/** `call` stands for a tool and its arguments, and `key` for those and the principal. Stored formats depend on both. */
export function hashesOf({ toolName, args, principal }: Omit<CacheKey, "args"> & { args: unknown }): {
  key: string;
  call: string;
} {
  if (typeof toolName !== "string") {
    throw new ConfigError("The cache needs a tool's name, as a string. To forget every result, use clear().");
  }
  const call = sha256([toolName, args]);
  return { key: sha256([call, principal]), call };
}

function sha256(value: unknown): string {
  return createHash("sha256")
    .update(toJsonText(value, { sortKeys: true }))
    .digest("base64url");
}
