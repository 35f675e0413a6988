import { Recent } from "./recent.ts";

interface End<T> {
  pattern: string;
  value: T;
  literals: number;
  order: number;
  containers?: Set<End<T>>;
}

interface Node<T> {
  next: Map<string, Node<T>>;
  /** Where a `*` leads. */
  star?: Node<T>;
  ends?: End<T>[];
}

const MAX_REMEMBERED = 1000;
const MAX_REMEMBERED_CHARS = 128;

/**
 * Finds a name's rules: that of the exact name, else those of the patterns that it matches, closest first. The closest
 * has the most literal characters, or was declared first. A pattern that contains a closer one is left out, since the
 * closer one is an exception to it.
 */
export function ruleMatcher<T>(rules: [pattern: string, value: T][]): (name: string) => T[] {
  const exact = new Map(rules.filter(([pattern]) => !pattern.includes("*")).map(([name, value]) => [name, [value]]));
  const root = trieOf(rules.filter(([pattern]) => pattern.includes("*")));
  // An agent asks about each of its tools at each step. A model can make up names without end, so few are kept.
  const remembered = new Recent<string, T[]>(MAX_REMEMBERED);
  const closest = (name: string): T[] => {
    const ends = endsOf(root, name).sort((a, b) => b.literals - a.literals || a.order - b.order);
    const values = ends
      .filter((end, at) => !ends.slice(0, at).some((closer) => containersOf(root, closer).has(end)))
      .map(({ value }) => value);
    if (name.length <= MAX_REMEMBERED_CHARS) remembered.set(name, values, name.length);
    return values;
  };
  return (name) => exact.get(name) ?? remembered.get(name) ?? closest(name);
}

// A pattern contains another if it matches the other's text, where only a star can stand for a star.
function containersOf<T>(root: Node<T>, end: End<T>): Set<End<T>> {
  end.containers ??= new Set(endsOf(root, end.pattern));
  return end.containers;
}

/** Finds the value of every pattern that a name matches, each once, in the order declared. */
export function everyMatcher<T>(rules: [pattern: string, value: T][]): (name: string) => T[] {
  if (rules.length === 0) return () => [];
  const root = trieOf(rules);
  return (name) => {
    const ends = endsOf(root, name).sort((a, b) => a.order - b.order);
    return [...new Set(ends.map(({ value }) => value))];
  };
}

// The patterns share one trie, which a name walks once, so the cost follows the name and not the size of the policy.
function trieOf<T>(rules: [pattern: string, value: T][]): Node<T> {
  const root: Node<T> = { next: new Map() };
  for (const [order, [pattern, value]] of rules.entries()) {
    let node = root;
    let literals = 0;
    for (const character of pattern.replace(/\*+/g, "*")) {
      const child: Node<T> = (character === "*" ? node.star : node.next.get(character)) ?? { next: new Map() };
      if (character === "*") node.star = child;
      else {
        node.next.set(character, child);
        literals++;
      }
      node = child;
    }
    node.ends ??= [];
    node.ends.push({ pattern, value, literals, order });
  }
  return root;
}

function endsOf<T>(root: Node<T>, name: string): End<T>[] {
  // A star that has been reached can take any further text, so it stays live to the end.
  const stars = new Set(root.star ? [root.star] : []);
  let live = [root, ...stars];
  for (const character of name) {
    const reached: Node<T>[] = [];
    for (const node of live) {
      const child = node.next.get(character);
      if (!child) continue;
      reached.push(child);
      if (child.star) stars.add(child.star);
    }
    for (const star of stars) reached.push(star);
    if (reached.length === 0) return [];
    live = reached;
  }
  return live.flatMap(({ ends = [] }) => ends);
}
