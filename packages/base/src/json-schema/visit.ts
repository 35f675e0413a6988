import type { Budget } from "./budget.ts";

/** A key of an object, or an index of a list. */
export type Key = string | number;

/** One thing that is wrong with a value. For a key that is missing or unknown, the path ends in that key. */
export interface SchemaIssue {
  path: Key[];
  keyword: string;
  /** Such as "must be <= 5". It never quotes the value. */
  message: string;
}

/** What one keyword asks of a value. It reports to the visit. */
export type Check<Value = unknown> = (value: Value, visit: Visit) => void;

/** A compiled schema. */
export interface Node {
  checks: Check[];
  /** The address of the resource that it is part of. */
  base: string;
}

/** What the visits of one validation share. */
export interface Validation {
  budget: Budget;
  /** The resources that have been entered, outermost first. It is kept only for a schema with dynamic anchors. */
  scope: string[] | undefined;
  /** The visits made through a `$ref`, without and with filling. With them, references that double cost nothing more. */
  known: [Map<Node, Map<unknown, Visit>>, Map<Node, Map<unknown, Visit>>];
}

/** One schema, applied to one value. Paths start at that value. */
export class Visit {
  readonly validation: Validation;
  /** Whether missing keys are given their defaults. */
  readonly fills: boolean;
  readonly issues: SchemaIssue[] = [];
  /** The keys or items that some keyword has judged, which `unevaluatedProperties` and `unevaluatedItems` pass over. */
  readonly evaluated: Key[] = [];

  constructor(node: Node, value: unknown, validation: Validation, fills: boolean) {
    this.validation = validation;
    this.fills = fills;
    validation.budget.spend(node.checks.length + 1);
    validation.scope?.push(node.base);
    for (const check of node.checks) check(value, this);
    validation.scope?.pop();
  }

  get passes(): boolean {
    return this.issues.length === 0;
  }

  fail(keyword: string, message: string, ...path: Key[]): void {
    this.issues.push({ path, keyword, message });
  }

  /** Tries a schema that the value need not fit. Its defaults are not filled in. */
  attempt(node: Node, value: unknown): Visit {
    return new Visit(node, value, this.validation, false);
  }

  /** Holds this visit's value to a further schema. */
  apply(node: Node, value: unknown): void {
    this.include(new Visit(node, value, this.validation, this.fills));
  }

  /** Like `apply`, for the target of a reference. */
  follow(node: Node, value: unknown): void {
    const { known, scope } = this.validation;
    const byNode = known[this.fills ? 1 : 0];
    const visits = byNode.get(node) ?? new Map<unknown, Visit>();
    const visit = visits.get(value) ?? new Visit(node, value, this.validation, this.fills);
    // Under dynamic anchors, what a schema means depends on the way to it.
    if (!scope) byNode.set(node, visits.set(value, visit));
    this.include(visit);
  }

  /** Holds a member or an item to a schema. */
  descend(key: Key, node: Node, member: unknown): void {
    this.evaluated.push(key);
    for (const issue of new Visit(node, member, this.validation, this.fills).issues) {
      this.validation.budget.spend(issue.path.length + 1);
      this.issues.push({ ...issue, path: [key, ...issue.path] });
    }
  }

  /** Takes over what another visit of the same value has found. */
  include({ issues, evaluated }: Visit): void {
    this.validation.budget.spend(issues.length + evaluated.length);
    for (const issue of issues.length > 1 ? new Set(issues) : issues) this.issues.push(issue);
    for (const key of evaluated.length > 1 ? new Set(evaluated) : evaluated) this.evaluated.push(key);
  }
}
