import { distance } from "fastest-levenshtein";

/** The candidate that a mistyped name most likely meant, if any is near. For suggestions only: never act on it. */
export function closestName(name: string, candidates: Iterable<string>): string | undefined {
  const typed = name.slice(0, 200).toLowerCase();
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    const edits = distance(typed, known);
    const contained = Math.min(typed.length, known.length) >= 4 && (known.includes(typed) || typed.includes(known));
    const near = contained || edits <= Math.max(2, Math.max(typed.length, known.length) * 0.4);
    if (near && (!best || edits < best.edits)) best = { candidate, edits };
  }
  return best?.candidate;
}

/** A sentence that names the nearest candidate, with a space before it, or `""` if none is near. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const meant = closestName(name, candidates);
  return meant ? ` Did you mean "${meant}"?` : "";
}
