import { Context } from "@temporalio/activity";
import { LRUCache } from "lru-cache";
import { type Frame, type Length, TRANSCRIPT, type Transcript } from "../protocol.ts";

const MAX_CHARS = 128 * 1024 * 1024;

type Known = Transcript & { chars: number };

/**
 * The conversations that this worker has seen lately. What it lacks, it asks the workflow for, by a query, since a
 * query leaves nothing in the history.
 */
export class Transcripts {
  readonly #known = new LRUCache<string, Known>({
    max: 1000,
    maxSize: MAX_CHARS,
    sizeCalculation: ({ chars }) => chars,
  });

  /** A frame's transcript, for the current activity. `given` is the whole of it, if it came with that. */
  async of({ state: { runId }, length }: Frame, given: Transcript | undefined): Promise<Transcript> {
    const { info } = Context.current();
    // Within one history a transcript only grows. A reset, or a new run with an old id, has another history.
    const key = `${info.workflowExecution?.runId} ${runId}`;
    let known: Known = (!given && this.#known.get(key)) || { messages: [], requests: [], chars: 0 };
    if (known.messages.length < length.messages || known.requests.length < length.requests) {
      const from = { messages: known.messages.length, requests: known.requests.length };
      const rest = given ?? (await ask(runId, from, length));
      known = {
        system: known.system ?? rest.system,
        messages: [...known.messages, ...rest.messages],
        requests: [...known.requests, ...rest.requests],
        chars: known.chars + JSON.stringify(rest).length,
      };
      this.#known.set(key, known);
    }
    const { system, messages, requests } = known;
    return { system, messages: messages.slice(0, length.messages), requests: requests.slice(0, length.requests) };
  }
}

async function ask(runId: string, from: Length, to: Length): Promise<Transcript> {
  const { info, client, cancellationSignal } = Context.current();
  const workflow = client.workflow.getHandle(info.workflowExecution?.workflowId ?? "", info.workflowExecution?.runId);
  const part = await client.withAbortSignal(cancellationSignal, () =>
    workflow.query<Transcript | undefined, [string, Length, Length]>(TRANSCRIPT, runId, from, to),
  );
  if (!part) throw new Error(`The sub-agent's run ${JSON.stringify(runId)} has ended.`);
  return part;
}
