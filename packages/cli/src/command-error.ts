import { getSystemErrorMap } from "node:util";
import { messageOf } from "@toolsure/base";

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

/** The code of anything that was thrown, if it has one. */
export function codeOf(thrown: unknown): string | undefined {
  return thrown instanceof Error && "code" in thrown && typeof thrown.code === "string" ? thrown.code : undefined;
}

/** The system's refusal to read or write something, without the name of its call. */
export function fileError(verb: "read" | "write", name: string, cause: unknown): CommandError {
  const errno = cause instanceof Error && "errno" in cause ? Number(cause.errno) : 0;
  const why = codeOf(cause) === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? messageOf(cause));
  return new CommandError(verb === "read" ? "unreadable" : "unwritable", `Could not ${verb} ${name}: ${why}.`, {
    cause,
  });
}
