/** Like a spread, except that `undefined` keeps the value in `base`. */
export function mergeSettings<T extends object>(base: T, changes: Partial<T> = {}): T {
  return { ...base, ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) };
}
