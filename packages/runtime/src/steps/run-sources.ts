import type { RunState } from "@toolsure/core/internal";
import type { SessionSources } from "@toolsure/guard/gate";
import type { AgentParts } from "../agent-parts.ts";
import { ConversationReader, usesSources } from "./conversation-reader.ts";
import type { RunScope } from "./run-scope.ts";

/** Where the values of one run came from. They are read from its messages, so a run that is resumed has the same. */
export class RunSources<Context> {
  /** The `system` texts of the run's agent and of those above it. */
  readonly instructions: readonly string[];
  readonly #agents: readonly AgentParts<Context>[];
  readonly #scope: RunScope<Context>;
  readonly #state: RunState;
  #reader: ConversationReader | undefined;
  #areUsed: boolean | undefined;

  /** `agents` are those that have had the run. */
  constructor(agents: readonly AgentParts<Context>[], scope: RunScope<Context>, state: RunState) {
    this.instructions = [
      ...(scope.parent?.instructions ?? []),
      ...agents.flatMap(({ options }) => options.system || []),
    ];
    this.#agents = agents;
    this.#scope = scope;
    this.#state = state;
  }

  /** Whether a guard of this run, or of one above or below it, asks for them. */
  get areUsed(): boolean {
    this.#areUsed ??= this.#scope.parent?.usesSources || this.#agents.some(usesSources);
    return this.#areUsed;
  }

  /** Those of the run and of the runs above it, up to the step in progress. */
  current(): SessionSources {
    const { parent } = this.#scope;
    this.#reader ??= this.#readerOf(parent?.ancestors ?? []);
    this.#reader.follow(this.#state, { isSubAgent: parent !== undefined });
    return this.#reader.sources;
  }

  /** What a sub-agent has found, saved for the run above. */
  ofSubAgent(): string {
    const reader = this.#readerOf(this.#scope.parent?.ancestors ?? []);
    reader.sources.saveOnlyWhatFollows();
    reader.follow(this.#state, { isSubAgent: true });
    return reader.sources.save();
  }

  #readerOf(runs: readonly RunState[]): ConversationReader {
    const reader = new ConversationReader(
      this.#agents.flatMap(({ registry }) => [...registry]),
      this.instructions,
      (file) => this.#agents.map(({ planner }) => planner.files.textOf(file)).find(Boolean),
    );
    for (const [depth, run] of runs.entries()) reader.follow(run, { isSubAgent: depth > 0, isAbove: true });
    return reader;
  }
}
