import type { FilePart, ModelSettings, RequestUsage, ToolSpec } from "@toolsure/core";
import type { EventBody } from "@toolsure/core/internal";
import type { Prompt } from "./render-request.ts";
import type { Compactor } from "./window/compaction.ts";
import type { Reported } from "./window/report-left-out.ts";

/** One question to a model. */
export interface Question extends Prompt {
  /** Every tool that exists. A call to one that is not on offer is still read as a call, so that it can be refused. */
  knownTools: readonly ToolSpec[];
  /** The tools to offer in a prompt of `room` tokens, where that may be a part of `tools`. `room` is infinite if unknown. */
  toolsFor?: (room: number) => Promise<readonly ToolSpec[]>;
  /** The name of the tool that finds more tools, should `toolsFor` offer it. */
  finder?: string;
  /** The user's word on whether a tool changes nothing. */
  isReadOnly?: (name: string) => boolean | undefined;
  /** Another program runs the calls, and the conversation is its own account of them. */
  callsRunOutside?: boolean;
  /** The run has had a reply, so its input is stored, and may be left out like any other message. */
  isUnderWay?: boolean;
  /** The name of the tool that reads back what a request leaves out. It is offered once one does. */
  readBack?: string;
  compactor?: Compactor;
  /** What the run's `left_out` events have said so far. Without it there are none. */
  reported?: Reported;
  /** How many steps the run may take after this one. */
  stepsLeft?: number;
  settings: ModelSettings;
  signal: AbortSignal;
  /** Whether to emit `tool_call_delta` and `partial_output`, which take work to make. */
  previews?: boolean;
  emit(event: EventBody): Promise<void>;
  /** Is asked as a reply's text comes. Once it says so, the request is ended, and the text so far is the reply. */
  hasEnough?: () => boolean;
  /** Gets each text file that the model is given in place of a PDF. */
  onExtracted?: (file: FilePart) => void;
  /** Gets a request's rough size in tokens, and throws to stop it from being sent. */
  beforeRequest?: (promptTokens: number) => void;
  /** Is told of each request that the provider may charge for, once, when it ends. Gives its usage with the cost. */
  countRequest?: (usage: RequestUsage) => RequestUsage;
  /** Is given each request to start, as one question can take several. */
  around?: <T>(request: () => Promise<T>) => Promise<T>;
}
