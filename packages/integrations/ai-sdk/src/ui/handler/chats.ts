import { createHash, randomUUID } from "node:crypto";
import { sleep } from "@toolsure/base";
import { type Content, RunConflictError, type RunSummary, textOf } from "@toolsure/core";
import { approvalsIn, approvalsOf } from "@toolsure/core/internal";
import { markChatInput, type ResumeOptions, readState } from "@toolsure/runtime";
import { isToolUIPart, type UIMessageChunk } from "ai";
import { type ChatState, lastBrowserRequest, type Part } from "../protocol.ts";
import { type Answers, type ChatDecision, readAnswers, readApproval, SpentAnswerError } from "../read-answers.ts";
import type { ChatBody } from "../read-chat-body.ts";
import { readQuestion } from "../read-question.ts";
import { callsOf, replyIdOf, type Turn } from "../read-turns.ts";
import { ChatReader, type ChatView } from "./chat-reader.ts";
import { mayDecide } from "./decide-calls.ts";
import type { ChatRun, ChatSession, Served } from "./handler-options.ts";
import { keyOf, LiveReplies } from "./live-replies.ts";
import type { LiveReply } from "./live-reply.ts";
import { Refusal } from "./refusal.ts";
import { chunksOf } from "./replay-message.ts";
import { stopElsewhere } from "./stop-requests.ts";

type Chunks = AsyncIterable<UIMessageChunk>;

/** Proxies close a request that has been quiet for half a minute or more. */
const WATCH_MS = 25_000;
/** How long a page may take from loading a chat to asking for the reply that was running then. */
const RECONNECT_MS = 30_000;
/** The pause between two tries for a run that another process has. */
const RETAKE_MS = 200;

/** What can be done to a chat. The routes have checked who asks. */
export class Chats<Context> {
  readonly #served: Served<Context>;
  readonly #replies: LiveReplies<Context>;
  readonly #reader: ChatReader<Context>;
  /** By chat: the reply that was missing from its history a moment ago, since it was running. */
  readonly #missed = new Map<string, { messageId: string }>();

  constructor(served: Served<Context>) {
    this.#served = served;
    this.#replies = new LiveReplies(served);
    this.#reader = new ChatReader(served, this.#replies);
  }

  /** The chat as it is or, with `after`, once it has another version. Undefined if it has not changed for a while. */
  async load(session: ChatSession, after: string | null, signal: AbortSignal): Promise<ChatState | undefined> {
    if (after !== null) {
      const timeout = new AbortController();
      const timer = setTimeout(() => timeout.abort(), WATCH_MS);
      const changing = this.#reader.changeFrom(session, after, AbortSignal.any([signal, timeout.signal]));
      if (!(await changing.finally(() => clearTimeout(timer)))) return undefined;
    }
    const view = await this.#reader.read(session);
    const [messageId] = view.running;
    if (messageId) {
      const [key, missed] = [keyOf(session), { messageId }];
      this.#missed.set(key, missed);
      setTimeout(() => this.#missed.get(key) === missed && this.#missed.delete(key), RECONNECT_MS).unref();
    }
    const { messages } = await this.#reader.show(session, view);
    return { messages, running: messageId !== undefined, open: view.isOpen, version: view.version };
  }

  /** The reply that is running, from its start, or else one that waits for the browser. */
  async reconnect(session: ChatSession, signal: AbortSignal): Promise<Chunks | undefined> {
    const missed = this.#missed.get(keyOf(session));
    this.#missed.delete(keyOf(session));
    const [live] = this.#replies.of(session);
    if (live) return this.#replay(session, live.plan.messageId, signal);
    const view = await this.#reader.read(session);
    const messageId =
      view.running[0] ??
      missed?.messageId ??
      (view.isOpen ? lastBrowserRequest((await this.#reader.show(session, view)).messages)?.id : undefined);
    return messageId === undefined ? undefined : this.#replay(session, messageId, signal);
  }

  /** Starts the reply to a message. One that is sent again gets the reply that it has. */
  async ask(run: ChatRun, body: ChatBody, left: AbortSignal): Promise<Chunks> {
    const { agent, parts, options } = this.#served;
    const { request: _, ...session } = run;
    const { messageId: id = randomUUID(), replaces } = body;
    const input = readQuestion({ ...body, messageId: id }, { ...options, maxFileBytes: parts.limits.fileBytes });
    const messageId = replyIdOf(id);
    return this.#replies.inTurn(session, async () => {
      const view = await this.#reader.read(session);
      const at = view.turns.findIndex((turn) => turn.id === id);
      if (at >= 0 && !replaces) return this.#replay(session, messageId, left);
      const own = await this.#runOptions(run);
      const isOfLast = replaces === "regenerate" && asksWithoutId(view.turns.at(-1), input);
      const dropped = at >= 0 ? view.turns.slice(at) : isOfLast ? view.turns.slice(-1) : [];
      await this.#makeWay(session, view, dropped);
      // The input drops the turns itself if memory knows the first by this id. It must drop none that was not checked.
      if (dropped[0]?.question?.id !== id) {
        markChatInput(input, { id });
        const turns = Math.max(1, dropped.filter(isAnswered).length);
        if (dropped.length > 0) await agent.rewind({ ...session, turns });
      }
      // The turn of a run whose process died goes to memory now, ahead of this one.
      for (const { runId } of view.crashed) if (!view.states.get(runId)?.remembered) await agent.cancel(runId);
      // Two processes that get the same message choose the same id, so one of them runs it.
      const place = JSON.stringify([session, id, textOf(input), view.history.length, view.turns.at(-1)?.id]);
      const runId = replaces ? randomUUID() : createHash("sha256").update(place).digest("hex");
      const reply = this.#replies.start({
        session,
        runId,
        messageId,
        question: { role: "user", content: input, id },
        left: body.keepRunning ? undefined : left,
        begin: (signal) => agent.stream(input, { ...own, ...session, runId, signal }),
      });
      return this.#orDuplicate(reply, left);
    });
  }

  /** Goes on with a run, with its owner's approvals and their browser's results. */
  async answer(run: ChatRun, body: ChatBody, left: AbortSignal): Promise<Chunks> {
    const { principal, sessionId } = run;
    const read = async (): Promise<Answers> => {
      const answers = await readAnswers(body, { runs: this.#served.parts.archive, principal, allowRemember: true });
      if (answers.pending.length === 0) throw new SpentAnswerError();
      const about = { runId: answers.runId, principal, sessionId };
      for (const call of answers.pending.filter(({ kind }) => kind !== "result")) {
        const wishes = answers.decisions[call.id]?.remember ? [{}, { remember: true as const }] : [{}];
        for (const wish of wishes) {
          if (await mayDecide(this.#served, { principal, ...wish }, about, call)) continue;
          const why = this.#served.options.authorize
            ? ""
            : " Nobody may decide calls until createChatHandler has `authorize`.";
          throw new Refusal(403, `That is not yours to decide.${why}`);
        }
      }
      return answers;
    };
    return (await this.#resume(run, read, body.keepRunning ? undefined : left)).chunks;
  }

  /** Decides a call in anybody's chat, and waits until that has been carried out. The chat itself stays its owner's. */
  async decide(decider: string, request: Request, body: unknown): Promise<void> {
    const { runId, callId, decision } = readApproval(body);
    const find = async (): Promise<Answers & ChatSession> => {
      const run = await this.#served.parts.archive.load(runId);
      const call = run?.pending.find(({ id }) => id === callId);
      const { principal, sessionId }: Partial<RunSummary> = run ?? {};
      const may = run && call && (await mayDecide(this.#served, { principal: decider }, run, call));
      const hasExpired = this.#served.parts.gate.guard.now() >= (call?.expiresAt ?? Infinity);
      // Somebody who may not decide a call learns nothing of it, not even that it exists.
      if (!may || hasExpired || principal === undefined || sessionId === undefined) throw noSuchCall();
      return { principal, sessionId, runId, pending: [call], decisions: { [callId]: { ...decision, by: decider } } };
    };
    const { principal, sessionId } = await find();
    const reply = await this.#resume(
      { principal, sessionId, request: decider === principal ? request : undefined },
      find,
    );
    await reply.chunks.cancel();
    await reply.carriedOut;
    if (reply.failure instanceof RunConflictError) throw noSuchCall();
    // The reply has reported the error itself.
    if (reply.failure) throw new Refusal(502, "The decision could not be carried out in full. Check the chat.");
  }

  /** Ends the replies that the owner has asked for or, if there are none, the one that staff have set going. */
  stop(session: ChatSession): Promise<void> {
    return this.#replies.inTurn(session, async () => {
      const live = this.#replies.of(session);
      const own = live.filter(({ plan }) => !plan.byStaff);
      await Promise.all((own.length > 0 ? own : live.slice(0, 1)).map((reply) => reply.stop()));
      const { elsewhere } = await this.#reader.read(session);
      await Promise.all(elsewhere.map(({ runId }) => stopElsewhere(this.#served, runId)));
    });
  }

  close(): Promise<void> {
    return this.#replies.close();
  }

  /** Clears the way for a turn that replaces these. */
  async #makeWay(session: ChatSession, view: ChatView, turns: Turn[]): Promise<void> {
    const ids = new Set(turns.map(({ id }) => replyIdOf(id)));
    const live = this.#replies.of(session).filter(({ plan }) => ids.has(plan.messageId));
    const calls = turns.flatMap(callsOf).filter(({ runId }) => runId !== undefined);
    const approvals = calls.flatMap(({ result }) => (result ? approvalsOf(result) : []));
    // Memory hears of an approval only when its call has ended.
    for (const { runId } of view.runs.filter((run) => calls.some((call) => call.runId === run.runId))) {
      const stored = await this.#served.parts.archive.load(runId);
      if (stored) approvals.push(...approvalsIn(readState(stored)));
    }
    const othersApproved = approvals.some(({ by }) => by !== session.principal);
    // The refund would vanish from the chat, and staff would be asked for it again.
    if (othersApproved || live.some(({ plan }) => plan.byStaff)) {
      throw new Refusal(409, "This can't be changed, since staff have acted on it. Send a new message.");
    }
    await Promise.all(live.map((reply) => reply.stop()));
    this.#replies.checkRoom(session);
  }

  /** Resumes a run, once no other reply has it, here or elsewhere. `read` gives what still counts by then. */
  async #resume(run: ChatRun, read: () => Promise<Answers>, left?: AbortSignal): Promise<LiveReply<Context>> {
    const { request, ...session } = run;
    for (;;) {
      const { reply, isNew } = await this.#replies.inTurn(session, async () => {
        const { runId, decisions } = await read();
        const busy = this.#replies.of(session).find(({ plan }) => plan.runId === runId);
        if (busy) return { reply: busy, isNew: false };
        const own = await this.#runOptions(run);
        const view = await this.#reader.read(session);
        const isOfRun = (turn: Turn): boolean =>
          callsOf(turn).some((stored) => stored.runId === runId || Object.hasOwn(decisions, stored.call.id));
        const { messages, masked } = await this.#reader.show(session, view, view.turns.filter(isOfRun));
        const { id = replyIdOf(runId), parts = [] } = messages.at(-1) ?? {};
        const decided = parts.map((part) => withDecision(part, decisions, masked));
        const started = this.#replies.start({
          session,
          runId,
          messageId: id,
          earlier: chunksOf({ id, role: "assistant", parts: decided }),
          byStaff: request === undefined,
          left,
          begin: (signal) => this.#served.agent.resumeStream(runId, decisions, { ...own, signal }),
        });
        return { reply: started, isNew: true };
      });
      await (isNew ? reply.begun : reply.ended);
      if (isNew && !reply.isTaken) return reply;
      // The other process may have brought other answers, and these then still count.
      if (reply.isTaken) await sleep(RETAKE_MS);
    }
  }

  async #runOptions(run: ChatRun): Promise<ResumeOptions<Context> & { context: Context }> {
    const own = await this.#served.options.runOptions?.(run);
    // ChatHandlerArgument requires a context unless `undefined` is one.
    return { ...own, context: own?.context as Context };
  }

  async *#orDuplicate(reply: LiveReply<Context>, signal: AbortSignal): Chunks {
    yield* reply.chunks;
    await reply.ended;
    if (reply.isTaken) yield* this.#whenStored(reply.plan.session, reply.plan.messageId, signal);
  }

  #replay(session: ChatSession, messageId: string, signal: AbortSignal): Chunks {
    const live = this.#replies.of(session).find(({ plan }) => plan.messageId === messageId);
    live?.audience.join(signal);
    return live?.log.replay() ?? this.#whenStored(session, messageId, signal);
  }

  /** A reply whose chunks this process does not have, whole, once the stores have it. */
  async *#whenStored(session: ChatSession, messageId: string, signal: AbortSignal): Chunks {
    let view = await this.#reader.read(session);
    while (view.running.includes(messageId)) {
      if (!(await this.#reader.changeFrom(session, view.version, signal))) return;
      view = await this.#reader.read(session);
    }
    const turns = view.turns.filter(({ id }) => replyIdOf(id) === messageId);
    const message = (await this.#reader.show(session, view, turns)).messages.at(-1);
    if (message?.id === messageId) yield* chunksOf(message);
    yield { type: "finish", finishReason: view.isOpen ? "tool-calls" : "stop" };
  }
}

/** To `rewind`, several messages of the user's in a row are one turn. */
function isAnswered({ question, entries, interrupted }: Turn): boolean {
  return question !== undefined && (entries.length > 0 || interrupted !== undefined);
}

/** A page that did not get a turn from the handler may know it by an id of its own. */
function asksWithoutId(turn: Turn | undefined, input: Content): boolean {
  return (
    turn?.question !== undefined && turn.question.id === undefined && textOf(turn.question.content) === textOf(input)
  );
}

function noSuchCall(): Refusal {
  return new Refusal(404, "No such call waits for you. It may have been decided already.");
}

/** A part as it is on the client that has answered it. */
function withDecision(part: Part, decisions: Record<string, ChatDecision>, masked: <T>(value: T) => T): Part {
  if (!isToolUIPart(part) || !Object.hasOwn(decisions, part.toolCallId)) return part;
  const { approved, reason } = decisions[part.toolCallId] ?? {};
  if (part.state !== "approval-requested" || approved === undefined) return { ...part, toolMetadata: {} };
  // The model is told the reason for a refusal. That for an approval is for the audit trail alone.
  const approval = { ...part.approval, approved, reason: approved ? undefined : masked(reason) };
  return { ...part, state: "approval-responded", approval };
}
