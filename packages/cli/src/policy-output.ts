import { existsSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { codeOf } from "@toolsure/base";
import { CommandError, fileError } from "./command-error.ts";
import { textOf } from "./terminal.ts";

/** Throws unless a policy may be written to `output`. `inputs` are the files that it is made from, by what they are. */
export function checkFree(output: string, force: boolean, inputs: Record<string, readonly string[]>): void {
  if (!existsSync(output)) return;
  for (const [what, files] of Object.entries(inputs)) {
    if (files.some((file) => existsSync(file) && identityOf(file) === identityOf(output))) {
      throw new CommandError("usage", `${output} is ${what} itself. Write the policy to another file.`);
    }
  }
  if (!force) throw fileExists(output);
}

/** Throws if a draft would be too large to load. `advice` says how to make it smaller. */
export function checkSize(lines: readonly string[], maxBytes: number, advice: string): void {
  const size = Buffer.byteLength(textOf(lines));
  if (size <= maxBytes) return;
  const problem = `The draft has ${size} bytes, and a policy file may have ${maxBytes}.`;
  throw new CommandError("too_large", `${problem} ${advice}, or raise --max-bytes.`);
}

/** Writes a policy's lines. Without `force`, a file that has appeared since `checkFree` is kept too. */
export async function savePolicy(output: string, lines: readonly string[], force: boolean): Promise<void> {
  try {
    await writeFile(output, textOf(lines), { flag: force ? "w" : "wx" });
  } catch (cause) {
    throw codeOf(cause) === "EEXIST" ? fileExists(output) : fileError("write", output, cause);
  }
}

function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

function fileExists(output: string): CommandError {
  return new CommandError("file_exists", `${output} exists already. Add --force to replace it.`);
}
