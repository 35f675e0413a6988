import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { Policy } from "@toolsure/guard";
import { CommandError, fileError } from "./command-error.ts";

const MAX_BYTES = 2 ** 20;

/** The option of each command that reads or writes a policy file. */
export function maxBytesOption(): Option<"--max-bytes <n>", undefined, number, number> {
  return new Option("--max-bytes <n>", "the largest policy file: loadPolicy's maxBytes")
    .argParser((text) => {
      if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
      return Number(text);
    })
    .default(MAX_BYTES);
}

/** Loads a policy file, or gives the policy that the word `careful` stands for. A mistake in it is a `PolicyError`, and a file that can't be opened is a `CommandError`. */
export async function readPolicy(file: string, maxBytes: number = MAX_BYTES): Promise<Policy> {
  if (file === "-") throw new CommandError("usage", "A policy must be a file, since its paths start at its folder.");
  if (file === "careful") return (await import("@toolsure/guard/review")).carefulPolicy();
  const { loadPolicy } = await import("@toolsure/guard");
  try {
    return await loadPolicy(file, { maxBytes });
  } catch (error) {
    const cause = error instanceof Error ? error.cause : undefined;
    throw cause instanceof Error && "syscall" in cause ? fileError("read", file, cause) : error;
  }
}
