import type { AgentSummary } from "../log-entry.ts";
import { arrange, button, byId, element, fill, setText } from "./dom.ts";
import { type RunView, STATUSES } from "./run-view.ts";
import { counted, facts } from "./wording.ts";

const THEMES = ["system", "light", "dark"];
const THEME = "toolsure.theme";

/** The list of conversations, the agent's model and tools, and the theme. On a narrow screen it is behind Menu. */
export class Sidebar {
  readonly #onSelect: (key: string) => void;
  readonly #menu = byId("menu", HTMLButtonElement);
  #items = new Map<string, ConversationItem>();
  #agent = "";

  constructor(onSelect: (key: string) => void) {
    this.#onSelect = onSelect;
    this.#menu.onclick = () => this.setOpen(this.#menu.ariaExpanded !== "true");
    byId("scroller", HTMLElement).addEventListener("click", () => this.setOpen(false));

    const themeButton = byId("theme", HTMLButtonElement);
    const useTheme = (theme: string): void => {
      document.documentElement.dataset.theme = theme;
      themeButton.textContent = `Theme: ${theme}`;
      themeButton.onclick = () => {
        const next = THEMES[THEMES.indexOf(theme) + 1] ?? "system";
        localStorage.setItem(THEME, next);
        useTheme(next);
      };
    };
    useTheme(localStorage.getItem(THEME) ?? "system");
  }

  setOpen(open: boolean): void {
    this.#menu.ariaExpanded = String(open);
    if (open) byId("new", HTMLButtonElement).focus();
  }

  showConversations(conversations: ReadonlyMap<string, RunView[]>, selected: string): void {
    const before = this.#items;
    this.#items = new Map();
    for (const [key, runs] of conversations) {
      const item = before.get(key) ?? new ConversationItem(() => this.#onSelect(key));
      item.show(runs, key === selected);
      this.#items.set(key, item);
    }
    arrange(byId("conversations", HTMLElement), this.#items.values());
  }

  showAgent(agent: AgentSummary): void {
    if (this.#agent === JSON.stringify(agent)) return;
    this.#agent = JSON.stringify(agent);
    const { provider, model, mode, tools } = agent;
    fill(byId("model", HTMLElement), [element("b", "", `${provider}/${model}`), element("span", "", `mode ${mode}`)]);
    const items = tools.map(({ name, description, denied }) => {
      const about = element("p", "", description || "It has no description.");
      const summary = element("summary", "", name, denied && element("span", "badge bad", "denied"));
      return element("li", "", element("details", "", summary, about));
    });
    fill(byId("tools", HTMLElement), items);
  }
}

class ConversationItem {
  readonly element = element("li");
  readonly #title = element("span", "name");
  readonly #about = element("span", "about");
  readonly #button: HTMLButtonElement;

  constructor(onSelect: () => void) {
    this.#button = button("", "", onSelect);
    this.#button.append(this.#title, this.#about);
    this.element.append(this.#button);
  }

  show(runs: readonly RunView[], selected: boolean): void {
    const telling = runs.findLast(({ status }) => status === "paused" || status === "running") ?? runs.at(-1);
    const status = telling?.status ?? "done";
    setText(this.#title, runs[0]?.title ?? "");
    setText(this.#about, facts(STATUSES[status], counted(runs.length, "run")));
    this.element.dataset.status = status;
    this.#button.ariaCurrent = String(selected);
  }
}
