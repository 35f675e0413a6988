/** The end of each queue that has work in it. */
const tails = new Map<unknown, Promise<unknown>>();

/**
 * Starts `work` when all earlier work of the same queue has ended. Frameworks start a step's calls together, and each
 * must meet the labels and the quota that the calls before it really left.
 */
export async function inOrder<T>(queue: unknown, work: () => Promise<T>): Promise<T> {
  const turn = tails.get(queue)?.then(work, work) ?? work();
  tails.set(queue, turn);
  try {
    return await turn;
  } finally {
    if (tails.get(queue) === turn) tails.delete(queue);
  }
}
