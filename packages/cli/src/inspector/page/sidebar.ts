import type { AgentSummary } from "../page-data.ts";
import { byId, element, fill } from "./dom.ts";

const THEMES = ["system", "light", "dark"];
const THEME = "toolsure.theme";

/** The frame of the list of conversations, the agent's model and tools, and the theme. On a narrow screen it is behind Menu. */
export class Sidebar {
  readonly #menu = byId("menu", HTMLButtonElement);
  #agent = "";

  constructor() {
    this.#menu.onclick = () => this.setOpen(this.#menu.ariaExpanded !== "true");
    for (const id of ["scroller", "conversations"]) {
      byId(id, HTMLElement).addEventListener("click", () => this.setOpen(false));
    }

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
