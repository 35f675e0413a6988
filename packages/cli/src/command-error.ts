import { getSystemErrorMap } from "node:util";
import { codeOf, messageOf } from "@toolsure/base";

/** A command could not run. The message says why, and what to do. */
export class CommandError extends Error {
  override name = "CommandError";
  /** Stable, for programs. */
  readonly code: "usage" | "unreadable" | "unwritable" | "file_exists" | "invalid_log" | "too_large" | "stuck";

  constructor(code: CommandError["code"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The system's refusal to read or write something, without the name of its call. */
export function fileError(verb: "read" | "write", name: string, cause: unknown): CommandError {
  const errno = cause instanceof Error && "errno" in cause ? Number(cause.errno) : 0;
  const why = codeOf(cause) === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? messageOf(cause));
  return new CommandError(verb === "read" ? "unreadable" : "unwritable", `Could not ${verb} ${name}: ${why}.`, {
    cause,
  });
}

/** For what `agent.chat` throws: a reader that has left, as `head` does, is no failure, and a full disk is named. */
export function unlessReaderLeft(error: unknown): undefined {
  if (codeOf(error) === "EPIPE") return undefined;
  const isWrite = error instanceof Error && "syscall" in error && error.syscall === "write";
  throw isWrite ? fileError("write", "the output", error) : error;
}
