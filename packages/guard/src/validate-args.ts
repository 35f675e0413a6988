import type { StandardSchemaV1 } from "@standard-schema/spec";
import { Denial } from "./decision.ts";
import type { Validator } from "./policy.ts";
import { copyOf } from "./snapshot.ts";
import { type Coroutine, consult } from "./steps.ts";

const FAILURE = "argument validation failed";

/** Throws a `Denial` unless the validator accepts a copy of the arguments. */
export function* validateArgs(validator: Validator, args: unknown): Coroutine<void> {
  // Some schemas are functions too (ArkType's), so look for the schema first.
  if ("~standard" in validator) {
    const result = yield* consult("validation_failed", FAILURE, () => validator["~standard"].validate(copyOf(args)));
    const { issues } = Object(result);
    if (!issues && "value" in Object(result)) return;
    throw refusal(Array.isArray(issues) ? issues.slice(0, 5).map(describe).join("; ") : "the schema gave no result");
  }

  const answer = yield* consult("validation_failed", FAILURE, () =>
    Reflect.apply(validator, undefined, [copyOf(args)]),
  );
  if (answer === true) return;
  if (answer === false) throw new Denial("validation_failed", FAILURE);
  if (typeof answer === "string") throw refusal(answer);
  const returned = answer === undefined || answer === null ? "nothing" : `a value of type ${typeof answer}`;
  throw refusal(`the validator returned ${returned}; it must return true to allow a call`);
}

function refusal(why: string): Denial {
  return new Denial("validation_failed", `${FAILURE}: ${why}`);
}

function describe({ message, path = [] }: StandardSchemaV1.Issue): string {
  const place = Array.from(path, (part) => String(typeof part === "object" ? part.key : part)).join(".");
  return place ? `${place}: ${message}` : message;
}
