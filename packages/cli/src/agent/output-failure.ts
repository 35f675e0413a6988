import { codeOf, fileError } from "../command-error.ts";

/** For what `agent.chat` throws: a reader that has left, as `head` does, is no failure, and a full disk is named. */
export function unlessReaderLeft(error: unknown): undefined {
  if (codeOf(error) === "EPIPE") return undefined;
  const isWrite = error instanceof Error && "syscall" in error && error.syscall === "write";
  throw isWrite ? fileError("write", "the output", error) : error;
}
