import type { AgentSummary, FeedLine } from "../log-entry.ts";
import { Composer } from "./composer.ts";
import { Conversations, keyOf, keyOfSession } from "./conversations.ts";
import { arrange, byId, setText } from "./dom.ts";
import { type RunView, STATUSES } from "./run-view.ts";
import { cancelRun, fetchAgent, fetchApprovals, hasKey, startRun } from "./server.ts";
import { Sidebar } from "./sidebar.ts";
import { counted } from "./wording.ts";

const SELECTED = "toolsure.conversation";
const SESSION = keyOfSession("");

/** The page as a whole: which conversation is shown, and what follows from each line of the feed. */
export class Inspector {
  readonly #sidebar = new Sidebar((key) => this.#select(key));
  readonly composer = new Composer({ send: (prompt) => this.#send(prompt), stop: () => this.#stop() });
  readonly #known = new Conversations();
  readonly #scroller = byId("scroller", HTMLElement);
  #selected = sessionStorage.getItem(SELECTED) ?? newSession();
  #agent: AgentSummary | undefined;
  /** Whether the feed has got past what the log held already. */
  #ready = false;
  #fetching = false;
  #stale = false;

  constructor() {
    sessionStorage.setItem(SELECTED, this.#selected);
    byId("new", HTMLButtonElement).onclick = () => this.newConversation();
    byId("waiting", HTMLButtonElement).onclick = () => this.nextApproval();
  }

  read(lines: readonly FeedLine[]): void {
    this.#change(() => {
      for (const line of lines) {
        const changed = this.#known.read(line);
        if (line.type === "hello" || line.type === "ready") this.#ready = line.type === "ready";
        if (changed && this.#ready) this.#announce(changed);
        // The heartbeat finds the calls that another process has paused or decided.
        if (changed || ["ready", "heartbeat", "dropped"].includes(line.type)) this.#refresh();
      }
    });
  }

  newConversation(): void {
    this.#select(newSession());
    this.composer.focus();
  }

  focusThread(): void {
    this.#sidebar.setOpen(false);
    this.#scroller.focus();
  }

  /** Goes to the card after the one that has the focus, and never to its buttons. */
  nextApproval(): void {
    const cards = [...this.#known.cards.values()];
    const from = cards.findIndex(({ element }) => element.contains(document.activeElement));
    const inView = from < 0 ? cards.find(({ element }) => element.isConnected) : undefined;
    const card = inView ?? cards[(from + 1) % cards.length];
    const run = card && this.#known.runs.get(card.approval.run_id);
    if (!run) return;
    this.#select(keyOf(run));
    card.element.focus();
    card.element.scrollIntoView({ block: "start" });
  }

  #select(key: string): void {
    this.#selected = key;
    sessionStorage.setItem(SELECTED, key);
    this.#sidebar.setOpen(false);
    for (const card of this.#known.cards.values()) card.settle();
    this.#change(() => {}, { toEnd: true });
  }

  async #send(prompt: string): Promise<void> {
    this.#select(this.#selected.startsWith(SESSION) ? this.#selected : newSession());
    await startRun(prompt, this.#selected.slice(SESSION.length));
  }

  async #stop(): Promise<void> {
    const runs = this.#known.grouped().get(this.#selected) ?? [];
    await Promise.all(runs.filter(({ status }) => status === "running").map(({ runId }) => cancelRun(runId)));
  }

  /** Fetches what the feed does not carry, one request at a time, so that an old answer can't overtake a new one. */
  async #refresh(): Promise<void> {
    this.#stale = true;
    if (this.#fetching || !this.#ready) return;
    this.#fetching = true;
    while (this.#stale) {
      this.#stale = false;
      const [agent, approvals] = await Promise.allSettled([fetchAgent(), fetchApprovals()]);
      this.#change(() => {
        if (agent.status === "fulfilled") this.#agent = agent.value;
        if (approvals.status === "fulfilled") this.#known.setApprovals(approvals.value, () => this.#refresh());
      });
    }
    this.#fetching = false;
  }

  /** Makes a change and shows it. The view follows the end of the conversation, unless the reader has scrolled up. */
  #change(make: () => void, { toEnd = false } = {}): void {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    const follows = toEnd || scrollHeight - scrollTop - clientHeight < 48;
    make();
    this.#render();
    if (follows) this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  #render(): void {
    const { cards, runs } = this.#known;
    const conversations = this.#known.grouped();
    const shown = conversations.get(this.#selected) ?? [];
    arrange(byId("thread", HTMLElement), shown);
    this.#sidebar.showConversations(conversations, this.#selected);
    if (this.#agent) this.#sidebar.showAgent(this.#agent);
    this.composer.show({ running: shown.some(({ status }) => status === "running"), note: this.#note(shown) });
    for (const card of cards.values()) card.update(runs.get(card.approval.run_id)?.status === "running");

    const waiting = byId("waiting", HTMLButtonElement);
    waiting.hidden = cards.size === 0;
    setText(waiting, `${counted(cards.size, "call")} waiting`);
    document.title = `${cards.size > 0 ? `(${cards.size}) ` : ""}toolsure inspector`;
    setText(byId("example", HTMLElement), curlExample());
  }

  #note(shown: readonly RunView[]): string {
    if (this.#agent?.remembers === false) {
      return "This agent has no memory, so each message starts afresh. Give it memory: new ConversationBuffer().";
    }
    if (shown.length > 0 && !this.#selected.startsWith(SESSION)) {
      return "This run came without a session, so a message here starts a new conversation.";
    }
    return this.#agent?.redacts ? "The policy redacts secrets, so each reply appears only once it is whole." : "";
  }

  /** Tells a screen reader what became of a run in view. */
  #announce(run: RunView): void {
    if (keyOf(run) !== this.#selected) return;
    const more =
      run.status === "paused" ? "A call waits for approval." : run.element.querySelector(".answer")?.textContent;
    byId("announcer", HTMLElement).textContent = `${STATUSES[run.status]}. ${more?.slice(0, 500) ?? ""}`;
  }
}

/** `crypto.randomUUID` is missing on a page that is neither HTTPS nor local. */
function newSession(): string {
  return keyOfSession(`inspector-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`);
}

function curlExample(): string {
  const key = hasKey() ? ['-H "X-API-Key: $TOOLSURE_API_KEY"'] : [];
  const words = [`curl ${new URL("run", location.href)}`, ...key, `--json '{"prompt": "Hello"}'`];
  return words.join(key.length > 0 ? " \\\n  " : " ");
}
