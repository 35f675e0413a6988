/** How far a model's download has come. */
export interface DownloadProgress {
  receivedBytes: number;
  totalBytes: number;
}

/** A bar on stderr that appears with its first update. Where stderr is no terminal, it prints a line now and then. */
export function progressBar(label: string): { update(progress: DownloadProgress): void; stop(): void } {
  const { stderr } = process;
  let drawnAt: number | undefined;
  return {
    update({ receivedBytes, totalBytes }) {
      const share = receivedBytes < totalBytes ? receivedBytes / totalBytes : 1;
      if (share < 1 && drawnAt && Date.now() - drawnAt < (stderr.isTTY ? 100 : 10_000)) return;
      drawnAt = Date.now();
      const bar = "█".repeat(Math.round(share * 20)).padEnd(20, "░");
      const line = `${label} ${bar} ${Math.floor(share * 100)}% of ${Math.ceil(totalBytes / 1e6)} MB`;
      // A line that wraps can't be drawn over.
      stderr.write(stderr.isTTY ? `\r${line.slice(0, stderr.columns || undefined)}` : `${line}\n`);
    },
    stop() {
      if (drawnAt && stderr.isTTY) stderr.write("\n");
    },
  };
}
