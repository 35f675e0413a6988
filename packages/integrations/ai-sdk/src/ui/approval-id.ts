/** The id of an approval request. It names the run, since nothing else comes back from the client with its answer. */
export function approvalId(runId: string, callId: string): string {
  return `${callId}:${runId}`;
}

/** What `approvalId` was made from. A run's id may have colons, and a call's has none. */
export function readApprovalId(id: unknown): { runId: string; callId: string } | undefined {
  const [, callId, runId] = (typeof id === "string" && /^([^:]+):(.+)$/s.exec(id)) || [];
  return callId && runId ? { runId, callId } : undefined;
}
