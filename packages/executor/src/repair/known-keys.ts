import { type Trie, trieOf } from "../trie.ts";
import { isSlip, type Spelling, spell } from "./spelling.ts";

/** What an unknown key may stand for. */
export interface KeyMatch {
  candidates: string[];
  /** `spelling`: only case and separators differ. `typo`: one slip. `near`: alike, but it may mean something else. */
  likeness: "spelling" | "typo" | "near";
}

const LONGEST_KEY = 100;

/** The keys that a schema names. */
export class KnownKeys extends Set<string> {
  #index: { bySpelling: Trie<Spelling>; byLetters: Trie<Spelling> } | undefined;

  /** The known keys that an unknown one resembles, if any. */
  match(key: string): KeyMatch | undefined {
    if (key.length > LONGEST_KEY) return undefined;
    this.#index ??= {
      bySpelling: trieOf([...this].map(spell), ({ plain }) => plain.split("")),
      byLetters: trieOf([...this].map(spell), ({ plain }) => sorted(plain).split("")),
    };
    const { bySpelling, byLetters } = this.#index;
    const typed = spell(key);
    const same = search(bySpelling, typed.plain, 0);
    if (same.length > 0) return { candidates: same.map(({ key }) => key), likeness: "spelling" };

    const close = search(bySpelling, typed.plain, 1);
    const [only] = close;
    if (only && close.length === 1 && isSlip(typed, only)) return { candidates: [only.key], likeness: "typo" };
    // Failing those: category and categories, or in a long word two edits or its letters in another order.
    const singularOrPlural = typed.plain.replace(/ies$|y$/, (end) => (end === "y" ? "ies" : "y"));
    const near = only
      ? close.filter(({ plain }) => Math.max(plain.length, typed.plain.length) >= 3)
      : [
          ...search(bySpelling, singularOrPlural, 0),
          ...search(bySpelling, typed.plain, 2).filter(isLong),
          ...search(byLetters, sorted(typed.plain), 0).filter(isLong),
        ];
    return near.length > 0 ? { candidates: near.map(({ key }) => key), likeness: "near" } : undefined;
  }
}

const sorted = (word: string): string => [...word].sort().join("");
const isLong = ({ plain }: Spelling): boolean => plain.length >= 7;

/** The keys within some edits of a word. An edit adds, loses or changes a letter, and a sole edit may swap two. */
function search(root: Trie<Spelling>, word: string, edits: number): Spelling[] {
  const found = new Set<Spelling>();
  const visit = (node: Trie<Spelling> | undefined, at: number, left: number): void => {
    if (!node || at > word.length) return;
    if (at === word.length) for (const key of node.items) found.add(key);
    visit(node.next.get(word.charAt(at)), at + 1, left);
    if (left === 0) return;
    visit(node, at + 1, left - 1);
    if (edits === 1) visit(node.next.get(word.charAt(at + 1))?.next.get(word.charAt(at)), at + 2, 0);
    for (const [letter, next] of node.next) {
      visit(next, at, left - 1);
      if (letter !== word[at]) visit(next, at + 1, left - 1);
    }
  };
  visit(root, 0, edits);
  return [...found];
}
