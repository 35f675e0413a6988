import { ConfigError, closestName } from "@toolsure/core";

/** How a toolset connects, and what it makes of a server's tools. */
export interface MCPToolsetOptions {
  /** Goes before each tool's name. A function gets the server's name. */
  prefix?: string | ((server: string) => string);
  /** The tools whose results an agent may cache, by the server's names, or `true` for all. Default: none. */
  cache?: boolean | readonly string[];
  /** The tools that are safe to run again after a crash, by the server's names, or `true` for all. Default: none. */
  idempotent?: boolean | readonly string[];
  /** For each call. Default: the agent's `toolTimeoutMs`. */
  timeoutMs?: number;
  /** For starting a server and listing its tools. Default 60,000. */
  connectTimeoutMs?: number;
  /** Gives up connecting. It has no effect after that. */
  signal?: AbortSignal;
  /** Told of a tool that is left out, and why. By default that goes to `console.warn`. */
  onWarning?: (message: string) => void;
}

type Check = [must: string, fits: (value: unknown) => boolean];

const DURATION: Check = ["a number above 0", (value) => typeof value === "number" && value > 0];
const CHOICE: Check = [
  "true, false or a list of tools' names",
  (value) => typeof value === "boolean" || (Array.isArray(value) && value.every((name) => typeof name === "string")),
];
const CHECKS = new Map<string, Check>([
  ["prefix", ["text or a function", (value) => typeof value === "string" || typeof value === "function"]],
  ["cache", CHOICE],
  ["idempotent", CHOICE],
  ["timeoutMs", DURATION],
  ["connectTimeoutMs", DURATION],
  ["signal", ["an AbortSignal", (value) => value instanceof AbortSignal]],
  ["onWarning", ["a function", (value) => typeof value === "function"]],
]);

/** Throws on the first option that is unknown or of the wrong kind. */
export function checkToolsetOptions(options: MCPToolsetOptions): void {
  for (const [name, value] of Object.entries(options)) {
    const check = CHECKS.get(name);
    if (!check) {
      const known = [...CHECKS.keys()];
      const meant = closestName(name, known);
      const advice = meant ? `Did you mean "${meant}"?` : `It takes ${known.join(", ")}.`;
      throw new ConfigError(`MCPToolset has no option "${name}". ${advice}`);
    }
    if (value !== undefined && !check[1](value)) throw new ConfigError(`MCPToolset's ${name} must be ${check[0]}.`);
  }
}
