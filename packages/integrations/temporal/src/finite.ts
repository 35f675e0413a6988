/** Bounds that keep their meaning as JSON, in which `Infinity` would become `null`, and so allow nothing. */
export function finite<Bounds extends object>(bounds: Bounds): Bounds {
  const unbounded = Object.entries(bounds).filter(([, value]) => value === Infinity);
  return { ...bounds, ...Object.fromEntries(unbounded.map(([key]) => [key, Number.MAX_SAFE_INTEGER])) };
}
