import { messageOf, warn } from "@toolsure/base";
import { ConfigError, type Provider, type RequestUsage } from "@toolsure/core";
import { addRequest, checkSpending, type RunState } from "@toolsure/core/internal";
import type { Question } from "@toolsure/planner";
import { notify } from "../observe-run.ts";
import { type BilledRun, type Billing, costOf } from "./prices.ts";

const warnedOf = new WeakSet<Provider>();

/** Holds a run's requests to its budgets, prices them, and reports each one once. */
export class UsageMeter {
  readonly #billings: readonly Billing[];
  readonly #budgetedRuns: readonly RunState[];
  readonly #owner: Partial<Pick<BilledRun, "principal" | "sessionId">>;

  /** `billings` are those of the agent that asks, and then of the agents above it. `budgetedRuns` begin with the topmost. */
  constructor(
    billings: readonly Billing[],
    budgetedRuns: readonly RunState[],
    owner: Partial<Pick<BilledRun, "principal" | "sessionId">>,
  ) {
    this.#billings = billings;
    this.#budgetedRuns = budgetedRuns;
    this.#owner = owner;
  }

  /** What the planner calls before and after each request to a model. */
  hooksFor(provider: Provider): Pick<Question, "beforeRequest" | "countRequest"> {
    return {
      beforeRequest: (tokens) =>
        checkSpending(this.#budgetedRuns, { tokens, cost: this.#promptCost(provider, tokens) }),
      countRequest: (request) => this.#count(provider, request),
    };
  }

  #promptCost({ name, model }: Provider, inputTokens: number): number {
    if (this.#budgetedRuns.every(({ bounds }) => bounds.costBudget === undefined)) return 0;
    const cost = this.#costOf({ provider: name, model, inputTokens, outputTokens: 0, estimated: true });
    if (cost !== undefined) return cost;
    throw new ConfigError(`costBudget needs a price for "${name}/${model}". Add it to prices, with 0 if it is free.`);
  }

  #count(provider: Provider, counted: RequestUsage): RequestUsage {
    // A provider may answer under a dated name, for which the price of the name that was asked for holds.
    const cost = this.#costOf(counted) ?? this.#costOf({ ...counted, model: provider.model });
    if (cost === undefined && this.#billings.some(({ prices }) => prices) && !warnedOf.has(provider)) {
      warnedOf.add(provider);
      warn(`prices has nothing for "${provider.name}/${provider.model}", so a run that uses it has no usage.cost.`);
    }
    const request = cost === undefined ? counted : { ...counted, cost };
    for (const { usage } of this.#budgetedRuns) addRequest(usage, request);
    const { runId = "", metadata } = this.#budgetedRuns[0] ?? {};
    const { principal, sessionId } = this.#owner;
    for (const onUsage of new Set(this.#billings.flatMap((billing) => billing.onUsage ?? []))) {
      void notify("callback", () => onUsage({ ...request }, { runId, principal, sessionId, metadata }));
    }
    return request;
  }

  #costOf(request: RequestUsage): number | undefined {
    for (const { prices } of this.#billings) {
      try {
        const cost = prices && costOf(request, prices);
        if (cost !== undefined) return cost;
      } catch (error) {
        // The request has been made, and has to be counted all the same.
        warn(`prices failed for "${request.provider}/${request.model}": ${messageOf(error)}`);
      }
    }
    return undefined;
  }
}
