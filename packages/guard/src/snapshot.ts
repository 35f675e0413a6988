/** A call's arguments as they were at one moment. */
export interface Snapshot {
  /** A deep copy that shares nothing changeable with the original. */
  value: unknown;
  /** The originals of functions and class instances, which may hold state that no copy can show. */
  opaque: object[];
  /** The text of each URL and query, which a deep comparison does not look into. */
  addresses: string[];
  /** Roughly the bytes that it takes. */
  size: number;
}

/** Whether an object is all in its own properties, from whichever realm it comes. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** The value of an object's own property. */
export function ownValue(owner: unknown, key: string): unknown {
  return typeof owner === "object" && owner !== null && Object.hasOwn(owner, key) ? Reflect.get(owner, key) : undefined;
}

/**
 * Copies anything, cycles included; `structuredClone` would refuse functions and silently empty a URL or an instance.
 * Throws if a getter does, or if the nesting exhausts the stack.
 */
function takeSnapshot(original: unknown): Snapshot {
  const copies = new Map<object, object>();
  const opaque: object[] = [];
  const addresses: string[] = [];
  let size = 0;

  function copy(value: unknown): unknown {
    size += typeof value === "string" ? 16 + value.length : 16;
    if (typeof value === "function") {
      opaque.push(value);
      return uncallable;
    }
    if (typeof value !== "object" || value === null) return value;
    const known = copies.get(value);
    if (known) return known;

    const prototype = Object.getPrototypeOf(value);
    const plain = isPlainObject(value);
    const builtIn = plain ? undefined : copyBuiltIn(value);
    const target: object = builtIn ?? Object.create(prototype);
    copies.set(value, target);
    if (value instanceof URL || value instanceof URLSearchParams) {
      addresses.push(String(value));
      size += String(value).length;
    }

    if (Array.isArray(value) && Array.isArray(target)) for (const item of value) target.push(copy(item));
    else if (ArrayBuffer.isView(target) || target instanceof ArrayBuffer) size += target.byteLength;
    else copyProperties(value, target);
    if (value instanceof Map && target instanceof Map) for (const [k, v] of value) target.set(copy(k), copy(v));
    if (value instanceof Set && target instanceof Set) for (const item of value) target.add(copy(item));

    if (!plain && (!builtIn || Object.getPrototypeOf(builtIn) !== prototype)) {
      opaque.push(value);
      Object.setPrototypeOf(target, prototype);
      copyPublicFace(value, target);
    }
    return target;
  }

  function copyProperties(from: object, to: object): void {
    for (const key of Reflect.ownKeys(from)) {
      if (Object.hasOwn(to, key)) continue;
      size += String(key).length;
      const value = copy(Reflect.get(from, key));
      const enumerable = Object.prototype.propertyIsEnumerable.call(from, key);
      // Assigning is quicker, but would run an inherited setter such as `__proto__`.
      if (enumerable && !(key in to)) Reflect.set(to, key, value);
      else Object.defineProperty(to, key, { value, enumerable, writable: true, configurable: true });
    }
  }

  // Private fields can't be copied, so keep what the instance shows of them: its simple getters, and its JSON.
  function copyPublicFace(from: object, to: object): void {
    for (let owner = Object.getPrototypeOf(from); !isRoot(owner); owner = Object.getPrototypeOf(owner)) {
      for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        if (!get || Object.hasOwn(to, key)) continue;
        const value = attempt(() => Reflect.get(from, key));
        if (value === undefined || Object(value) === value) continue;
        Object.defineProperty(to, key, { value: copy(value), enumerable: true, writable: true, configurable: true });
      }
    }
    if (!("toJSON" in from)) return;
    const text = attempt(() => JSON.stringify(from)) ?? "null";
    size += text.length;
    Object.defineProperty(to, "toJSON", { value: () => JSON.parse(text), configurable: true });
  }

  const value = copy(original);
  return { value, opaque, addresses, size };
}

/** A snapshot, or nothing if the value can't be read. */
export function snapshotIfReadable(value: unknown): Snapshot | undefined {
  return attempt(() => takeSnapshot(value));
}

/** A deep copy to hand to code that must not affect the original. */
export function copyOf<T>(value: T): T;
export function copyOf(value: unknown): unknown {
  return takeSnapshot(value).value;
}

/** Whether two snapshots show the same arguments. */
export function areAlike(a: Snapshot, b: Snapshot): boolean {
  const sameOriginals = a.opaque.length === b.opaque.length && a.opaque.every((item, at) => item === b.opaque[at]);
  return (
    sameOriginals &&
    process.getBuiltinModule("node:util").isDeepStrictEqual([a.value, a.addresses], [b.value, b.addresses])
  );
}

/** A copy of a built-in that keeps its state out of sight; a collection or an error comes back empty. */
function copyBuiltIn(value: object): object | undefined {
  if (Array.isArray(value)) return [];
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value.source, value.flags);
  if (value instanceof URL) return new URL(value.href);
  if (value instanceof URLSearchParams) return new URLSearchParams(value);
  if (value instanceof Error) {
    const error = new Error();
    delete error.stack;
    return error;
  }
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (!ArrayBuffer.isView(value)) return undefined;
  const { buffer } = new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
  if (Buffer.isBuffer(value)) return Buffer.from(buffer);
  return Reflect.construct(Reflect.get(globalThis, Reflect.get(value, Symbol.toStringTag)), [buffer]);
}

// Calling the real function could change what the tool will see.
const uncallable = Object.freeze(() => {
  throw new TypeError("a function in the arguments cannot be called from the guard's copy of them");
});

function isRoot(prototype: object): boolean {
  return Object.getPrototypeOf(prototype) === null;
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
