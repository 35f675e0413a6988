import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { parse, type ValueNode } from "@humanwhocodes/momoa";
import { isRecord, messageOf } from "@toolsure/base";
import { filePath, readTextFile } from "@toolsure/base/node";
import { ConfigError } from "@toolsure/core";
import { readServerEntry, type ServerEntry } from "./server-entry.ts";

const MAX_MIB = 16;
// Other clients' notes and settings. None of them takes a tool away, so nothing is opened by passing over them.
const IGNORED = ["description", "autoApprove", "alwaysAllow", "trust", "timeout", "gallery", "version", "dev"];

/** The enabled servers of an `mcpServers` file, in its order. */
export async function readConfig(path: string | URL): Promise<ServerEntry[]> {
  const file = path instanceof URL ? filePath("fromConfig", path) : path;
  const refusal = (problem: string, cause?: unknown): ConfigError =>
    new ConfigError(`The MCP file ${file} ${problem}`, { cause });
  const text = await readTextFile(file, MAX_MIB * 2 ** 20, refusal);
  if (text === undefined) throw refusal(`is over ${MAX_MIB} MiB.`);
  const config = parseConfig(text, file);
  const [key, other] = isRecord(config) ? ["mcpServers", "servers"].filter((name) => name in config) : [];
  if (other) throw new ConfigError(`${file} has both "mcpServers" and "servers". Keep one of them.`);
  const servers = isRecord(config) && key ? config[key] : undefined;
  if (!isRecord(servers)) {
    throw new ConfigError(`${file} must hold servers by name: { "mcpServers": { "files": { "command": … } } }.`);
  }

  const expand = expanderFor(file);
  return Object.entries(servers).flatMap(([name, entry]) => {
    if (!isRecord(entry)) return readServerEntry(entry, { file, name, expand });
    const { disabled = false, ...rest } = entry;
    if (typeof disabled !== "boolean") {
      throw new ConfigError(`${file}: server ${JSON.stringify(name)}: "disabled" must be true or false.`);
    }
    const kept = Object.entries(rest).filter(([setting]) => !IGNORED.includes(setting));
    return disabled ? [] : readServerEntry(Object.fromEntries(kept), { file, name, expand });
  });
}

function parseConfig(text: string, file: string): unknown {
  if (text.trim() === "") return undefined;
  let root: ValueNode;
  try {
    // With comments and trailing commas, as VS Code writes it.
    root = parse(text, { mode: "jsonc", allowTrailingCommas: true }).body;
  } catch (cause) {
    const place = /\((\d+:\d+)\)$/.exec(messageOf(cause))?.[1];
    throw new ConfigError(
      `${file}${place ? `:${place}` : ""}: This is not valid JSON. Look for a missing comma or brace, a quote or space of another kind, or a \\ that isn't doubled.`,
      { cause },
    );
  }
  return readValue(root, file);
}

function readValue(node: ValueNode, file: string): unknown {
  if (node.type === "Array") return node.elements.map(({ value }) => readValue(value, file));
  if (node.type !== "Object") return "value" in node ? node.value : null;
  const members = new Map<string, unknown>();
  for (const { name, value, loc } of node.members) {
    const key = name.type === "String" ? name.value : name.name;
    if (members.has(key)) {
      throw new ConfigError(
        `${file}:${loc.start.line}:${loc.start.column}: ${JSON.stringify(key)} is given twice. Keep one.`,
      );
    }
    members.set(key, readValue(value, file));
  }
  return Object.fromEntries(members);
}

function expanderFor(file: string): (text: string, refuse: (problem: string) => never) => string {
  const folder = dirname(resolve(file));
  const workspace = [".vscode", ".cursor"].includes(basename(folder)) ? dirname(folder) : folder;
  const editors = new Map([
    ["workspaceFolder", workspace],
    ["workspaceFolderBasename", basename(workspace)],
    ["userHome", homedir()],
    ["pathSeparator", sep],
    ["/", sep],
  ]);
  return (text, refuse) =>
    text.replace(/\$\{([^{}]*)\}/g, (whole, inner: string) => {
      const known = editors.get(inner);
      if (known !== undefined) return known;
      const [, name, fallback] = /^(?:env:)?(\w+)(?::-(.*))?$/s.exec(inner) ?? [];
      if (!name) return refuse(`uses ${whole}, which only an editor can fill in. Use \${NAME} for a variable.`);
      const value = Object.hasOwn(process.env, name) ? process.env[name] : undefined;
      if (fallback !== undefined) return value || fallback;
      return value ?? refuse(`uses ${whole}, and ${name} is not set. Set it, or write \${${name}:-default}.`);
    });
}
