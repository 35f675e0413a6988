import { mistake, type Path, readText } from "../read-fields.ts";
import { emailDomain, readDomain, readHost, urlHost } from "./hosts.ts";
import { pathWithin } from "./path-within.ts";
import { readPrefix, shellCommand, whyLineFails } from "./shell-command.ts";

/** A keyword that the guard adds to JSON Schema. Its value is a list of text, and only strings can pass it. */
interface Keyword {
  /** Checks one entry of the list. `folder` is the policy's. */
  read(entry: unknown, path: Path, folder: string): string;
  compile(entries: readonly string[], cwd: string | null | undefined): (value: string) => boolean;
  /** Ends "must be …", before the entries. */
  wants: string;
  /** Why a value failed, where `wants` leaves that unclear. It never quotes the value. */
  whyFails?(value: string): string;
}

/** The guard's own keywords. */
export const KEYWORDS: ReadonlyMap<string, Keyword> = new Map<string, Keyword>([
  ["pathWithin", { read: readRoot, compile: pathWithin, wants: "a plain path within" }],
  ["urlHost", { read: readHost, compile: urlHost, wants: "a plain http or https URL on" }],
  ["emailDomain", { read: readDomain, compile: emailDomain, wants: "plain email addresses at" }],
  [
    "shellCommand",
    { read: readPrefix, compile: shellCommand, wants: "plain shell commands that start with", whyFails: whyLineFails },
  ],
]);

function readRoot(value: unknown, path: Path, folder: string): string {
  const root = readText(value, path);
  if (/^~|[*\0]/.test(root)) throw mistake(path, 'must be a folder or a file, without ~ or *, such as "./docs".');
  return process.getBuiltinModule("node:path").resolve(folder, root);
}
