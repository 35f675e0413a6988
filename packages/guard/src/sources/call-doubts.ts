import type { Call } from "../call.ts";
import type { Action } from "../policy.ts";
import { argumentValues } from "./argument-values.ts";
import { carefulDoubts, DESTROYS } from "./careful.ts";
import type { Doubt, Evidence } from "./doubt.ts";
import { listedDoubts } from "./listed-sources.ts";

/** Why a call's `sources` and `careful` would have a person decide it. Empty if it may run unasked. */
export function doubtsAbout({ rule, snapshot, options }: Call, action: Action, evidence: Evidence): Doubt[] {
  const parameters = options.definition?.parameters;
  const values = argumentValues(snapshot?.value, parameters);
  const rest = values.map((value) => ({ ...value, isCovered: rule.sources.some(({ covers }) => covers(value.keys)) }));
  const hidesState = snapshot?.opaque.some((object) => !("toJSON" in object));
  const doubts = [
    ...(hidesState ? [{ why: "an argument is a function or a class's instance, whose values can't be read" }] : []),
    ...listedDoubts(rule.sources, values, parameters, evidence),
    ...rule.careful.flatMap((said) =>
      carefulDoubts(said === true ? (options.effect ?? "writes") : said, rest, evidence),
    ),
  ];
  // Where every call asks, a value that was approved for the session would only seem to spare the person.
  return action === "approve" || doubts.includes(DESTROYS) ? doubts.map(({ why }) => ({ why })) : doubts;
}
