/** Sets a key, and forgets the one that was set longest ago if the map is then too large. */
export function setLatest<Value>(map: Map<string, Value>, key: string, value: Value, maxSize: number): void {
  map.delete(key);
  map.set(key, value);
  const [oldest = key] = map.keys();
  if (map.size > maxSize) map.delete(oldest);
}
