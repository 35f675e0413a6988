// A label is a mark, such as "untrusted", that a call leaves on its session. A policy can restrict later calls by it.
import type { Message } from "./messages.ts";

/** Every label that any of these has. */
export function labelsOf(holders: readonly { labels?: readonly string[] }[]): string[] {
  return [...new Set(holders.flatMap(({ labels = [] }) => labels))].sort();
}

/** Adds labels to each of these runs. */
export function earnLabels(runs: readonly { labels?: string[] }[], labels: readonly string[] = []): void {
  if (labels.length > 0) for (const run of runs) run.labels = labelsOf([run, { labels }]);
}

/** A message that carries all the labels so far, so that they outlive the trimming of those that earned them. */
export function labelled<Kind extends Message>(message: Kind, { labels }: { labels?: readonly string[] }): Kind {
  return labels?.length ? { ...message, labels: labelsOf([message, { labels }]) } : message;
}
