/** The state of a run that is named `<writer>-<number>`, at a revision. All are stretches of one conversation. */
export function longStateOf(runId, revision) {
  const from = (Number(runId.split("-")[1]) * 7 + revision * revision) % 40;
  const messages = Array.from({ length: 30 + revision * 9 }, (_, at) => ({
    role: "user",
    content: `Text ${from + at}. `.repeat((from + at) % 3 === 0 ? 2 : 90),
  }));
  return JSON.stringify({ messages });
}

/** Saves, overwrites, deletes and prunes runs that share pieces. `onSaved` gets each save that is acknowledged. */
export async function churn(store, writer, count, onSaved) {
  for (let n = 0; n < count; n++) {
    const runId = `${writer}-${n}`;
    for (const revision of [1, 2, 3]) {
      const status = revision === 3 && n % 3 === 1 ? "done" : "paused";
      const state = longStateOf(runId, revision);
      const saved = await store.save({ runId, status, pending: [], createdAt: 1, updatedAt: 1, revision, state });
      if (!saved) throw new Error(`Revision ${revision} of ${runId} was refused.`);
      if (n % 3 === 0) onSaved(runId, revision);
    }
    if (n % 3 === 1) await store.prune({ before: 2 });
    if (n % 3 === 2) await store.delete(runId);
  }
}
