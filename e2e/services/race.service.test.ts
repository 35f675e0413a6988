import { fork } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";

describe.each(["postgres", "redis"])("four processes that race 2,000 calls on a new %s store", (kind) => {
  test.each([
    [{ maxCalls: 100 }, { allowed: 100, max_calls: 1900 }],
    [{ maxCallsPerMinute: 100 }, { allowed: 100, rate_limited: 1900 }],
    [
      { action: "approve", limits: [{ per: "principal", window: "1d", sum: "amount", max: 7 }] },
      { approved: 100, limit_reached: 1900 },
    ],
  ])("let exactly 100 through under %j", async (rule, expected) => {
    const args = [kind, `race_${crypto.randomUUID().slice(0, 8)}`, JSON.stringify(rule)];
    const racers = Array.from({ length: 4 }, () =>
      fork(new URL("test/racer.ts", import.meta.url), args, { execArgv: ["--conditions=toolsure-source"] }),
    );
    for (const racer of racers) onTestFinished(() => void racer.kill());
    await Promise.all(racers.map((racer) => once(racer, "message")));
    const answers = racers.map((racer) => once(racer, "message"));
    for (const racer of racers) racer.send("go");

    const counts = {};
    for (const code of (await Promise.all(answers)).flat(2)) if (code) counts[code] = (counts[code] ?? 0) + 1;
    expect(counts).toEqual(expected);
  });
});
