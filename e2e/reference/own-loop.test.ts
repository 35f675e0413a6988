import { BudgetExceededError, CallSignatureCounter, ConfigError, RepeatedToolCallError, UsageTracker } from "toolsure";
import { describe, expect, test } from "vitest";

function failureOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

describe("UsageTracker", () => {
  test("adds up steps, calls and tokens, with no limit by default", () => {
    const tracker = new UsageTracker();
    tracker.addStep();
    tracker.addModelOutput("x".repeat(4000));
    tracker.addToolCall("12345");
    tracker.addToolCall();
    expect([tracker.steps, tracker.toolCalls, tracker.tokens]).toEqual([1, 2, 1002]);
    expect(JSON.stringify(tracker)).toBe('{"steps":1,"toolCalls":2,"tokens":1002}');
  });

  test.each([0, 2])("refuses the call after %i, and does not count it", (limit) => {
    const tracker = new UsageTracker({ maxToolCalls: limit });
    for (let call = 0; call < limit; call++) tracker.addToolCall();
    const error = failureOf(() => tracker.addToolCall("late"));
    expect(error).toBeInstanceOf(BudgetExceededError);
    expect(error).toMatchObject({ limitKind: "tool_calls", limit, used: limit });
    expect(tracker.toJSON()).toEqual({ steps: 0, toolCalls: limit, tokens: 0 });
  });

  test.each(["addModelOutput", "addToolCall"])("%s throws once no token is left, and counts what was spent", (add) => {
    const tracker = new UsageTracker({ tokenBudget: 10 });
    tracker[add]("x".repeat(36));
    expect(failureOf(() => tracker[add]("x"))).toMatchObject({ limitKind: "tokens", limit: 10, used: 10 });
    expect(tracker.tokens).toBe(10);
  });

  test("refuses a value that is not text, and counts nothing for it", () => {
    const tracker = new UsageTracker();
    expect(() => tracker.addToolCall({ rows: 3 })).toThrow("addToolCall takes text");
    expect(() => tracker.addModelOutput()).toThrow(ConfigError);
    expect(tracker.toJSON()).toEqual({ steps: 0, toolCalls: 0, tokens: 0 });
  });

  test("refuses an option that would silently set no limit", () => {
    expect(() => new UsageTracker({ max_tool_calls: 3 })).toThrow('Did you mean "maxToolCalls"?');
    expect(() => new UsageTracker({ tokenBudget: Number.NaN })).toThrow(ConfigError);
    expect(() => new UsageTracker(3)).toThrow(ConfigError);
  });
});

describe("CallSignatureCounter", () => {
  test("warns, then throws, when a call comes again in any key order", () => {
    const counter = new CallSignatureCounter({ maxRepeats: 3 });
    expect(counter.record("route", { from: "Bern", via: { a: 1, b: 2 } })).toBeUndefined();
    expect(counter.record("route", { via: { b: 2, a: 1 }, from: "Bern" })).toMatch(/^Warning/);
    const error = failureOf(() => counter.record("route", { from: "Bern", via: { a: 1, b: 2 } }));
    expect(error).toBeInstanceOf(RepeatedToolCallError);
    expect(error).toMatchObject({ toolName: "route", count: 3 });
  });

  test("counts each tool and each value apart, across the calls between", () => {
    const counter = new CallSignatureCounter({ maxRepeats: 2 });
    counter.record("page", { number: 1 });
    counter.record("page", { number: "1" });
    counter.record("chapter", { number: 1 });
    expect(() => counter.record("page", { number: 1 })).toThrow(RepeatedToolCallError);
  });

  test("never takes a first call for a repeat", () => {
    const counter = new CallSignatureCounter({ maxRepeats: 1 });
    counter.record("ping");
    expect(failureOf(() => counter.record("ping", {}))).toMatchObject({ count: 2 });
  });

  test("lets everything pass without a limit, and refuses a bad one", () => {
    const counter = new CallSignatureCounter();
    expect([1, 2, 3].map(() => counter.record("ping"))).toEqual([undefined, undefined, undefined]);
    expect(() => new CallSignatureCounter({ maxRepeats: 0 })).toThrow(ConfigError);
  });
});
