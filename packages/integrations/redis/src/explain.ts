import { causeInWords } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";
import { VERSION } from "./layout.ts";

const ADVICE: [RegExp, string][] = [
  [/^OOM/, "It is full: raise its maxmemory, or free some."],
  [/^(WRONGPASS|NOAUTH)/, "Check the user and the password."],
  [/^NOPERM.*'select'/, "Let its user run SELECT, or use database 0."],
  [/^NOPERM|ACL/, "Let its user run scripts, and read and write the keys under the prefix."],
  [/^READONLY/, "It is a replica: connect to the primary."],
  [/^MOVED/, "It is a node of a cluster: pass a cluster client."],
  [/DB index/, "Check the database's number."],
  [/client is closed/, "Call the client's connect() first."],
];

/** A client's error as ours. It is not kept as the cause, since ioredis's errors hold their command, password and all. */
export function explain(error: unknown, server: string, root: string): ToolsureError {
  if (error instanceof ToolsureError) return error;
  const said = causeInWords(error)
    // A server that doesn't know a command, such as AUTH, repeats its arguments.
    .replace(/, with args beginning.*| script: \w{40}.*/s, "")
    .replace(/\.$/, "");
  if (said.startsWith("NEWER")) {
    return new ToolsureError(
      "store_too_new",
      `The keys ${root}* in ${server} have version ${said.split(" ")[1]}, and this toolsure reads version ${VERSION}. Update toolsure, or use another prefix.`,
    );
  }
  if (/^(FOREIGN|WRONGTYPE)/.test(said)) return damaged(server, root);
  const cause = said.startsWith("LATE") ? "the command reached it after timeoutMs, and was not run" : said;
  const advice = ADVICE.find(([pattern]) => pattern.test(said))?.[1] ?? "The next call tries again.";
  return new ToolsureError("store_unavailable", `${server} is unavailable: ${cause}. ${advice}`);
}

/** The error for keys that hold what toolsure did not write. */
export function damaged(server: string, root: string): ToolsureError {
  return new ToolsureError(
    "store_damaged",
    `The keys ${root}* in ${server} are damaged, or are another program's. Use another prefix, or delete them.`,
  );
}
