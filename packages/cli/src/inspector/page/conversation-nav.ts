import type { Status } from "../log-entry.ts";
import type { ConversationList, ConversationSummary } from "../page-data.ts";
import { placeAt } from "./address.ts";
import { arrange, byId, element, fill, setText } from "./dom.ts";
import { Refresher } from "./refresher.ts";
import { fetchConversations } from "./server.ts";
import { clock, facts, STATUSES } from "./wording.ts";

const AT_A_TIME = 50;
/** Runs with these statuses are marked on their conversation, whatever has come after them. */
const MARKED: Status[] = ["failed", "crashed", "paused", "incomplete", "stopped"];

/** The list of conversations, with its search and its filter. */
export class ConversationNav {
  readonly #search = byId("search", HTMLInputElement);
  readonly #filter = byId("filter", HTMLSelectElement);
  readonly #more = byId("more", HTMLButtonElement);
  readonly #fetcher = new Refresher(() => this.#fetch());
  #items = new Map<string, ConversationItem>();
  #limit = AT_A_TIME;
  #selected = "";

  constructor() {
    const show = (limit: number): void => {
      this.#limit = limit;
      this.refresh();
    };
    this.#search.oninput = this.#filter.onchange = () => show(AT_A_TIME);
    this.#more.onclick = () => show(this.#limit + AT_A_TIME);
  }

  focus(): void {
    this.#search.select();
    this.#search.focus();
  }

  refresh(): void {
    this.#fetcher.request();
  }

  select(address: string): void {
    this.#selected = address;
    for (const [own, item] of this.#items) item.select(own === address);
  }

  async #fetch(): Promise<void> {
    const query = { search: this.#search.value, status: this.#filter.value, limit: String(this.#limit) };
    const list = await fetchConversations(query).catch(() => undefined);
    if (list) this.#show(list, query.search.trim() !== "" || query.status !== "");
  }

  #show({ conversations, more, problems }: ConversationList, isNarrowed: boolean): void {
    const before = this.#items;
    this.#items = new Map();
    for (const summary of conversations) {
      const item = before.get(summary.address) ?? new ConversationItem(summary.address);
      item.show(summary);
      this.#items.set(summary.address, item);
    }
    this.select(this.#selected);
    const focused = document.activeElement;
    arrange(byId("conversations", HTMLElement), this.#items.values());
    if (focused instanceof HTMLAnchorElement && focused !== document.activeElement) focused.focus();
    this.#more.hidden = !more;
    const found = isNarrowed ? `${conversations.length || "None"}${more ? "+" : ""} found.` : "";
    setText(byId("found", HTMLElement), problems.join(" ") || found || (conversations.length > 0 ? "" : "None yet."));
  }
}

class ConversationItem {
  readonly element = element("li");
  readonly #link = element("a");
  #shown = "";

  constructor(address: string) {
    this.#link.href = `#${address}`;
    this.element.append(this.#link);
  }

  select(selected: boolean): void {
    this.#link.ariaCurrent = selected ? "page" : null;
  }

  show(summary: ConversationSummary): void {
    const { address, title, status, counts, at } = summary;
    const about = facts(STATUSES[status], at !== undefined && clock(at), placeAt(address).principal);
    if (this.#shown === JSON.stringify([summary, about])) return;
    this.#shown = JSON.stringify([summary, about]);
    const marks = MARKED.filter((marked) => (counts[marked] ?? 0) > (marked === status ? 1 : 0)).map((marked) => {
      const badge = element("span", "badge", `${counts[marked]} ${STATUSES[marked].toLowerCase()}`);
      badge.dataset.status = marked;
      return badge;
    });
    const name = Object.assign(element("span", "name", title || "A run without text"), { dir: "auto" });
    fill(this.#link, [name, element("span", "about", about), marks.length > 0 && element("span", "marks", ...marks)]);
    this.element.dataset.status = status;
  }
}
