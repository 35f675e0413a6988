import { sha256 } from "@toolsure/base/node";
import { stringify } from "safe-stable-stringify";

/** The SHA-256 of an object's JSON, with its keys sorted. Stored pins and chains depend on it, and unlike `toJsonText` it has no limit of depth. */
export function sha256OfJson(value: object): string {
  return sha256(stringify(value) ?? "");
}
