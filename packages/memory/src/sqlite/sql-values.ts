/** Text as JSON, since SQLite's own text loses lone surrogates and what follows a NUL. */
export function sqlText(text: string | undefined): string {
  return JSON.stringify(text ?? null);
}

/** The condition that each of these columns holds its text, and the values to bind to it. */
export function sqlEquals(columns: Record<string, string | undefined>): { where: string; values: string[] } {
  const tests = Object.keys(columns).map((column) => `${column} = ?`);
  return { where: tests.join(" AND ") || "TRUE", values: Object.values(columns).map(sqlText) };
}

/** A value for `LIMIT`. */
export function sqlLimit(limit: number): number {
  return limit === Infinity ? -1 : limit;
}
