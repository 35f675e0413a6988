// Small agents on a scripted model, which the feature programs share.
import { Guard, MockProvider, tool, UniversalAgent } from "toolsure";
import { z } from "zod";

/** A model that calls one tool with each of these arguments in turn, and then answers. */
export function scripted(name, calls) {
  return new MockProvider({ replies: [...calls.map((args) => ({ toolCalls: [{ name, args }] })), "Finished."] });
}

/** What the tools of a run returned. */
export function resultsOf({ messages }) {
  return messages.flatMap(({ role, content }) => (role === "tool" ? [content] : []));
}

/** A tool named `act`, which adds its arguments to `ran`. */
export function actTool(ran, options) {
  const execute = (args) => ran.push(args) && "Done.";
  return tool({ name: "act", description: "Acts.", parameters: z.looseObject({}), execute, ...options });
}

/** Runs a guarded agent whose model makes these calls. */
export async function act(parameters, calls, policy = { tools: { act: {} } }) {
  const [ran, audit] = [[], []];
  const guard = new Guard(policy, { onAudit: (event) => audit.push(event) });
  const agent = new UniversalAgent({ model: scripted("act", calls), tools: [actTool(ran, { parameters })], guard });
  return { ran, audit, results: resultsOf(await agent.run("Act.")) };
}

/** What a second agent's model is sent, after a first agent has had a turn. */
export async function secondTurn(openMemory) {
  const model = new MockProvider({ replies: ["Hello.", "Ada."] });
  for (const prompt of ["Hi, I am Ada.", "Who am I?"]) {
    await new UniversalAgent({ model, memory: openMemory() }).run(prompt, { sessionId: "ada" });
  }
  return model.requests[1].messages.map(({ content }) => content);
}

/** Pauses a run for approval, and resumes it. */
export async function pauseOnce(runs) {
  const ran = [];
  const guard = { tools: { act: { action: "approve" } } };
  const agent = new UniversalAgent({
    model: scripted("act", [{}]),
    tools: [actTool(ran)],
    guard,
    approve: "pause",
    runs,
  });
  const { status, runId, pending } = await agent.run("Act.");
  const ranBefore = ran.length;
  const resumed = await agent.resume(runId, { [pending[0].id]: { approved: true } });
  return { statuses: [status, resumed.status], ranBefore, ranAfter: ran.length };
}
