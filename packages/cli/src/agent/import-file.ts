import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isModuleNamespaceObject } from "node:util/types";
import { messageOf } from "@toolsure/base";
import { CommandError, fileError } from "../command-error.ts";

/** Whether a name is that of a TypeScript or JavaScript file. */
export function isScript(name: string): boolean {
  return /\.[cm]?[jt]s$/.test(name);
}

/** Runs a user's TypeScript or JavaScript file, and gives its exports. `advice` is for any other kind of name. */
export async function importFile(file: string, advice: string): Promise<Record<string, unknown>> {
  if (!isScript(file)) {
    throw new CommandError("usage", `${JSON.stringify(file)} is not a TypeScript or JavaScript file. ${advice}`);
  }
  await readFile(file).catch((cause: unknown) => {
    throw fileError("read", file, cause);
  });
  const path = resolve(file);
  const { createJiti } = await import("jiti");
  // A file outside any project, as under npx, gets this command's copy.
  const hasOwnCopy = createJiti(path).esmResolve("toolsure", { try: true }) !== undefined;
  const virtualModules = hasOwnCopy ? {} : { toolsure: await import("toolsure") };
  try {
    const jiti = createJiti(path, { virtualModules, fsCache: false, interopDefault: false });
    const exported = await jiti.import<Record<string, unknown>>(path);
    // A CommonJS file that jiti ran itself gives `module.exports` bare.
    return exported?.__esModule || isModuleNamespaceObject(exported) ? exported : { default: exported };
  } catch (cause) {
    const why = messageOf(cause).replace(/\s+/g, " ").trim();
    throw new CommandError("unreadable", `Could not load ${file}${lineOf(cause, path)}: ${why}`, { cause });
  }
}

/** Where in the file an error was thrown. A syntax error has no such frame, and says so itself. */
function lineOf(thrown: unknown, path: string): string {
  const frames = thrown instanceof Error ? (thrown.stack?.match(/^ +at .*/gm) ?? []) : [];
  const frame = frames.find((text) => [path, pathToFileURL(path)].some((name) => text.includes(`${name}:`)));
  const line = frame && /:(\d+):\d+\)?$/.exec(frame)?.[1];
  return line ? `, line ${line}` : "";
}
