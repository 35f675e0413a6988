import { codeOf, isRecord } from "@toolsure/base";
import { damagedFile, readSqliteFile, type SqliteQuery } from "@toolsure/base/node";

/** A message as Python's toolproxy stores it. It keeps no calls. */
export interface ToolproxyMessage {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  toolName: string | undefined;
}

const COLUMNS = ["id", "session_id", "role", "content", "tool_name", "tool_call_id"];
const FIELDS = ["role", "content", "tool_name", "tool_call_id"];

/** Whether a file begins as toolproxy's history does. Ours is an object. */
export function isJsonList(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 1024)).trimStart().startsWith("[");
}

/** The messages of toolproxy's history file. */
export function readToolproxyJson(bytes: Uint8Array, path: string): ToolproxyMessage[] {
  try {
    const entries: unknown[] = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return entries.map((entry, at) => readMessage(entry, `entry ${at + 1}`));
  } catch (error) {
    throw damagedFile(path, error);
  }
}

/** Whether toolproxy wrote a database. Undefined if the file can't be read, which the store that opens it will explain. */
export async function isToolproxyDatabase(path: string): Promise<boolean | undefined> {
  return readSqliteFile(path, hasToolproxyTables).catch((error: unknown) => {
    if (codeOf(error) === "store_unavailable") throw error;
    return undefined;
  });
}

/** The sessions of toolproxy's database, the last written last. */
export async function readToolproxyDatabase(path: string): Promise<Map<string, ToolproxyMessage[]>> {
  return readSqliteFile(path, readSessions).catch((error: unknown) => {
    throw codeOf(error) === "store_unavailable" ? error : damagedFile(path, error);
  });
}

function hasToolproxyTables(query: SqliteQuery): boolean {
  const columns = query<{ name: string }>("SELECT name FROM pragma_table_info('messages')").map(({ name }) => name);
  const ours = query("SELECT 1 FROM sqlite_master WHERE name GLOB 'toolsure_*'");
  return ours.length === 0 && COLUMNS.every((name) => columns.includes(name));
}

function readSessions(query: SqliteQuery): Map<string, ToolproxyMessage[]> {
  // As bytes, since Node cuts a text at its first NUL.
  const rows = query<{ id: number; session_id: string; bytes: Uint8Array }>(
    "SELECT id, session_id, role, CAST(content AS BLOB) AS bytes, tool_name FROM messages ORDER BY id",
  );
  const sessions = new Map<string, ToolproxyMessage[]>();
  for (const { id, session_id, bytes, ...row } of rows) {
    const messages = sessions.get(session_id) ?? [];
    messages.push(readMessage({ ...row, content: Buffer.from(bytes).toString() }, `row ${id}`));
    sessions.delete(session_id);
    sessions.set(session_id, messages);
  }
  return sessions;
}

function readMessage(entry: unknown, place: string): ToolproxyMessage {
  const refusal = (why: string): Error => new Error(`as a history of Python's toolproxy, ${place} ${why}`);
  if (!isRecord(entry)) throw refusal("is not a message");
  const { role, content, tool_name: name } = entry;
  const unknown = Object.keys(entry).find((field) => !FIELDS.includes(field));
  if (unknown !== undefined) throw refusal(`has the unknown field ${JSON.stringify(unknown)}`);
  if (role !== "system" && role !== "user" && role !== "assistant" && role !== "tool")
    throw refusal("has no known role");
  if (typeof content !== "string") throw refusal("has no text as its content");
  return { role, content, toolName: typeof name === "string" && name !== "" ? name : undefined };
}
