import { inspect } from "node:util";
import { ConfigError } from "@toolsure/core";
import pg from "pg";
import { describe, expect, it } from "vitest";
import { migratePostgres, PostgresGuardStore, PostgresMemory, PostgresRunStore } from "./index.ts";

// Nothing here connects.
const URL = "postgres://app@127.0.0.1:1/app";

describe.each([
  ["PostgresMemory", async (...args) => new PostgresMemory(...args)],
  ["PostgresRunStore", async (...args) => new PostgresRunStore(...args)],
  ["PostgresGuardStore", async (...args) => new PostgresGuardStore(...args)],
  ["migratePostgres", migratePostgres],
])("%s", (name, make) => {
  it.each([
    [undefined, {}, /takes a postgres:\/\/ URL or a Pool/],
    [{ connectionString: URL }, {}, /takes a postgres:\/\/ URL or a Pool/],
    [new pg.Client(URL), {}, /single Client.*Give a Pool/],
    ["", {}, /must look like postgres:/],
    ["mysql://app:sesame@127.0.0.1:1/app", {}, /must look like postgres:/],
    ["postgres://app:12/sesame@127.0.0.1:1/app", {}, /encodeURIComponent/],
    ["postgres://app:open#sesame@127.0.0.1:1/app", {}, /encodeURIComponent/],
    ["postgres://app:open?sesame@127.0.0.1:1/app", {}, /encodeURIComponent/],
    ["postgres://app:sesame@127.0.0.1:port/app", {}, /can't be read/],
    [URL, { shema: "a" }, /Did you mean "schema"/],
    [URL, { schema: "" }, /schema must be/],
    [URL, { schema: "é".repeat(32) }, /schema must be/],
    [URL, { schema: "a\0" }, /schema must be/],
    [URL, { schema: "$user" }, /schema must be/],
    [URL, { timeoutMs: "5; SELECT 1" }, /timeoutMs must be/],
    [URL, { timeoutMs: 0 }, /timeoutMs must be/],
  ])("refuses bad settings (%#), and never quotes the password", async (connection, options, words) => {
    const error = await make(connection, options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConfigError);
    expect(error.message).toMatch(words);
    expect(error.message).toContain(name);
    expect(inspect(error)).not.toContain("sesame");
  });
});

it.each([
  "postgresql://app:a%2Fb@127.0.0.1:1/app\r\n",
  "postgres://127.0.0.1:1/app?user=app@example",
  "postgres://app@/app?host=/no/such/folder",
  new globalThis.URL(URL),
])("takes the URL %j", (url) => {
  expect(() => new PostgresRunStore(url)).not.toThrow();
});

it("checks the options that only one store has", async () => {
  expect(() => new PostgresGuardStore(URL, { holdMs: 0.5 })).toThrow(/holdMs must be/);
  expect(() => new PostgresMemory(URL, { maxMessages: 0 })).toThrow(/maxMessages must be/);
  await expect(new PostgresMemory(URL).prune({})).rejects.toThrow(/before is required. It must be a time/);
});
