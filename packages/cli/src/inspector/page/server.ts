import type { Json } from "@toolsure/core";
import type { AgentSummary, FeedLine } from "../log-entry.ts";

const KEY = "toolsure.key";
// The server sends a line at least every 10 seconds.
const SILENCE_MS = 30_000;
// With events, the answer begins when the run does, and so takes up none of the browser's few connections.
const POSTING = { "Content-Type": "application/json", Accept: "text/event-stream" };

/** A call that waits for a person, as the router lists it. */
export interface Approval {
  id: string;
  run_id: string;
  tool: string;
  args: Json;
  reason?: string;
  unsourced?: string[];
  expires_at?: string;
  session_id?: string;
}

/** The server answered with an error. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Keeps the key for this tab. It travels only in a header. */
export function useKey(key: string): void {
  sessionStorage.setItem(KEY, key);
}

/** Whether a key has been given in this tab. */
export function hasKey(): boolean {
  return sessionStorage.getItem(KEY) !== null;
}

/** The agent's model and tools. */
export async function fetchAgent(): Promise<AgentSummary> {
  return (await request("agent")).json();
}

/** The calls that wait, from the agent's run store. */
export async function fetchApprovals(): Promise<Approval[]> {
  return (await (await request("approvals?limit=1000")).json()).approvals;
}

/** Starts a run. It settles once the server has taken it: the run goes on there, and the feed tells the rest. */
export async function startRun(prompt: string, sessionId: string): Promise<void> {
  await (await request("stream", { body: { prompt, session_id: sessionId } })).body?.cancel();
}

/** Decides a call. It settles once the run has gone on. */
export async function decide(
  { run_id, id }: Approval,
  decision: { approved: boolean; remember: boolean; reason: string },
): Promise<void> {
  const path = `runs/${encodeURIComponent(run_id)}/approvals/${encodeURIComponent(id)}`;
  await (await request(path, { body: { ...decision, reason: decision.reason || undefined } })).body?.cancel();
}

/** Ends a run for good. */
export async function cancelRun(runId: string): Promise<void> {
  await request(`stop/${encodeURIComponent(runId)}`, { body: {} });
}

/** Reads the feed until the connection ends, or has been silent for too long. */
export async function readFeed(onLines: (lines: FeedLine[]) => void): Promise<void> {
  const giveUp = new AbortController();
  const wait = (): number => window.setTimeout(() => giveUp.abort(), SILENCE_MS);
  let timer = wait();
  try {
    const { body } = await request("feed", { signal: giveUp.signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(timer);
      timer = wait();
      const lines = read.value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      onLines(lines.map((line) => JSON.parse(line)));
    }
  } finally {
    clearTimeout(timer);
    giveUp.abort();
  }
}

async function request(
  path: string,
  { body, signal }: { body?: object; signal?: AbortSignal } = {},
): Promise<Response> {
  const key = sessionStorage.getItem(KEY);
  const response = await fetch(`inspector/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { ...(key && { "X-API-Key": key }), ...(body && POSTING) },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal,
  });
  if (response.ok) return response;
  const answer: { error?: { message?: string } } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, answer.error?.message ?? `The server answered with status ${response.status}.`);
}

/** Words for a request that failed. */
export function explain(thrown: unknown): string {
  return thrown instanceof Refusal ? thrown.message : "The server can't be reached. Is toolsure serve still running?";
}
