import { copyButton } from "./copy-button.ts";
import { button, type Child, element } from "./dom.ts";
import { excerpt } from "./show-text.ts";
import { counted } from "./wording.ts";

/** JSON that is no longer than this stays on its line. */
const LINE = 90;
const ROWS = { first: 6, more: 100 };

type Show = (text: string) => Child;

/** A number as it was written, since a 64-bit id does not survive as a double. */
class Digits {
  readonly written: string;

  constructor(written: string) {
    this.written = written;
  }
}

/** Arguments or a result, with Copy. Long JSON is folded, and only what is unfolded is built. */
export function shownValue(what: string, text: string, show: Show = String): HTMLElement {
  const value = text.length > LINE ? readJson(text) : undefined;
  const shown = isContainer(value) ? fold("", value, show, { open: true }) : excerpt(text, show);
  return element("div", "value", shown, text !== "" && copyButton(what, () => text));
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text, (_, value: unknown, context?: { source?: string }) =>
      typeof value === "number" ? new Digits(context?.source ?? String(value)) : value,
    );
  } catch {
    return undefined;
  }
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null && !(value instanceof Digits);
}

function fold(label: string, value: object, show: Show, { open = false } = {}): HTMLElement {
  const entries: [string, unknown][] = Object.entries(value);
  const size = Array.isArray(value) ? `[${counted(entries.length, "item")}]` : `{${counted(entries.length, "field")}}`;
  const summary = element("summary", "", keyOf(label, show), size, element("span", "gist", show(startOf(value))));
  const rows = element("ul");
  const details = element("details", "json", summary, rows);
  const addRows = (count: number): void => {
    const from = rows.childElementCount;
    for (const [key, inner] of entries.slice(from, from + count)) rows.append(element("li", "", row(key, inner, show)));
    const left = entries.length - rows.childElementCount;
    more.textContent = `Show ${left > ROWS.more ? `${ROWS.more} more of ${left.toLocaleString("en")}` : `${left} more`}`;
    if (left > 0) return;
    if (document.activeElement === more) summary.focus({ preventScroll: true });
    more.remove();
  };
  const more = button("", "link", () => addRows(ROWS.more));
  details.append(more);
  details.ontoggle = () => rows.hasChildNodes() || addRows(ROWS.more);
  details.open = open;
  if (open) addRows(Array.isArray(value) ? ROWS.first : 2 * ROWS.first);
  return details;
}

function row(key: string, value: unknown, show: Show): HTMLElement {
  const start = startOf(value);
  if (start.length <= LINE) return element("pre", "", keyOf(key, show), show(start));
  if (isContainer(value)) return fold(key, value, show);
  return element("div", "long", keyOf(key, show), excerpt(typeof value === "string" ? `"${value}"` : start, show));
}

function keyOf(key: string, show: Show): Child {
  return key !== "" && element("span", "key", show(key), ": ");
}

/** A value as JSON, or as much of that as is a little longer than a line. */
function startOf(value: unknown, room = LINE): string {
  if (value instanceof Digits) return value.written;
  if (!isContainer(value)) return JSON.stringify(typeof value === "string" ? value.slice(0, LINE) : value);
  const isList = Array.isArray(value);
  let text = "";
  for (const key in value) {
    if (text.length >= room) break;
    text += (text && ",") + (isList ? "" : `${startOf(key)}:`);
    text += startOf(Reflect.get(value, key), room - text.length - 1);
  }
  return isList ? `[${text}]` : `{${text}}`;
}
