import { afterEach, expect, test, vi } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { ConfigError, Guard, setLogger } from "./index.ts";

afterEach(() => {
  setLogger();
  vi.restoreAllMocks();
});

const runWithBrokenCallback = () =>
  agentWith([callOf("get_weather", { city: "Oslo" }), "Sunny."]).agent.run("Go", {
    onToolCall: () => Promise.reject(new Error("Broken.")),
  });

test("the agent's warnings and the guard's errors go to the logger, and not to the console", async () => {
  const printed = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  const logger = { warn: vi.fn(), error: vi.fn() };
  setLogger(logger);
  await runWithBrokenCallback();
  await new Guard({ tools: {} }, { onAudit: () => Promise.reject(new Error("Full.")) }).check("read", {});
  await vi.waitFor(() => expect(logger.error).toHaveBeenCalledWith(expect.stringContaining("Full.")));
  expect(logger.warn.mock.calls).toEqual([["toolsure: a callback failed, and the run goes on: Broken."]]);
  for (const print of printed) expect(print).not.toHaveBeenCalled();
});

test("with no argument, the console is the logger again", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  setLogger({ warn() {}, error() {} });
  setLogger();
  await runWithBrokenCallback();
  expect(warn).toHaveBeenCalledOnce();
});

test("a logger that fails does not fail the run", async () => {
  setLogger({ warn: () => Promise.reject(new Error("Down.")), error() {} });
  expect((await runWithBrokenCallback()).content).toBe("Sunny.");
});

test("what is no logger is refused", () => {
  expect(() => setLogger(console.warn)).toThrow(ConfigError);
});
