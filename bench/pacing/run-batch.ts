/** Does `runs` runs, `atOnce` at a time. */
export async function runBatch(
  run: () => Promise<unknown>,
  { runs, atOnce }: { runs: number; atOnce: number },
): Promise<{ failed: number; totalMs: number; slowestMs: number }> {
  const start = performance.now();
  let [begun, failed, slowestMs] = [0, 0, 0];
  const work = async (): Promise<void> => {
    while (begun++ < runs) {
      const began = performance.now();
      await run().catch(() => failed++);
      slowestMs = Math.max(slowestMs, performance.now() - began);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return { failed, totalMs: performance.now() - start, slowestMs };
}
