import { mergeSettings, untilAborted } from "@toolsure/base";
import {
  AbortError,
  type AnyTool,
  ConfigError,
  type Json,
  type Message,
  type ToolCall,
  ToolNotFoundError,
  ToolsureError,
} from "@toolsure/core";
import {
  type CallExecution,
  type CallOutcome,
  type CallTraits,
  type Correction,
  type EventBody,
  endsParentRun,
  type GuardAnswer,
  isWaiting,
  NOT_RUN,
  newCallId,
  type OpenCall,
  type Preparation,
  type ReadyCall,
  type Reply,
  type RunHost,
  type RunState,
  splitContent,
} from "@toolsure/core/internal";
import { repairAndValidate, runTool } from "@toolsure/executor";
import type { Question, Reported } from "@toolsure/planner";
import type { AgentParts } from "../agent-parts.ts";
import type { StepChanges } from "../run-options.ts";
import { SUB_AGENT } from "../sub-agent-tools.ts";
import { finderName, finderOnOffer, toolsOnOffer } from "../tool-search/step-search.ts";
import { readBackName } from "../window/read-back-tool.ts";
import { type ActingAgent, actingAgent } from "./acting-agent.ts";
import { beginStep, type StepSetup, toolNamed } from "./begin-step.ts";
import { cachedCall, type Executed } from "./cached-call.ts";
import { declaredReadOnly, traitsOf } from "./call-traits.ts";
import { asCallingTool } from "./calling-tool.ts";
import { checkCall } from "./check-call.ts";
import { OutputReader } from "./read-output.ts";
import { restoreDefaults } from "./restore-defaults.ts";
import { canPause, type ParentCall, type RunScope } from "./run-scope.ts";
import type { StepTools } from "./step-tools.ts";
import { shouldStop } from "./stop-when.ts";

/** What a host knows beside the run's state, for one that takes over from it in another process. */
export interface HandOver {
  /** Which of the agent's models the run has fallen back to. */
  modelIndex?: number;
  /** The step has begun, and `prepareStep` left it these tools. */
  step?: Pick<StepChanges, "activeTools">;
}

const NOBODY_TO_ANSWER: CallOutcome = {
  content: `${NOT_RUN.skipped}: its tool is answered from outside, and this run can't pause.`,
  errorCode: "tool_failed",
};

/** Connects one run of the loop to the planner, the executor and the guard, in this process. */
export class AgentHost<Context> implements RunHost {
  readonly ancestors: readonly RunState[];
  readonly #first: AgentParts<Context>;
  readonly #scope: RunScope<Context>;
  readonly #state: RunState;
  readonly #output: OutputReader | undefined;
  readonly #reported: Reported = new Map();
  #acting: ActingAgent<Context> | undefined;
  /** The text of the reply that is being written. */
  #said = "";
  #step: StepSetup<Context> | undefined;
  #begunElsewhere: HandOver["step"];

  constructor(parts: AgentParts<Context>, scope: RunScope<Context>, state: RunState, handed: HandOver = {}) {
    this.#first = parts;
    this.#scope = scope;
    this.#state = state;
    this.ancestors = scope.parent?.ancestors ?? [];
    this.#output = scope.output && new OutputReader(scope.output, parts.fitting);
    if (handed.modelIndex) this.#agent.asker.index = handed.modelIndex;
    this.#begunElsewhere = handed.step;
  }

  get #agent(): ActingAgent<Context> {
    if (this.#acting?.handoffs !== (this.#state.handoffs?.length ?? 0)) {
      this.#acting = actingAgent(this.#first, this.#scope, this.#state);
    }
    return this.#acting;
  }

  handOver(): HandOver {
    return { modelIndex: this.#agent.asker.index, step: this.#step && { activeTools: this.#step.activeTools } };
  }

  /** The tools of the step in progress. */
  async tools(): Promise<StepTools<Context>> {
    return (await this.#currentStep()).tools;
  }

  /** The tool that would run under a name in the step in progress. */
  async toolNamed(name: string): Promise<AnyTool<Context> | undefined> {
    return toolNamed(await this.#currentStep(), name);
  }

  /** What a call hands to a sub-agent that its tool may start. */
  parentCallFor(callId: string, savedCall: OpenCall | undefined): ParentCall {
    const { sessionId, observer } = this.#scope;
    return {
      runId: this.#state.runId,
      callId,
      sessionId,
      ancestors: [...this.ancestors, this.#state],
      gates: this.#agent.gates,
      billings: this.#agent.billings,
      instructions: this.#agent.sources.instructions,
      usesSources: this.#agent.sources.areUsed,
      observer,
      checkpoint: () => this.checkpoint(),
      keepsRequests: () => this.keepsRequests(),
      savedCall,
    };
  }

  async begin(): Promise<void> {
    const { signal, storage } = this.#scope;
    try {
      await storage.begin?.();
    } catch (error) {
      if (error === signal.reason && !(error instanceof ToolsureError)) this.throwIfAborted();
      throw error;
    }
  }

  async ask(state: RunState, corrections: Correction[]): Promise<Reply> {
    this.#begunElsewhere = undefined;
    if (corrections.length === 0) this.#step = undefined;
    const { options } = this.#agent.parts;
    const step = await this.#currentStep();
    const { system = options.system, model, settings, tools, toolChoice } = step;
    const mustCall = toolChoice === "required";
    if (mustCall && tools.offered.length === 0) {
      throw new ConfigError('prepareStep() gave toolChoice "required", and the step has no tool on offer.');
    }
    const question: Question = {
      system,
      messages: await step.messages(),
      tools: tools.offered,
      toolsFor: (room: number) => toolsOnOffer(step, room, system),
      knownTools: tools.known,
      finder: finderName(tools),
      corrections,
      output: state.output,
      mustCall,
      isReadOnly: (name: string) => declaredReadOnly(tools.runnable.get(name)),
      callsRunOutside: this.#agent.parts.servesClients,
      isUnderWay: state.usage.steps > 1,
      readBack: readBackName(step),
      compactor: this.#agent.compactor,
      reported: this.#reported,
      stepsLeft: state.bounds.maxSteps - state.usage.steps,
      settings: mergeSettings(options.settings ?? {}, settings),
      signal: this.#scope.signal,
      // A proxy's client can't take a piece back, so it gets each call and each object whole, once that is valid.
      previews: this.#scope.observer.showsPieces && !this.#agent.parts.servesClients,
      onExtracted: (file) => this.#scope.observer.redaction.learnFile(file),
      emit: (event: EventBody) => {
        if (event.type === "delta") this.#said += event.text;
        if (event.type === "retry") this.#said = "";
        return this.emit(event);
      },
    };
    const reply = await this.#abortable(this.#agent.asker.ask(question, model));
    this.#said = "";
    if (reply.kind === "calls") this.#scope.observer.redaction.learn(reply.calls);
    if (reply.kind === "final" && this.#scope.parent?.usesSources) reply.sources = this.#agent.sources.ofSubAgent();
    return this.#output ? this.#abortable(this.#output.check(reply)) : reply;
  }

  interruptedReply(): string {
    return this.#said;
  }

  async prepare(call: ToolCall, judged?: Json): Promise<Preparation> {
    const step = await this.#currentStep();
    const { runnable, barred } = step.tools;
    // Straight to the guard, to be denied on the record: validation errors would teach the model a hidden tool.
    if (barred.has(call.name)) return { ready: { id: call.id, name: call.name, args: judged ?? call.args } };
    const tool = toolNamed(step, call.name);
    const options = { ...this.#agent.parts.fitting, finder: tool ? undefined : finderOnOffer(step) };
    const prepared = await this.#abortable(repairAndValidate(call, tool, [...runnable.keys()], options));
    if (!tool || !("ready" in prepared)) return prepared;
    const args = restoreDefaults(prepared.ready.args, call.args, judged);
    const traits: CallTraits = runnable.has(call.name)
      ? traitsOf(tool, args, this.#agent.gates)
      : { access: "reads", isBuiltIn: true };
    if (traits.isOutside && !canPause(this.#scope)) return { refused: NOBODY_TO_ANSWER };
    // A call that has not gone out yet has had no effect.
    const repeatable = tool.idempotent || traits.isSubAgent || traits.isOutside;
    return { ...prepared, ready: { ...prepared.ready, args, traits, repeatable } };
  }

  async check(call: ReadyCall, open: OpenCall): Promise<GuardAnswer> {
    const site = { agent: this.#agent, scope: this.#scope, step: this.#step, stepNumber: this.#state.usage.steps };
    const answer = await this.#abortable(checkCall(site, call, open));
    this.throwIfAborted();
    return answer;
  }

  async execute(call: ReadyCall, open: OpenCall): Promise<CallExecution | undefined> {
    const tool = this.#step && toolNamed(this.#step, call.name);
    if (!tool) throw new ToolNotFoundError(call.name);
    const { cache } = this.#agent.parts.options;
    const run = (): Promise<Executed> => this.#runTool(tool, call, open);
    const running = cache
      ? cachedCall(cache, { tool, args: call.args, open }, this.#scope, run)
      : run().then(({ outcome }) => outcome);
    const outcome = await this.#abortable(running);
    if (endsParentRun(outcome.error, open, [...this.ancestors, this.#state])) throw outcome.error;
    if (isWaiting(open)) return undefined;
    const { redaction } = this.#scope.observer;
    const secretsInContent = redaction.secretsIn(outcome);
    // An empty list tells that a sub-agent's answer has been searched.
    const isNoted = secretsInContent.length > 0 || (redaction.applies && open.traits?.isSubAgent);
    const cut = splitContent(outcome.content, this.#agent.parts.limits.toolResultChars);
    return { ...outcome, ...cut, ...(isNoted && { secretsInContent }) };
  }

  shouldStop(state: RunState): Promise<boolean> {
    return this.#abortable(shouldStop(this.#agent.parts, this.#scope, state));
  }

  dataOf(answer: string): Promise<{ data: unknown } | undefined> {
    return this.#output?.dataOf(answer) ?? Promise.resolve(undefined);
  }

  checkpoint(): Promise<void> {
    return Promise.resolve(this.#scope.storage.checkpoint?.());
  }

  remember(turn: Message[], index: number): Promise<void> {
    return Promise.resolve(this.#scope.storage.remember?.(turn, index));
  }

  stop(status: "done" | "paused"): Promise<void> {
    return Promise.resolve(this.#scope.storage.stop?.(status));
  }

  async fail(error: ToolsureError): Promise<ToolsureError> {
    const { observer, storage } = this.#scope;
    observer.redaction.scrub(error);
    // Work that a tool has left running stops too.
    this.abort(error);
    await storage.fail?.(error);
    observer.failed(error);
    return error;
  }

  emit(event: EventBody): Promise<void> {
    const { observer, parent } = this.#scope;
    const above = parent && { parentRunId: parent.runId, parentCallId: parent.callId };
    return observer.send({ ...event, runId: this.#state.runId, step: this.#state.usage.steps, ...above });
  }

  newCallId(): string {
    return newCallId();
  }

  abort(reason: unknown): void {
    this.#scope.abort(reason);
  }

  throwIfAborted(): void {
    if (this.#scope.signal.aborted) throw new AbortError(this.#scope.signal.reason);
  }

  keepsRequests(): boolean {
    return this.#scope.storage.keepsRequests?.() ?? true;
  }

  /** Begins the step if that is still to do, as it is for the calls of a run that has been resumed. */
  async #currentStep(): Promise<StepSetup<Context>> {
    this.#step ??= await this.#abortable(
      beginStep(this.#agent.parts, this.#scope, this.#state, this.#agent.gates, this.#begunElsewhere),
    );
    return this.#step;
  }

  async #runTool(
    tool: AnyTool<Context>,
    { id: callId, name: toolName, args }: ReadyCall,
    open: OpenCall,
  ): Promise<Executed> {
    const { signal, principal, context, observer } = this.#scope;
    const { options, limits } = this.#agent.parts;
    let unsaved: unknown;
    const parentCall: ParentCall = {
      ...this.parentCallFor(callId, SUB_AGENT in tool.execute && canPause(this.#scope) ? open : undefined),
      checkpoint: () =>
        this.checkpoint().catch((error: unknown) => {
          unsaved = error;
          throw error;
        }),
    };
    const progress = (progress: unknown): void => void this.emit({ type: "tool_progress", callId, toolName, progress });
    const given = { signal, callId, principal, context, progress, [SUB_AGENT]: parentCall };
    // A sub-agent needs no default, since each of its requests and calls has a limit of its own.
    const timeoutMs = options.toolTimeoutMs ?? (SUB_AGENT in tool.execute ? Infinity : undefined);
    const bounds = {
      timeoutMs,
      maxChars: Math.max(limits.toolResultChars, limits.keptResultChars),
      fileBytes: limits.fileBytes,
    };
    const run = (): Promise<CallOutcome> =>
      observer.around({ kind: "tool", callId }, () => runTool(tool, args, given, bounds));
    const onRun = (): void => {
      parentCall.used = true;
    };
    const calling = { principal, sources: () => this.#agent.sources.current().save(), onRun };
    const outcome = await (parentCall.usesSources ? asCallingTool(calling, run) : run());
    // The store is this run's, so its failure is more than a failed call of a sub-agent.
    if (unsaved) throw unsaved;
    // A tool that has called a sub-agent may return a model's words.
    const marked = parentCall.used && parentCall.usesSources && { subAgentSources: parentCall.sources ?? "" };
    return { outcome: { ...outcome, ...marked }, shareable: !parentCall.used };
  }

  async #abortable<T>(work: Promise<T>): Promise<T> {
    try {
      return await untilAborted(work, this.#scope.signal);
    } catch (error) {
      this.throwIfAborted();
      throw error;
    }
  }
}
