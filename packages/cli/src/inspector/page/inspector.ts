import type { FeedLine, Status } from "../log-entry.ts";
import type { AgentSummary } from "../page-data.ts";
import { addressOf, placeAt } from "./address.ts";
import { Composer } from "./composer.ts";
import { ConversationNav } from "./conversation-nav.ts";
import { Conversations } from "./conversations.ts";
import { announce, arrange, byId, setText } from "./dom.ts";
import { Refresher } from "./refresher.ts";
import type { RunView } from "./run-view.ts";
import { cancelRun, fetchAgent, fetchThread, fetchWaiting, hasKey, startRun, steerRun } from "./server.ts";
import { Sidebar } from "./sidebar.ts";
import { counted, STATUSES } from "./wording.ts";

const RUNS_AT_A_TIME = 30;
/** The feed tells only of this server's runs. What other processes do, and what expires, is found by asking. */
const POLL_MS = 5000;
const TICK_MS = 1000;

/** The page as a whole: which conversation is shown, and what follows from each line of the feed. */
export class Inspector {
  readonly composer = new Composer({ send: (prompt) => this.#send(prompt), stop: () => this.#stop() });
  readonly nav = new ConversationNav();
  readonly #sidebar = new Sidebar();
  readonly #known = new Conversations(() => this.#refresh());
  readonly #scroller = byId("scroller", HTMLElement);
  readonly #unread: FeedLine[] = [];
  readonly #reader = new Refresher(() => this.#readFeed());
  readonly #threadFetcher = new Refresher(() => this.#fetchThread());
  readonly #waitingFetcher = new Refresher(() => this.#fetchWaiting());
  #agent: AgentSummary | undefined;
  #shown: RunView[] = [];
  /** The status that each run in view had at the last look. */
  #statuses = new Map<string | undefined, Status>();
  #limit = RUNS_AT_A_TIME;
  #threadProblem = "";
  /** The call whose card gets the focus once its conversation has loaded. */
  #wantedCall: string | undefined;
  /** Whether the feed has got past what the log held already. */
  #ready = false;

  constructor() {
    byId("new", HTMLButtonElement).onclick = () => this.newConversation();
    byId("waiting", HTMLButtonElement).onclick = () => this.nextCard();
    byId("earlier", HTMLButtonElement).onclick = () => {
      this.#limit += RUNS_AT_A_TIME;
      this.#threadFetcher.request();
    };
    addEventListener("hashchange", () => this.#follow());
    setInterval(() => this.#refresh(), POLL_MS);
    setInterval(() => this.#change(() => {}), TICK_MS);
    this.#follow();
  }

  read(lines: readonly FeedLine[]): void {
    for (const line of lines) this.#unread.push(line);
    this.#reader.request();
  }

  newConversation(): void {
    this.#go("");
    this.composer.focus();
  }

  find(): void {
    this.#sidebar.setOpen(true);
    this.nav.focus();
  }

  focusThread(): void {
    this.#sidebar.setOpen(false);
    this.#scroller.focus();
  }

  /** Goes to the card after the one that has the focus, and never to its buttons. */
  nextCard(): void {
    const cards = [...this.#known.cards.values()];
    const from = cards.findIndex(({ element }) => element.contains(document.activeElement));
    const inView = from < 0 ? cards.find(({ element }) => element.isConnected) : undefined;
    const card = inView ?? cards[(from + 1) % cards.length];
    if (!card) return;
    this.#go(card.call.address);
    this.#wantedCall = card.call.id;
    card.settle();
    this.#change(() => {});
  }

  #go(address: string, how: "pushState" | "replaceState" = "pushState"): void {
    if (address !== this.#known.address) history[how](null, "", address ? `#${address}` : location.pathname);
    this.#follow();
  }

  /** Shows the conversation that the URL names. */
  #follow(): void {
    const address = addressOf(placeAt(location.hash.slice(1)));
    this.#sidebar.setOpen(false);
    if (address !== this.#known.address) {
      this.#known.open(address);
      this.#statuses.clear();
      [this.#limit, this.#threadProblem, this.#wantedCall] = [RUNS_AT_A_TIME, "", undefined];
      this.composer.problem.clear();
      for (const card of this.#known.cards.values()) card.settle();
      if (this.#ready) this.#threadFetcher.request();
    }
    this.#change(() => {}, { toEnd: true });
  }

  /** The session that a message goes to. The page acts for no principal, so it only reads other people's conversations. */
  #ownSession(): string | undefined {
    const { sessionId, principal } = placeAt(this.#known.address);
    return principal === undefined ? sessionId : undefined;
  }

  #steerable(): RunView | undefined {
    return this.#ownSession() === undefined ? undefined : this.#shown.find(({ status }) => status === "running");
  }

  async #send(prompt: string): Promise<void> {
    const from = this.#known.address;
    const sessionId = this.#ownSession() ?? newSessionId();
    const running = this.#steerable();
    const steered = running?.runId !== undefined && (await running.steer(prompt, steerRun(running.runId, prompt)));
    if (!steered) await startRun(prompt, sessionId);
    if (this.#known.address === from) this.#go(addressOf({ sessionId }), from ? "pushState" : "replaceState");
  }

  async #stop(): Promise<void> {
    const running = this.#shown.filter(({ status }) => status === "running");
    await Promise.all(running.map(({ runId }) => runId !== undefined && cancelRun(runId)));
    this.#refresh();
  }

  #readFeed(): void {
    let isStale = false;
    this.#change(() => {
      for (const line of this.#unread.splice(0)) {
        if (line.type === "hello" || line.type === "ready") this.#ready = line.type === "ready";
        if (this.#known.read(line)) isStale = true;
      }
    });
    if (isStale) this.#refresh();
  }

  /** Fetches what the feed does not carry. */
  #refresh(): void {
    if (!this.#ready) return;
    this.#threadFetcher.request();
    this.#waitingFetcher.request();
    this.nav.refresh();
  }

  async #fetchThread(): Promise<void> {
    const { address, thread } = this.#known;
    if (!address) return;
    const [answer] = await Promise.allSettled([fetchThread(address, this.#limit, thread?.version)]);
    if (address !== this.#known.address) return;
    this.#change(() => {
      this.#threadProblem = answer.status === "rejected" && !thread ? "This conversation could not be loaded." : "";
      if (answer.status === "fulfilled" && answer.value) this.#known.setThread(answer.value);
    });
  }

  async #fetchWaiting(): Promise<void> {
    const [agent, calls] = await Promise.allSettled([fetchAgent(), fetchWaiting()]);
    this.#change(() => {
      if (agent.status === "fulfilled") this.#agent = agent.value;
      if (calls.status === "fulfilled") this.#known.setWaiting(calls.value);
    });
  }

  /** Makes a change and shows it. The view follows the end of the conversation, unless the reader has scrolled up. */
  #change(make: () => void, { toEnd = false } = {}): void {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    const follows = toEnd || scrollHeight - scrollTop - clientHeight < 48;
    const focused = document.activeElement;
    make();
    this.#render();
    // A run's view is replaced when the run passes from a store to the log, and its cards move with it.
    if (focused instanceof HTMLElement && focused !== document.body && document.activeElement === document.body) {
      (focused.isConnected ? focused : this.#scroller).focus({ preventScroll: true });
    }
    if (follows && (toEnd || this.#scroller.scrollHeight !== scrollHeight)) {
      this.#scroller.scrollTop = this.#scroller.scrollHeight;
    }
    const wanted = this.#known.cards.get(this.#wantedCall ?? "")?.element;
    if (!wanted?.isConnected) return;
    this.#wantedCall = undefined;
    wanted.focus();
    wanted.scrollIntoView({ block: "start" });
  }

  #render(): void {
    const { address, cards, thread } = this.#known;
    this.#shown = this.#known.shown();
    for (const run of this.#shown) run.draw();
    arrange(byId("thread", HTMLElement), this.#shown);
    this.#announce();
    byId("welcome", HTMLElement).hidden = address !== "";
    byId("earlier", HTMLButtonElement).hidden = !thread?.more;
    const isEmpty = thread !== undefined && this.#shown.length === 0;
    const trouble = this.#threadProblem || thread?.problems.join(" ");
    setText(byId("notice", HTMLElement), trouble || (isEmpty ? "Nothing is stored at this address." : ""));
    this.nav.select(address);
    if (this.#agent) this.#sidebar.showAgent(this.#agent);
    const running = this.#shown.some(({ status }) => status === "running");
    this.composer.show({ running, steers: this.#steerable() !== undefined, note: this.#note() });

    const waiting = byId("waiting", HTMLButtonElement);
    waiting.hidden = cards.size === 0;
    setText(waiting, `${counted(cards.size, "call")} waiting`);
    const title = `${cards.size > 0 ? `(${cards.size}) ` : ""}toolsure inspector`;
    if (document.title !== title) document.title = title;
    setText(byId("example", HTMLElement), curlExample());
  }

  #note(): string {
    const { principal, runId } = placeAt(this.#known.address);
    if (principal !== undefined) return `This conversation is ${principal}'s, so a message here starts a new one.`;
    if (runId !== undefined) return "This run came without a session, so a message here starts a new conversation.";
    if (this.#agent?.remembers === false) {
      return "This agent has no memory, so each message starts afresh. Give it memory: new ConversationBuffer().";
    }
    return this.#agent?.redacts ? "The policy redacts secrets, so each reply appears only once it is whole." : "";
  }

  /** Tells a screen reader what has become of the runs in view. Those that were only loaded are no news. */
  #announce(): void {
    for (const run of this.#shown) {
      const { runId, status, isFresh } = run;
      const before = this.#statuses.get(runId);
      if (runId === undefined || before === status) continue;
      this.#statuses.set(runId, status);
      if (before !== undefined || isFresh) announce(`${STATUSES[status]}. ${run.spoken()}`);
    }
  }
}

/** `crypto.randomUUID` is missing on a page that is neither HTTPS nor local. */
function newSessionId(): string {
  return `inspector-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
}

function curlExample(): string {
  const key = hasKey() ? ['-H "X-API-Key: $TOOLSURE_API_KEY"'] : [];
  const words = [`curl ${new URL("run", location.href)}`, ...key, `--json '{"prompt": "Hello"}'`];
  return words.join(key.length > 0 ? " \\\n  " : " ");
}
