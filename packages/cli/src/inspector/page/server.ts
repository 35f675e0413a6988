import type { FeedLine } from "../log-entry.ts";
import type { AgentSummary, ConversationList, Thread, WaitingCall } from "../page-data.ts";

const KEY = "toolsure.key";
// The server sends a line at least every 10 seconds.
const SILENCE_MS = 30_000;
// With events, the answer begins when the run does, and so takes up none of the browser's few connections.
const POSTING = { "Content-Type": "application/json", Accept: "text/event-stream" };

const onReached: (() => unknown)[] = [];

/** A person's word on a call, or the call's result. */
export type Decision =
  { approved: boolean; remember: boolean; reason?: string } | { output: string } | { error: string };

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
export async function fetchWaiting(): Promise<WaitingCall[]> {
  return (await request("waiting")).json();
}

/** The conversations that match. */
export async function fetchConversations(
  query: Record<"search" | "status" | "limit", string>,
): Promise<ConversationList> {
  return (await request(`conversations?${new URLSearchParams(query)}`)).json();
}

/** The latest runs of a conversation, or null if they are still as in `version`. */
export async function fetchThread(address: string, limit: number, version = ""): Promise<Thread | null> {
  return (await request(`thread?${new URLSearchParams({ address, limit: String(limit), version })}`)).json();
}

/** Starts a run. It settles once the server has taken it: the run goes on there, and the feed tells the rest. */
export async function startRun(prompt: string, sessionId: string): Promise<void> {
  await (await request("stream", { body: { prompt, session_id: sessionId } })).body?.cancel();
}

/** Decides a call. It settles once the run has gone on. */
export async function decide({ runId, id }: WaitingCall, decision: Decision): Promise<void> {
  const path = `runs/${encodeURIComponent(runId)}/approvals/${encodeURIComponent(id)}`;
  await (await request(path, { body: decision })).body?.cancel();
}

/** Sends a message into a run, and says whether the run took it. */
export async function steerRun(runId: string, prompt: string): Promise<boolean> {
  try {
    return (await (await request(`runs/${encodeURIComponent(runId)}/steer`, { body: { prompt } })).json()).steered;
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return false;
    throw error;
  }
}

/** Goes on with a run that has crashed or failed. */
export async function resumeRun(runId: string): Promise<void> {
  await request(`resume/${encodeURIComponent(runId)}`, { body: {} });
}

/** Calls back once, when the server next answers. */
export function whenReached(callback: () => unknown): void {
  onReached.push(callback);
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
  for (const callback of onReached.splice(0)) callback();
  if (response.ok) return response;
  const answer: { error?: { message?: string } } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, answer.error?.message ?? `The server answered with status ${response.status}.`);
}

/** Words for a request that failed. */
export function explain(thrown: unknown): string {
  return thrown instanceof Refusal ? thrown.message : "The server can't be reached. Is toolsure serve still running?";
}
