import type { AnyTool, RunSummary } from "@toolsure/core";
import { type Redaction, readState, redactorOf } from "@toolsure/runtime";
import type { ChatSession, Served } from "./handler-options.ts";

/** The tools of some open runs of a chat, and a redaction that knows those runs' secrets, if a policy names any. */
export async function redactionFor<Context>(
  { parts: { archive, gate, registry }, options }: Served<Context>,
  session: ChatSession,
  runs: readonly RunSummary[],
): Promise<{ tools: AnyTool<never>[]; redaction: Redaction | undefined }> {
  const tools: AnyTool<never>[] = [...registry];
  if (!options.runOptions && !redactorOf({ guard: gate.guard, registry })) return { tools, redaction: undefined };
  const stored = (await Promise.all(runs.map(({ runId }) => archive.load(runId)))).flatMap((run) => run ?? []);
  // An extra tool may be a sub-agent, with a policy of its own.
  if (stored.some((run) => readState(run).needs?.extraTools)) {
    tools.push(...((await options.runOptions?.({ ...session, request: undefined }))?.extraTools ?? []));
  }
  const redaction = redactorOf({ guard: gate.guard, registry: tools });
  for (const run of stored) redaction?.learnStored(run);
  return { tools, redaction };
}
