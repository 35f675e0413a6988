import { spelledIn, tokensOf } from "@toolsure/base";
import type { ToolProfile } from "./tool-profile.ts";
import { type Turn, wasGiven } from "./turn.ts";

const DAY_MS = 86_400_000;
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const RELATIVE =
  /\b(?:day after tomorrow|tomorrow|today|tonight|yesterday|in (\w+) (day|week)s?|(?:(next|last) )?(\w{3,6}day))\b/g;
const DAYS_AHEAD: Record<string, number> = {
  "day after tomorrow": 2,
  tomorrow: 1,
  today: 0,
  tonight: 0,
  yesterday: -1,
};
// With one of these left over, the request has a date that only the model can work out.
const OTHER_DATE_WORDS =
  /\b(days?|nights?|weeks?|weekend|months?|years?|before|after|later|earlier|until|since|ago|eve)\b/;

/** A date as `YYYY-MM-DD`, at the start of a value. */
export const ISO_DAY: RegExp = /^\d{4}-\d\d-\d\d/;

/** The days that the request can mean, given the date in the system text. Empty if that is not clear. */
export function datesAskedFor({ request, system }: Turn): string[] {
  const stated = /\b(?:today|current date|date is)\b.{0,60}/is.exec(system)?.[0] ?? "";
  const today = spelledIn(tokensOf(stated)).find((form) => ISO_DAY.test(form));
  const start = Date.parse(today ?? "");
  if (Number.isNaN(start)) return [];
  const text = request.toLowerCase().replace(/\b(that|the same) day\b/g, "");
  const offsets = [...text.matchAll(RELATIVE)].flatMap((match) => offsetsOf(match, new Date(start).getUTCDay()));
  if (OTHER_DATE_WORDS.test(text.replace(RELATIVE, "")) || offsets.some(Number.isNaN)) return [];
  const written = spelledIn(tokensOf(request)).flatMap((form) => {
    if (!form.startsWith("--")) return ISO_DAY.test(form) ? form : [];
    const year = new Date(start).getUTCFullYear();
    const inYear = (later: number): string => `${year + later}${form.slice(1)}`;
    return Date.parse(inYear(0)) < start ? [inYear(0), inYear(1)] : inYear(0);
  });
  const counted = offsets.map((days) => new Date(start + days * DAY_MS).toISOString().slice(0, 10));
  return [...new Set([...written, ...counted])];
}

/** The days that a tool may be given: those of the request and, for a lookup, those of results. Empty if that is not clear. */
export function datesFor({ effect }: ToolProfile, turn: Turn): string[] {
  const asked = datesAskedFor(turn);
  return asked.length > 0 && effect === "reads" ? [...asked, ...resultDates(turn)] : asked;
}

/** The days that the turn's results name, other than those that they were asked for. */
function resultDates({ made }: Turn): string[] {
  return made.flatMap((call) =>
    spelledIn(tokensOf(call.output)).filter((form) => /^\d{4}-/.test(form) && !wasGiven(call, form)),
  );
}

function offsetsOf([whole, count = "", unit, which, name = ""]: RegExpMatchArray, today: number): number[] {
  const fixed = DAYS_AHEAD[whole];
  if (fixed !== undefined) return [fixed];
  if (unit) {
    const number = /^\d{1,3}$/.test(count) ? count : count === "a" ? 1 : spelledIn([count])[0];
    return [Number(number) * (unit === "week" ? 7 : 1)];
  }
  if (!WEEKDAYS.includes(name)) return [];
  const ahead = (WEEKDAYS.indexOf(name) - today + 7) % 7;
  if (which === "last") return [ahead - 7];
  // People disagree on which Friday is "next Friday", and on whether "Friday" can be today.
  return which === "next" || ahead === 0 ? [ahead, ahead + 7].filter((days) => days > 0 || !which) : [ahead];
}
