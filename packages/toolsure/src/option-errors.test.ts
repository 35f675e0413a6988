import { expect, test } from "vitest";
import {
  ConfigError,
  Guard,
  PolicyError,
  probeToolSupport,
  recordModel,
  ToolCallDenied,
  ToolsureError,
  UniversalAgent,
  withRetry,
  wrapProvider,
} from "./index.ts";

const thrownBy = async (work) => {
  try {
    await work();
  } catch (error) {
    return error;
  }
};

test.each([
  ["UniversalAgent", (slip) => new UniversalAgent({ model: "mock/m", ...slip })],
  ["a list of models", (slip) => new UniversalAgent({ model: [{ model: "mock/m", ...slip }] })],
  ["wrapProvider", (slip) => wrapProvider("mock/m", (request, next) => next(request), slip)],
  ["recordModel", (slip) => recordModel("mock/m", "unused.json", slip)],
  ["probeToolSupport", (slip) => probeToolSupport("mock/m", slip)],
])("%s refuses baseURL, which would leave the vendor's address in force", async (_, make) => {
  const error = await thrownBy(() => make({ apiKey: "sk-secret", baseURL: "http://127.0.0.1:1/v1" }));
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toMatch(/has no "baseURL". Did you mean "baseUrl"\?$/);
});

test("an error quotes a wrong number, but no other value", async () => {
  const messageFor = async (options) =>
    (await thrownBy(() => new UniversalAgent({ model: "mock/m", ...options }))).message;
  expect(await messageFor({ maxSteps: "5" })).toBe('options.maxSteps must be a whole number of 1 or more, not "5".');
  expect(await messageFor({ baseUrl: "sk-secret" })).not.toContain("sk-secret");
  expect(await messageFor({ mode: "sk-secret" })).not.toContain("sk-secret");
});

test("options that were not awaited are refused, though they have no wrong key", async () => {
  const error = await thrownBy(() => withRetry(() => 1, Promise.resolve({ maxAttempts: 1 })));
  expect(error.message).toContain("not a promise (await it)");
});

test("a PolicyError is a ConfigError with a path, and no other ConfigError is a PolicyError", async () => {
  const ofPolicy = await thrownBy(() => new Guard({ tools: { deploy: { action: "alow" } } }));
  const ofAgent = await thrownBy(() => new UniversalAgent({ model: "mock/m", maxStep: 3 }));
  expect([ofPolicy instanceof PolicyError, ofPolicy instanceof ConfigError]).toEqual([true, true]);
  expect(ofPolicy.path).toEqual(["tools", "deploy", "action"]);
  expect([ofAgent instanceof PolicyError, ofAgent instanceof ConfigError]).toEqual([false, true]);
});

test("the errors of another installed copy are told apart in the same way", () => {
  const foreign = (name, code) => Object.assign(new Error(), { name, code, [Symbol.for("toolsure.error")]: true });
  const classesOf = (error) =>
    [ToolsureError, ConfigError, PolicyError, ToolCallDenied].filter((kind) => error instanceof kind);
  expect(classesOf(foreign("PolicyError", "invalid_config"))).toEqual([ToolsureError, ConfigError, PolicyError]);
  expect(classesOf(foreign("ConfigError", "invalid_config"))).toEqual([ToolsureError, ConfigError]);
  expect(classesOf(foreign("ToolCallDenied", "tool_call_denied"))).toEqual([ToolsureError, ToolCallDenied]);
});
