import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { afterEach, expect, it, vi } from "vitest";
import { MCPToolset } from "./index.ts";

afterEach(() => vi.unstubAllEnvs());

it("gives a program its own variables, and of ours exactly those that the MCP SDK passes on", async () => {
  vi.stubEnv("SOME_API_KEY", "not for servers");
  vi.stubEnv("TERM", "() { exported by Bash; }");
  // The program ends at once, so the error holds what it printed.
  const args = ["-e", "console.error(JSON.stringify(process.env))"];
  const error = await MCPToolset.fromServer({ command: process.execPath, args, env: { USER: "ada" } }).catch((e) => e);
  expect(JSON.parse(/\{.*\}/.exec(error.message)[0])).toEqual({ ...getDefaultEnvironment(), USER: "ada" });
});
