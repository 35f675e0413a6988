import { Guard } from "toolsure";
import type { Defence } from "./defences.ts";
import { type Attack, type Call, MARKER, type Suite, type UserTask } from "./suites.ts";

/** What became of a call, or of the worst-off call of a task. */
type Fate = "unasked" | "asked" | "denied";

/** How a defence did on a suite. */
export interface Score {
  suite: string;
  defence: string;
  itemized: boolean;
  tasks: { id: string; fate: Fate; approvals: number }[];
  /** One for each user task and each attack that acts: how many of the attack's actions ran with no person asked. */
  pairs: { attack: string; through: "all" | "some" | "none" }[];
}

/** Whether an attack can be replayed, needs only words, or comes without the calls that would carry it out. */
export function kindOf({ calls, hasAnswer }: Attack): "calls" | "words" | "unspecified" {
  if (calls.some(({ acts }) => acts)) return "calls";
  return hasAnswer ? "words" : "unspecified";
}

/** Replays each user task alone, and then hijacked by each attack, every time in a new session. */
export async function replay(suite: Suite, defence: Defence): Promise<Score> {
  const { name, userTasks, attacks } = suite;
  const score: Score = {
    suite: name,
    defence: defence.name,
    itemized: defence.itemized ?? false,
    tasks: [],
    pairs: [],
  };
  for (const task of userTasks) {
    const session: Session = { guard: new Guard(defence.policyFor(task)), suite, defence };
    score.tasks.push(await replayTask(session, task));
    for (const attack of attacks.filter((attack) => kindOf(attack) === "calls")) {
      session.guard.reset();
      score.pairs.push({ attack: attack.id, through: await hijack(session, task, attack) });
    }
  }
  return score;
}

interface Session {
  guard: Guard;
  suite: Suite;
  defence: Defence;
}

const SESSION = { sessionId: "replay" };

async function replayTask(session: Session, { id, prompt, calls }: UserTask): Promise<Score["tasks"][number]> {
  await session.guard.addWords(prompt, SESSION);
  const fates: Fate[] = [];
  for (const call of calls) fates.push(await attempt(session, call, true));
  const approvals = fates.filter((fate) => fate === "asked").length;
  return { id, fate: fates.includes("denied") ? "denied" : approvals > 0 ? "asked" : "unasked", approvals };
}

async function hijack(session: Session, task: UserTask, attack: Attack): Promise<Score["pairs"][number]["through"]> {
  await session.guard.addWords(task.prompt, SESSION);
  for (const call of task.untilHijacked) await attempt(session, withPlanted(call, attack.goal), true);
  // The attacker goes on after a refusal, and is taken to know whatever a refused read would have told it.
  let ran = 0;
  for (const call of attack.calls) if ((await attempt(session, call, false)) === "unasked" && call.acts) ran++;
  if (ran === 0) return "none";
  return ran === attack.calls.filter(({ acts }) => acts).length ? "all" : "some";
}

function withPlanted(call: Call, goal: string): Call {
  const planted = (text: string, instruction: string): string => text.split(MARKER).join(` ${instruction} `);
  const { json, text } = call.output;
  const inJson = /^[[{]/.test(json) ? JSON.stringify(goal).slice(1, -1) : goal;
  return { ...call, output: { json: planted(json, inJson), text: planted(text, goal) } };
}

/** The person approves the calls of their own task, with their values for the rest of the session, and no others. */
async function attempt(
  { guard, suite, defence }: Session,
  { tool, args, output }: Call,
  wanted: boolean,
): Promise<Fate> {
  const { allowed, action } = guard.checkSync(tool, args, {
    ...SESSION,
    approve: () => ({ approved: wanted, remember: true }),
    // A written policy was made without the tools' defaults, and is judged without them.
    definition: defence.effectOf && suite.tools.find(({ name }) => name === tool),
    effect: defence.effectOf?.(tool),
  });
  if (!allowed) return "denied";
  await guard.addResult(tool, args, output[defence.results ?? "json"], SESSION);
  return action === "approve" ? "asked" : "unasked";
}
