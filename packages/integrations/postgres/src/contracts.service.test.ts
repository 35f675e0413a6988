import { guardStoreContract, memoryContract, runStoreContract } from "@toolsure/testing";
import pg from "pg";
import { afterAll, describe, it } from "vitest";
import { freshSchema, url } from "../test/server.ts";
import { PostgresGuardStore, PostgresMemory, PostgresRunStore } from "./index.ts";

const pool = new pg.Pool({
  connectionString: url,
  options: "-c default_transaction_isolation=serializable -c extra_float_digits=-9 -c bytea_output=escape",
  types: { getTypeParser: () => () => "parsed the user's way" },
});
afterAll(() => pool.end());

describe.each([
  ["a URL", url],
  ["a Pool that is serializable and has parsers of its own", pool],
])("given %s", (_, connection) => {
  function inSchema(Store) {
    let schema;
    return {
      create(settings) {
        schema = freshSchema();
        return new Store(connection, { ...settings, schema });
      },
      reopen: (_, settings) => new Store(connection, { ...settings, schema }),
    };
  }

  describe.each([
    ["PostgresMemory", memoryContract(inSchema(PostgresMemory))],
    ["PostgresRunStore", runStoreContract(inSchema(PostgresRunStore))],
    ["PostgresGuardStore", guardStoreContract(inSchema(PostgresGuardStore))],
  ])("%s", (_, cases) => {
    for (const { name, run } of cases) it(name, run);
  });
});
