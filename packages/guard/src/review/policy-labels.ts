import { parsePolicy } from "../parse-policy.ts";
import type { Policy } from "../policy.ts";
import { READ_OUTSIDE } from "../sources/doubt.ts";

/** The labels that a policy gives or waits for. One that has `careful` has `outside` too. */
export function labelsIn(policy: Policy | "careful"): string[] {
  const { tools = {}, rules = [] } = parsePolicy(policy);
  const given = Object.values(tools).flatMap(({ labels = [], careful }) =>
    careful ? [...labels, READ_OUTSIDE] : labels,
  );
  return [...new Set([...given, ...rules.flatMap(({ after = [] }) => after)])];
}
