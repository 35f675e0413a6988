/** Text as JSON, since SQLite's own text loses lone surrogates and what follows a NUL. */
export function sqlText(text: string | null | undefined): string {
  return JSON.stringify(text ?? null);
}

/** The condition that each column holds its text, and the values to bind to it. `undefined` stands for any text. */
export function sqlEquals(columns: Record<string, string | null | undefined>): { where: string; values: string[] } {
  const given = Object.entries(columns).filter(([, text]) => text !== undefined);
  const tests = given.map(([column]) => `${column} = ?`);
  return { where: tests.join(" AND ") || "TRUE", values: given.map(([, text]) => sqlText(text)) };
}

/** A value for `LIMIT`. */
export function sqlLimit(limit: number): number {
  return limit === Infinity ? -1 : limit;
}
