// One contender's process for one figure: it warms up, does the measured runs, and prints what they cost and gave.
import { readFileSync, writeFileSync } from "node:fs";
import { allowOnly } from "./only-the-mock.mjs";

const { contender, baseUrl, system, resultText, maxSteps, streamed, atOnce, warmUp, measured, profile } = JSON.parse(
  readFileSync(0, "utf8"),
);
allowOnly(baseUrl);

// Without a warm-up, loading is part of what is measured.
let stopProfile = profile && warmUp.length === 0 ? await startProfile() : undefined;

const [{ defineTools }, { createContender }] = await Promise.all([import("./tools.mjs"), import(contender)]);
const calls = [];
const agent = createContender({ baseUrl, system, maxSteps, tools: defineTools(calls, resultText) });

const replies = [];
for (const prompt of warmUp) replies.push(await ask(prompt));

if (profile) stopProfile ??= await startProfile();
const cpuBefore = process.cpuUsage();
const began = performance.now();
if (atOnce) replies.push(...(await Promise.all(measured.map(ask))));
else for (const prompt of measured) replies.push(await ask(prompt));
const ended = performance.now();
const { user, system: kernel } = process.cpuUsage(cpuBefore);
const cost = {
  cpuMs: (user + kernel) / 1000,
  wallMs: ended - began,
  sinceStartMs: ended,
  peakMiB: process.resourceUsage().maxRSS / 1024,
};
await stopProfile?.();

// Idle connections and a library's timers would keep the process alive.
process.stdout.write(JSON.stringify({ cost, replies, calls }), () => process.exit(0));

async function ask(prompt) {
  if (!streamed) return { answer: await agent.run(prompt) };
  let answer = "";
  let deltas = 0;
  await agent.stream(prompt, (text) => {
    answer += text;
    deltas++;
  });
  return { answer, deltas };
}

async function startProfile() {
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.setSamplingInterval", { interval: 200 });
  await session.post("Profiler.start");
  return async () => writeFileSync(profile, JSON.stringify((await session.post("Profiler.stop")).profile));
}
