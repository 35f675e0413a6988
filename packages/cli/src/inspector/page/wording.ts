import type { Status } from "../log-entry.ts";

/** Each status of a run, as the page names it. */
export const STATUSES: Record<Status, string> = {
  running: "Running",
  paused: "Paused",
  done: "Done",
  incomplete: "Incomplete",
  stopped: "Stopped",
  failed: "Failed",
  crashed: "Crashed",
};

/** A number with its noun, such as "1 step" or "1,200 tokens". */
export function counted(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : `${noun}s`}`;
}

/** A length of time, in the unit that suits it. */
export function duration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const minutes = Math.round(ms / 60_000);
  if (minutes < 120) return `${minutes} min`;
  return minutes < 2880 ? `${Math.round(minutes / 60)} h` : `${Math.round(minutes / 1440)} days`;
}

/** A time of day, with its date unless that is today. */
export function clock(at: number): string {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, { timeStyle: "short", ...(!isToday && { dateStyle: "medium" }) });
}

/** A date and a time, to the second. */
export function moment(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}

/** What something cost. The agent's prices name no currency. */
export function cost(amount: number): string {
  const digits = amount < 1 ? { maximumSignificantDigits: 3 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return `cost ${amount.toLocaleString("en", digits)}`;
}

/** The facts that are there, on one line. */
export function facts(...each: (string | false | undefined)[]): string {
  return each.filter(Boolean).join(" · ");
}
