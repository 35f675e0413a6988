import { messageOf } from "@toolsure/base";
import { type Message, type RunSummary, type StoredRun, type ToolMessage, textOf } from "@toolsure/core";
import {
  type EventBody,
  isNote,
  isWaiting,
  type OpenCall,
  OUTCOME_UNKNOWN,
  type RunState,
  resultOf,
} from "@toolsure/core/internal";
import { isPlaceholder, isQuestion, type Redaction, readState } from "@toolsure/runtime";
import { type EntryWriter, spent } from "../entry-writer.ts";
import type { Ending, Entry, Status } from "../log-entry.ts";
import { lastTurnIn, promptOf, type Turn } from "./turns.ts";

/** A stored run that has been read. If its state could not be, `damage` says why. */
export interface ReadRun {
  summary: RunSummary;
  status: Status;
  state?: RunState;
  turn?: Turn;
  damage?: string;
}

const LOST_PAUSE = "It was waiting, and the run store no longer has it. The waiting calls have no result.";
const FAILED = "Memory keeps that this turn failed, but not the error.";
const REFUSED = "The provider would not take this question.";

/** A stored run's status, as far as its summary tells. */
export function statusOfStored({ status, error, leaseUntil = 0 }: RunSummary): Status {
  if (status === "running") return leaseUntil < Date.now() ? "crashed" : "running";
  return status === "cancelled" || (status === "failed" && error?.code === "aborted") ? "stopped" : status;
}

/** The status of a turn that only memory has. */
export function statusOfTurn({ messages, interrupted }: Turn): Status {
  if (interrupted) return interrupted === "stopped" ? "stopped" : "failed";
  return messages.some(isPlaceholder) ? "stopped" : "done";
}

/** Reads a stored run, and lets `redaction` learn the secrets in it. */
export function readRun(stored: StoredRun, redaction: Redaction | undefined): ReadRun {
  const { state: _, ...summary } = stored;
  const status = statusOfStored(summary);
  try {
    const whole = readState(stored);
    redaction?.learn([whole.messages, whole.calls, whole.inbox]);
    const turn = lastTurnIn(whole.messages.slice(whole.turnStart));
    return { summary, status, turn, state: { ...whole, messages: turn.messages } };
  } catch (error) {
    return { summary, status, damage: messageOf(error) };
  }
}

/** The timeline of a turn that only memory has. */
export function turnEntries(writer: EntryWriter, turn: Turn): Entry[] {
  const status = statusOfTurn(turn);
  const unfinished = { text: writer.brokenText(turn.unfinished ?? "") };
  const endings: Partial<Record<Status, Ending>> = {
    stopped: { type: "stopped", why: turn.interrupted ? undefined : LOST_PAUSE, unfinished },
    failed: {
      type: "failed",
      error: { message: turn.interrupted === "refused" ? REFUSED : FAILED, causes: [] },
      unfinished,
    },
  };
  return [
    writer.start(promptOf(turn).filter(isQuestion)),
    { type: "restored", from: "memory" },
    ...stepsOf(writer, turn, { showsAnswer: status === "done" }),
    endings[status] ?? { type: "done", content: writer.text(answerIn(turn)?.content ?? "") },
  ];
}

/** The timeline of a stored run. Only memory has the `unfinished` reply of one that broke off. */
export function runEntries(writer: EntryWriter, run: ReadRun, unfinished = ""): Entry[] {
  const { status, state, turn = { messages: [] } } = run;
  const ending = endingOf(writer, run, writer.brokenText(unfinished));
  return [
    writer.start(promptOf(turn).filter(isQuestion)),
    { type: "restored", from: "run store" },
    ...stepsOf(writer, turn, { calls: state?.calls, showsAnswer: status === "done", hasCrashed: status === "crashed" }),
    ...(state?.inbox ?? []).flatMap((message) => [...entriesOfMessage(writer, message, [])]),
    ...(ending ? [ending] : []),
  ];
}

function endingOf(writer: EntryWriter, { summary, status, state, damage }: ReadRun, text: string): Ending | undefined {
  const { error, pending } = summary;
  if (!state) return { type: "failed", error: { message: damage ?? "", causes: [] } };
  const usage = state.usage && spent(state.usage);
  const message = writer.text(error?.message ?? "");
  switch (status) {
    case "running":
      return undefined;
    case "crashed":
      return { type: status, usage };
    case "paused":
      return {
        type: status,
        content: "",
        pending: pending.map(({ id, kind, expiresAt }) => ({ id, kind, expiresAt })),
        usage,
      };
    case "stopped":
      return { type: status, why: error?.code === "aborted" ? undefined : message, unfinished: { text }, usage };
    case "failed":
      return { type: status, error: { code: error?.code, message, causes: [] }, unfinished: { text }, usage };
    default: {
      const result = state.reply && resultOf(state, state.reply);
      const content = state.stopped ? "" : writer.text(result?.content ?? "");
      return {
        type: result?.status === "incomplete" ? "incomplete" : "done",
        content,
        byStopWhen: state.stopped,
        usage,
      };
    }
  }
}

function answerIn({ messages }: Turn): (Message & { role: "assistant" }) | undefined {
  const last = messages.findLast(({ role }) => role !== "user");
  return last?.role === "assistant" && !last.toolCalls ? last : undefined;
}

/** All between a turn's prompt and its ending. `calls` are those of the step in progress. */
function* stepsOf(
  writer: EntryWriter,
  turn: Turn,
  { calls = [], showsAnswer, hasCrashed }: { calls?: OpenCall[]; showsAnswer?: boolean; hasCrashed?: boolean },
): Generator<Entry> {
  const answer = showsAnswer ? answerIn(turn) : undefined;
  const asked = new Set<Message>(promptOf(turn).filter(isQuestion));
  for (const message of turn.messages.filter((each) => !asked.has(each))) {
    yield* entriesOfMessage(writer, message === answer ? { ...answer, content: "" } : message, calls);
  }
  for (const open of calls) {
    const { call, result, errorCode, decided, approval, child } = open;
    const given = approval?.at !== undefined && !approval.automatic ? { ...approval, at: approval.at } : decided;
    if (given && !result?.approval) yield writer.approval(call.id, given);
    const below = child ? stepsOf(writer, lastTurnIn(child.messages), { calls: child.calls, hasCrashed }) : [];
    for (const entry of below) yield { ...entry, under: entry.under ?? call.id };
    if (result) yield* entriesOfResult(writer, result, errorCode);
    else if (hasCrashed && open.started && !open.isOut && !isWaiting(open)) {
      const unknown = { callId: call.id, toolName: call.name, content: OUTCOME_UNKNOWN, isError: true };
      yield* entriesOfResult(writer, { role: "tool", ...unknown });
    }
  }
}

function* entriesOfMessage(writer: EntryWriter, message: Message, open: OpenCall[]): Generator<Entry> {
  const { content } = message;
  if (message.role === "user" && (message.summary || isNote(message)))
    yield { type: "note", text: writer.text(textOf(content)) };
  else if (message.role === "user") yield* asEvent(writer, { type: "steer", content, text: textOf(content) });
  if (message.role === "tool" && !isPlaceholder(message)) yield* entriesOfResult(writer, message);
  if (message.role !== "assistant") return;
  if (message.content) yield { type: "said", text: writer.text(message.content) };
  for (const citation of message.citations ?? []) yield* asEvent(writer, { type: "source", ...citation });
  for (const { id, name, args } of message.toolCalls ?? []) {
    const judged = open.find(({ call }) => call.id === id)?.judged;
    yield* asEvent(writer, { type: "tool_call", callId: id, toolName: name, args: judged ?? args });
  }
}

function* entriesOfResult(writer: EntryWriter, message: ToolMessage, knownCode?: string): Generator<Entry> {
  const { callId, toolName, approval, approvedBelow = [], denied, isError = false } = message;
  if (approval) yield writer.approval(callId, approval);
  for (const given of approvedBelow) yield { ...writer.approval(callId, given), below: true };
  const content = writer.storedContent(message);
  const output = textOf(content);
  const failure = denied ? "tool_call_denied" : isError ? "error" : undefined;
  const errorCode = knownCode ?? (output === OUTCOME_UNKNOWN ? "outcome_unknown" : failure);
  yield* asEvent(writer, { type: "tool_result", callId, toolName, content, output, isError, errorCode });
}

/** What is stored takes the way of a live event, and so is redacted and cut just as that is. */
function asEvent(writer: EntryWriter, body: EventBody): Entry[] {
  const entry = writer.event({ ...body, runId: "", step: 0 });
  return entry ? [entry] : [];
}
