import { isRecord, toJsonText } from "./json.ts";

// Errors are known by a brand and a code, so that `instanceof` agrees between installed copies of toolsure.
const BRAND = Symbol.for("toolsure.error");

/** The base of every error that toolsure throws. */
export class ToolsureError extends Error {
  /** Stable, for programs. More codes may be added. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  override name = "ToolsureError";
}

Object.defineProperty(ToolsureError, Symbol.hasInstance, {
  value(this: { code?: string; errorName?: string }, value: unknown): boolean {
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    if (!(value instanceof Error && BRAND in value && "code" in value)) return false;
    if (this === ToolsureError) return true;
    // A class that shares its parent's code is told apart by its name.
    if (Object.hasOwn(this, "errorName")) return value.code === this.code && value.name === this.errorName;
    return Object.hasOwn(this, "code") && value.code === this.code;
  },
});

/** An option, a tool or an input is wrong. */
export class ConfigError extends ToolsureError {
  static readonly code = "invalid_config";
  override name = "ConfigError";

  constructor(message: string, options?: ErrorOptions) {
    super(ConfigError.code, message, options);
  }
}

/** Words for anything that was thrown. */
export function messageOf(thrown: unknown): string {
  try {
    if (thrown instanceof Error) return String(thrown.message || thrown.name);
    return typeof thrown === "object" ? toJsonText(thrown) : String(thrown);
  } catch {
    return "an error that could not be read";
  }
}

/** Words for what was thrown, to quote inside a sentence. They may come from a file, so control characters are left out. */
export function causeInWords(thrown: unknown): string {
  // A host with several addresses fails with an error for each, and has no words of its own.
  return messageOf(thrown instanceof AggregateError ? thrown.errors[0] : thrown)
    .replace(/\p{Cc}+/gu, " ")
    .replace(/\.$/, "");
}

/** The `code` of what was thrown, such as `"ENOENT"`, or `""`. */
export function codeOf(thrown: unknown): string {
  return isRecord(thrown) && thrown.code !== undefined ? String(thrown.code) : "";
}
