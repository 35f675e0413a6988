import type { Session } from "@toolsure/core";
import type { AgentParts } from "../../agent-parts.ts";
import { messagesOf, type SessionRun, type Turn } from "../../turns/group-turns.ts";
import { cancelDropped, cancelStored } from "../cancel-stored.ts";
import { type ActiveRun, isForgotten } from "../forget.ts";
import { readState } from "../read-state.ts";
import { CANCELLED } from "../run-keeper.ts";
import { type Conversation, conversationOf } from "../run-memory.ts";
import { isInsideRun, SessionTurn } from "../session-lock.ts";
import { type Chosen, canRewind, checkCanRewind, chooseTurns, type TurnChoice } from "./choose-turns.ts";
import { dropTurns } from "./drop-turns.ts";
import { type RewindOptions, type Rewound, readRewind } from "./read-rewind.ts";
import { liveRuns, loadRuns, OPEN, openRuns, runsAsTurns } from "./session-runs.ts";

/** Does `agent.rewind`. */
export async function rewind<Context>(
  parts: AgentParts<Context>,
  active: ReadonlyMap<string, ActiveRun>,
  options: RewindOptions | undefined,
): Promise<Rewound> {
  const { session, choice } = readRewind(options);
  checkCanRewind(parts.options.memory);
  const conversation = conversationOf(parts.options.memory, session);
  const sessionTurn = conversation && new SessionTurn(conversation, crypto.randomUUID(), parts.archive.leaseMs);
  const waiting = new AbortController();
  try {
    const rewinding = new Rewinding(parts, active, session, choice);
    const turns = await rewinding.carryOut(sessionTurn?.take(waiting.signal));
    return { turns: turns.length, messages: turns.flatMap(messagesOf), cancelled: [...rewinding.cancelled] };
  } finally {
    waiting.abort();
    await sessionTurn?.letGo();
  }
}

/** One rewind of a session. Runs are cancelled before their turns go, so a failure leaves no pause without its turn. */
export class Rewinding<Context> {
  /** The runs that it has ended. */
  readonly cancelled: Set<string> = new Set();
  readonly #parts: AgentParts<Context>;
  readonly #session: Session;
  readonly #conversation: Conversation | undefined;
  readonly #choice: TurnChoice;
  /** The runs that were there when it was asked for. Later ones wait behind it. */
  readonly #live: (SessionRun & ActiveRun)[];
  /** The memory can't drop turns, so their runs are cancelled as by `cancel`, which tells it so. */
  readonly #keepsTurns: boolean;

  constructor(
    parts: AgentParts<Context>,
    active: ReadonlyMap<string, ActiveRun>,
    session: Session,
    choice: TurnChoice,
  ) {
    this.#parts = parts;
    this.#session = session;
    this.#conversation = conversationOf(parts.options.memory, session);
    this.#choice = choice;
    this.#live = liveRuns(active, session);
    this.#keepsTurns = this.#conversation !== undefined && !canRewind(this.#conversation.memory);
  }

  /** Gives the turns that it has dropped. `sessionTaken` settles when it has its turn on the session. */
  async carryOut(sessionTaken: Promise<void> | undefined): Promise<Turn[]> {
    // A live run holds the session, and would go on making calls while this waits for it.
    const stopping = this.#stopLiveRuns();
    await Promise.all([stopping, sessionTaken]);
    const stopped = await stopping;
    const ended = await loadRuns(this.#parts.archive, stopped);
    const chosen = await this.#choose([...(await this.#storedRuns()), ...stopped, ...ended], stopped);
    for (const turn of chosen.turns) await this.#cancelRunOf(turn);
    if (this.#keepsTurns) return [];
    if (this.#conversation) await dropTurns(this.#parts, this.#conversation, chosen);
    return chosen.turns;
  }

  async #stopLiveRuns(): Promise<SessionRun[]> {
    const runs = [...(await this.#storedRuns()), ...this.#live];
    if (!runs.some(({ status }) => status === "running")) return [];
    const live = (await this.#choose(runs)).turns.filter(({ run }) => run?.status === "running");
    const here = this.#live.filter((run) => live.some((turn) => turn.run === run));
    for (const { abort } of here) abort(CANCELLED);
    for (const { runId, ended } of here) if ((await ended) instanceof Error) this.cancelled.add(runId);
    for (const turn of live) await this.#cancelRunOf(turn);
    return live.flatMap(({ run }) => run ?? []);
  }

  #storedRuns(): Promise<SessionRun[]> {
    const { archive } = this.#parts;
    return this.#conversation ? openRuns(archive, this.#session) : runsAsTurns(archive, this.#session, this.#choice);
  }

  /** Of two entries for one run, the later counts. A run that asks for this from one of its tools goes on. */
  #choose(runs: SessionRun[], stopped: SessionRun[] = []): Promise<Chosen> {
    return chooseTurns(this.#conversation, this.#choice, {
      runs: [...new Map(runs.map((run) => [run.runId, run])).values()],
      stopped: stopped.map(({ runId }) => runId),
      isExempt: isInsideRun,
    });
  }

  /** Also gives the turn its run's last state. */
  async #cancelRunOf(turn: Turn): Promise<void> {
    const stored = turn.runId === undefined ? undefined : await this.#parts.archive.load(turn.runId);
    if (!stored) return;
    const { runId, status, createdAt, principal } = stored;
    // A message may name another conversation's run, if it was copied from there. An id may have been used again.
    const isItsRun =
      turn.createdAt === undefined
        ? isForgotten({ session: this.#session }, stored)
        : turn.createdAt === createdAt && principal === this.#session.principal;
    // With no memory, only its status can say that a finished run's turn has gone.
    if (!isItsRun || (status === "done" && this.#conversation)) return;
    if (this.#keepsTurns) await cancelStored(this.#parts, runId);
    else if (!(await cancelDropped(this.#parts, stored))) return this.#cancelRunOf(turn);
    if (OPEN.includes(status)) this.cancelled.add(runId);
    turn.run = { runId, status, createdAt, state: readState(stored) };
  }
}
