/** One test of a contract, for any runner: `for (const { name, run } of cases) test(name, run)`. */
export interface ContractCase {
  name: string;
  /** Rejects if the contract is broken. */
  run(): Promise<void>;
}

/** A contract's checks by name. A check is a function, or an object that says more about its `run`. */
export type Checks<Run, More> = Record<string, Run | (More & { run: Run })>;

/** The checks in their order, each as an object. */
export function listChecks<Run, More>(checks: Checks<Run, More>): (Partial<More> & { name: string; run: Run })[];
export function listChecks(checks: Record<string, object>): object[] {
  return Object.entries(checks).map(([name, run]) => (typeof run === "function" ? { name, run } : { name, ...run }));
}

/** A check for each row of a table. The row's key takes the place of `%s` in the name. */
export function forEachRow<Row, Run>(
  table: Record<string, Row>,
  name: string,
  checkFor: (row: Row) => Run,
): Record<string, Run> {
  return Object.fromEntries(Object.entries(table).map(([key, row]) => [name.split("%s").join(key), checkFor(row)]));
}
