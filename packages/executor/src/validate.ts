import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Json } from "@toolsure/core";

/** One thing that is wrong with a value. */
export interface Issue {
  path: PropertyKey[];
  message: string;
}

/** Gives the value as its user will get it, with defaults filled in, or what is wrong. It may change its input. */
export type Validator = (value: Json) => Promise<{ value: unknown } | { issues: Issue[] }>;

/** A validator for Zod and every other Standard Schema. */
export function standardValidator(schema: StandardSchemaV1): Validator {
  return async (value) => {
    const result = await schema["~standard"].validate(value);
    if (!result.issues) return { value: result.value };
    const issues = result.issues.map(({ path = [], message }) => ({
      path: Array.from(path, (segment) => (typeof segment === "object" ? segment.key : segment)),
      message,
    }));
    return { issues };
  };
}

/** A test of whether a path is one of `paths`, or lies below one. */
export function withinAny(paths: PropertyKey[][]): (path: PropertyKey[]) => boolean {
  type Node = { ends: boolean; below: Map<string, Node> };
  const root: Node = { ends: false, below: new Map() };
  for (const path of paths) {
    let node = root;
    for (const key of path.map(String)) {
      const next: Node = node.below.get(key) ?? { ends: false, below: new Map() };
      node.below.set(key, next);
      node = next;
    }
    node.ends = true;
  }
  return (path) => {
    let node: Node | undefined = root;
    for (const key of path) if (!node?.ends) node = node?.below.get(String(key));
    return node?.ends ?? false;
  };
}

const MAX_ISSUES = 8;

/** Issues in a line that is short enough for a small model to act on. */
export function describeIssues(issues: Issue[]): string {
  const all = new Set(
    issues.map(({ path, message }) =>
      path.length > 0 ? `${path.map((key) => String(key).slice(0, 60)).join(".")}: ${message}` : message,
    ),
  );
  const shown = [...all].slice(0, MAX_ISSUES).map((line) => line.slice(0, 300));
  if (all.size > MAX_ISSUES) shown.push(`and ${all.size - MAX_ISSUES} more`);
  return shown.join("; ");
}
