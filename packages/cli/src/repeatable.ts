/** The parser of an option that may be given several times: it gathers the values in a list. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
