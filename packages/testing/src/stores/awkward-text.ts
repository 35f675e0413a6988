/** Text that databases are known to lose or change. */
export const AWKWARD: readonly string[] = [
  "a\0b",
  "a\0c",
  "\ud800",
  "\udc00",
  "\ufffd",
  "'; --",
  '"\\',
  "😀",
  "A",
  "a",
  "a ",
  "",
];
