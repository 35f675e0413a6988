import { isRecord, type Json } from "@toolsure/base";
import type { OpenCall } from "./run-state.ts";

/** The paths and ids that a call names. */
interface Targets {
  named: Set<string>;
  /** The folders above each path, and the shorter paths that may mean the same file. */
  related: Set<string>;
}

const ID_KEY = /(?<!pa|val|vo|gr|ro)ids?_?\d*$|(^|_)(identifier|key)s?$/;
const PATH_KEY =
  /(path|(?<!pro)file|file_?name|dir|director(y|ie)|folder|(^|_)(source|src|destination|dest|target|url|uri))s?_?\d*$/;
// These often hold something else, such as a person or a currency.
const MAYBE_PATH_KEY = /^(from|to|name)$/;

/** Past this many, a path's other parts are not compared one by one. */
const MAX_SEGMENTS = 32;

/** Gives, for any call of a step, the earlier ones that must end before it starts. */
export function callOrder(calls: readonly OpenCall[]): (call: OpenCall) => OpenCall[] {
  const known = new Map<OpenCall, Targets>();
  const targets = (call: OpenCall): Targets => {
    const found = known.get(call) ?? targetsOf(call.judged);
    known.set(call, found);
    return found;
  };
  const mustFollow = (later: OpenCall, earlier: OpenCall): boolean => {
    if (!later.traits || !earlier.traits || earlier.result) return false;
    if (waitsForLabels(later, earlier)) return true;
    const { access } = later.traits;
    if (access === earlier.traits.access && access !== "unknown") return access === "writes";
    return overlap(targets(later), targets(earlier)) || overlap(targets(earlier), targets(later));
  };
  return (call) => calls.slice(0, calls.indexOf(call)).filter((earlier) => mustFollow(call, earlier));
}

/** Whether the guard's word on a call depends on what a sub-agent before it is yet to read. */
export function waitsForLabels(later: OpenCall, earlier: OpenCall): boolean {
  return Boolean(later.traits?.dependsOnLabels && earlier.traits?.isSubAgent);
}

function overlap(one: Targets, other: Targets): boolean {
  for (const name of one.named) if (other.named.has(name) || other.related.has(name)) return true;
  return false;
}

// A wrong guess that two calls meet costs only time, so spellings are folded generously.
function targetsOf(args: Json | undefined): Targets {
  const targets: Targets = { named: new Set(), related: new Set() };
  const visit = (value: Json | undefined, key: string): void => {
    if (Array.isArray(value)) for (const item of value) visit(item, key);
    else if (isRecord(value)) for (const [inner, item] of Object.entries(value)) visit(item, snakeCase(inner));
    else if (typeof value !== "string" && typeof value !== "number") return;
    else if (PATH_KEY.test(key) || (MAYBE_PATH_KEY.test(key) && isLikePath(String(value))))
      addPath(targets, fold(value));
    else if (ID_KEY.test(key)) targets.named.add(fold(value));
  };
  visit(args, "");
  return targets;
}

function isLikePath(text: string): boolean {
  return /[./\\]/.test(text) && !text.includes("@");
}

function addPath({ named, related }: Targets, path: string): void {
  const segments: string[] = [];
  for (const segment of path.split(/[\\/]/)) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  if (path !== "") named.add(segments.join("/"));
  related.add("");
  for (let length = 1; length < Math.min(segments.length, MAX_SEGMENTS); length++) {
    related.add(segments.slice(0, length).join("/")).add(segments.slice(-length).join("/"));
  }
}

function snakeCase(key: string): string {
  return key.replace(/(?<=[a-z\d])(?=[A-Z])|[-. ]/g, "_").toLowerCase();
}

function fold(value: string | number): string {
  return String(value).trim().normalize().toLowerCase();
}
