import { expect, onTestFinished, test } from "vitest";
import { RunLog } from "./run-log.ts";

const DONE = { type: "done", content: "" };
const progress = (characters) => ({ type: "progress", callId: "c", text: "x".repeat(characters) });
const piece = (text) => ({ type: "piece", text, thinking: false });

function write(log, runId, ...entries) {
  log.open(runId, `run=${runId}`);
  for (const entry of entries) log.add(runId, entry);
}

/** A reader of the feed. It gives each line in a word or two. */
function follow(log) {
  const left = new AbortController();
  onTestFinished(() => left.abort());
  const lines = log.follow(left.signal);
  return async () => {
    const { type, runId, entry } = JSON.parse((await lines.next()).value);
    return runId ? `${runId} ${entry?.type ?? type}` : type;
  };
}

async function kept(log) {
  const next = follow(log);
  const lines = [];
  for (let line = await next(); line !== "ready"; line = await next()) lines.push(line);
  return lines.slice(1);
}

test("a reader gets what is kept, and then what comes", async () => {
  const log = new RunLog();
  write(log, "a", DONE);
  const next = follow(log);
  expect([await next(), await next(), await next()]).toEqual(["hello", "a done", "ready"]);
  const coming = next();
  write(log, "b", progress(1));
  expect(await coming).toBe("b progress");
});

test("the oldest run that has ended goes before one that waits", async () => {
  const log = new RunLog({ runs: 3 });
  write(log, "waits", { type: "paused", pending: [] });
  for (const runId of ["a", "b", "c"]) write(log, runId, DONE);
  expect(await kept(log)).toEqual(["waits paused", "b done", "c done"]);
});

test("past its bytes, the log drops even runs that go on, and ignores the rest of them", async () => {
  const log = new RunLog({ bytes: 2500 });
  for (const runId of ["a", "b", "c"]) write(log, runId, progress(1000));
  log.add("a", DONE);
  expect(await kept(log)).toEqual(["b progress", "c progress"]);
});

test("a run that fills its share says so, and still shows its end", async () => {
  const log = new RunLog({ bytesPerRun: 2500 });
  write(log, "a", ...Array.from({ length: 50 }, () => progress(1000)), DONE);
  expect(await kept(log)).toEqual(["a progress", "a progress", "a overflow", "a done"]);
});

test("pieces give way to the whole reply, and never fill a run's share", async () => {
  const log = new RunLog({ bytesPerRun: 2500 });
  write(log, "a", ...Array.from({ length: 1000 }, () => piece("word")));
  expect(await kept(log)).toContain("a piece");
  write(log, "a", { type: "reply", text: "words" }, progress(2000));
  expect(await kept(log)).toEqual(["a reply", "a progress"]);
});

test("nothing is queued for a reader that has fallen behind", async () => {
  const log = new RunLog({ runs: 2 });
  write(log, "first", progress(1), DONE);
  const next = follow(log);
  expect([await next(), await next()]).toEqual(["hello", "first progress"]);
  for (let run = 1; run <= 1000; run++) write(log, `run-${run}`, DONE);
  const rest = [await next(), await next(), await next(), await next()];
  expect(rest).toEqual(["first dropped", "ready", "run-999 done", "run-1000 done"]);
});
