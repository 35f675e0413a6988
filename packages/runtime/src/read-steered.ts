import { toJson } from "@toolsure/base";
import { ConfigError, type Content, type ContentPart } from "@toolsure/core";
import { checkFiles, DEFAULT_LIMITS, isContentPart, type SteeredMessage } from "@toolsure/core/internal";
import { withCallersSources } from "./steps/calling-tool.ts";

/** What `steer` takes: the text or the parts of one message of the user. */
export type SteerInput = string | readonly ContentPart[];

/** Checks and copies the input of `steer`. */
export function readSteered(input: SteerInput, fileBytes: number = DEFAULT_LIMITS.fileBytes): SteeredMessage {
  const content: unknown = typeof input === "string" ? input : toJson(input);
  if (!isContent(content)) {
    throw new ConfigError(
      'steer takes what the user says: a string, or a list of content parts such as { type: "text", text }. It takes no messages.',
    );
  }
  if (isBlank(content)) throw new ConfigError("steer was given an empty message.");
  checkFiles([{ role: "user", content }], fileBytes);
  // As with the input of a run that a tool starts, a model may have written it.
  const [read] = withCallersSources([{ role: "user", content }], undefined, () => true);
  return { role: "user", content, steered: read?.sources === undefined ? "user" : "tool" };
}

function isContent(value: unknown): value is Content {
  return typeof value === "string" || (Array.isArray(value) && value.every(isContentPart));
}

function isBlank(content: Content): boolean {
  if (typeof content === "string") return content.trim() === "";
  return content.every((part) => part.type === "text" && isBlank(part.text));
}
