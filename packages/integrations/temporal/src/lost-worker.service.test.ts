import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Guard, UniversalAgent } from "toolsure";
import { expect, onTestFinished, test, vi } from "vitest";
import { counted, endless, id, soon } from "../test/probes.ts";
import { calls, resultsOf, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";
import { TemporalAgent } from "./index.ts";

const WORKER = fileURLToPath(new URL("../test/worker-process.ts", import.meta.url));
const UNKNOWN = expect.stringContaining("outcome is unknown");

test("100 runs finish on two workers when one is killed, and no tool that isn't idempotent runs twice", async () => {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-temporal-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [taskQueue, ledger, bundle] = [id(), join(folder, "ledger"), join(folder, "bundle.js")];
  writeFileSync(ledger, "");
  writeFileSync(bundle, cluster.workflowBundle.code);
  const startWorker = async (role: string) => {
    const args = ["--conditions=toolsure-source", WORKER, taskQueue, ledger, bundle, role];
    const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void child.kill("SIGKILL"));
    await once(child.stdout, "data");
    return child;
  };
  const lines = (): Record<string, string>[] =>
    readFileSync(ledger, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const inFlight = (name: string) => {
    const own = lines().filter((line) => line.role === "doomed" && line.name === name);
    return own.filter(({ callId }) => !own.some((line) => line.callId === callId && line.what === "ended"));
  };
  const [doomed] = await Promise.all([startWorker("doomed"), startWorker("survivor")]);

  const remote = new TemporalAgent({ client: cluster.clientWith(), taskQueue, agent: "shop" });
  const names = Array.from({ length: 100 }, (_, n) => `run-${n}`);
  const running = Promise.all(names.map((principal) => remote.run("Buy.", { principal })));
  const isBusy = () => inFlight("charge").length >= 5 && inFlight("lookup").length >= 5;
  await vi.waitUntil(isBusy, { timeout: 90_000, interval: 50 });
  doomed.kill("SIGKILL");
  await once(doomed, "exit");
  const [charges, lookups] = [inFlight("charge"), inFlight("lookup")];
  const results = await running;

  expect(Math.min(charges.length, lookups.length)).toBeGreaterThanOrEqual(5);
  expect(results.map(({ status, content }) => `${status} ${content}`)).toEqual(Array(100).fill("done Done."));
  const all = lines();
  for (const [at, run] of names.entries()) {
    const count = (name: string, what: string) =>
      all.filter((line) => line.run === run && line.name === name && line.what === what).length;
    const [reserve, charge, lookup] = resultsOf(results[at] ?? {});
    for (const [name, told] of Object.entries({ reserve, charge })) {
      expect(count(name, "began")).toBeLessThanOrEqual(1);
      expect(told).toEqual(count(name, "ended") === 1 && told === `${name} ran` ? told : UNKNOWN);
    }
    if (charges.some((line) => line.run === run)) expect(charge).toEqual(UNKNOWN);
    expect([lookup, count("lookup", "ended")]).toEqual(["lookup ran", 1]);
    if (lookups.some((line) => line.run === run)) expect(count("lookup", "began")).toBe(2);
  }
});

test("a sub-agent goes on where it was when its worker stops, and a check that is tried again spends once", async () => {
  const [pay, slow] = [counted("pay"), endless("slow")];
  const inner = new UniversalAgent({
    model: scripted(calls("pay"), calls("slow"), calls("pay"), "Paid."),
    tools: [pay, slow.tool],
  });
  const approve = vi.fn(() => Promise.resolve(true));
  approve.mockResolvedValueOnce(true).mockReturnValueOnce(new Promise(() => {}));
  const guard = new Guard(
    { tools: { agent: { maxCalls: 1 }, slow: {}, pay: { action: "approve", maxCalls: 2 } } },
    { approve },
  );
  const agent = new UniversalAgent({
    model: scripted(calls(["agent", { input: "Pay." }])),
    tools: [inner.asTool()],
    guard,
  });
  const first = await cluster.serve(agent);
  const { remote, taskQueue } = first;
  const { runId } = await remote.start("Pay.");

  await soon(() => expect(slow.signals).toHaveLength(1));
  await first.stop();
  const second = await cluster.serve(agent, { taskQueue });
  await soon(() => expect(approve).toHaveBeenCalledTimes(2));
  await second.stop();
  await cluster.serve(agent, { taskQueue });

  expect(resultsOf(await remote.resume(runId))).toEqual(["Paid."]);
  expect([slow.signals.length, pay.execute.mock.calls.length]).toEqual([1, 2]);
});
