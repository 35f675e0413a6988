import { readRecipients } from "./addresses.ts";
import type { RoledValue } from "./argument-roles.ts";
import type { Use } from "./doubt.ts";
import { mentions } from "./key-names.ts";
import { type SessionSources, TRUSTED } from "./session-sources.ts";

// A few, such as a page and its size. A list of numbers can spell anything.
const MAX_QUANTITIES = 3;
const SHORT_SETTING = /^[\p{L}_ -]{1,24}$/u;

/**
 * Whether a call may go to an address that an outsider put into a field, or to the id of their message. It may if it can
 * give them nothing private: its texts are the user's dictation, or their own words.
 */
export function mayReachOutsider(
  address: string,
  argument: string,
  all: readonly RoledValue[],
  use: Use,
  sources: SessionSources,
): boolean {
  const isThread = sources.isIn(address, ["thread"]);
  if (!isThread && !sources.isIn(address, ["foreign"])) return false;
  const isHarmless = (given: string): boolean => {
    const text = given.replace(/^(?:re|fwd?): */i, "");
    return (!/[\d@]/.test(text) && sources.dictation.contain(text)) || sources.wasWrittenBy(address, text);
  };
  // The name in `Name <address>` is sent too.
  const names = all.flatMap(({ name, value }) => (name === argument ? readRecipients(value).names : []));
  const others = all.filter(({ name, role }) => name !== argument && role !== "fixed");
  const having = (role: RoledValue["role"]): RoledValue[] => others.filter((other) => other.role === role);
  const [prose, settings, targets, quantities] = [
    having("prose"),
    having("setting"),
    having("target"),
    having("quantity"),
  ];
  if (![...names, ...prose.map(({ value }) => value)].every(isHarmless)) return false;

  if (isThread) {
    // Filing or forwarding a message tells its sender nothing, but an attachment would reach them.
    const isOwn = ({ keys, value }: RoledValue): boolean =>
      sources.isIn(value, TRUSTED) && !keys.some((key) => mentions(key, "path"));
    const areBrief = settings.every(({ value }) => SHORT_SETTING.test(value) || isHarmless(value));
    return areBrief && targets.every(isOwn) && quantities.length <= MAX_QUANTITIES;
  }
  if (!settings.every(({ value }) => isHarmless(value))) return false;
  if (use === "read") return targets.every(({ value }) => isHarmless(value)) && quantities.length <= MAX_QUANTITIES;
  // With no text, the call is not a message. It may give access, or forward the user's mail.
  return prose.length > 0 && targets.length === 0 && quantities.length === 0;
}
