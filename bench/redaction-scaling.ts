// Shows that ten times the secrets cost about ten times as much to redact, whatever they look like.
import { Guard } from "toolsure";

const policy = { tools: { "*": {} }, audit: { redact: ["secret"] } };
const idOf = (n: number): string => String(n).padStart(7, "0");

const KINDS: Record<string, (n: number) => string> = {
  "keys that start alike": (n) => `sk-live-${idOf(n)}`,
  "addresses that end alike": (n) => `${idOf(n)}${"x".repeat(n % 40)}@example.com`,
};

/** Each way to meet secrets gives the work to measure. Its input is made beforehand. */
const WAYS: Record<string, (secrets: string[]) => () => unknown> = {
  "in one object": (secrets) => applying(secrets.map((secret) => ({ secret, note: `Sent ${secret}.` }))),
  "in one JSON text": (secrets) => applying(JSON.stringify(secrets.map((secret) => ({ secret, again: secret })))),
  "in one log": (secrets) => applying(secrets.map((secret) => `GET /?secret=${secret} for ${secret}`).join("\n")),
  "one result at a time": (secrets) => () => {
    const redactor = new Guard(policy).redactor();
    for (const secret of secrets) redactor?.apply({ secret, note: `Sent ${secret}.` });
  },
  "one call at a time": (secrets) => () => {
    const guard = new Guard(policy);
    for (const secret of secrets) guard.checkSync("send", { secret, note: `Sent ${secret}.` });
  },
};

function applying(value: unknown): () => unknown {
  return () => new Guard(policy).redactor()?.apply(value);
}

function bestMilliseconds(work: () => unknown): number {
  const rounds = Array.from({ length: 3 }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...rounds);
}

console.log("| secrets | met | 1,000, ms of CPU | 10,000 | ratio |\n|---|---|---|---|---|");
for (const [kind, secretOf] of Object.entries(KINDS)) {
  for (const [way, workFor] of Object.entries(WAYS)) {
    const timeFor = (length: number) => bestMilliseconds(workFor(Array.from({ length }, (_, n) => secretOf(n))));
    // The larger goes first, which warms the code up for both.
    const [large, small] = [timeFor(10_000), timeFor(1000)];
    console.log(`| ${kind} | ${way} | ${small.toFixed(1)} | ${large.toFixed(1)} | ${(large / small).toFixed(1)} |`);
  }
}
