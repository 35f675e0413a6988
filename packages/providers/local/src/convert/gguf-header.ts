/** A GGUF metadata value. A bare number is an unsigned 32-bit integer. */
type MetadataValue = string | number | boolean | string[] | Int32Array | { float: number };

/** A GGUF file's keys and values. Those that are undefined are left out. */
export type Metadata = Record<string, MetadataValue | undefined>;

/** A tensor's entry in the header. */
export interface TensorInfo {
  name: string;
  /** Outermost dimension first, as in PyTorch. */
  shape: number[];
  type: "F32" | "Q8_0";
  /** From the end of the header. */
  offset: number;
}

const VALUE_TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPE = { F32: 0, Q8_0: 8 };

/** The next offset at which GGUF lets tensor data start. */
export function aligned(offset: number): number {
  return Math.ceil(offset / 32) * 32;
}

/** The bytes of a GGUF version 3 file that come before its tensor data. */
export function ggufHeader(metadata: Metadata, tensors: TensorInfo[]): Buffer {
  const entries = Object.entries(metadata).flatMap(([key, value]) =>
    value === undefined ? [] : [Buffer.concat([string(key), ...typed(value)])],
  );
  const infos = tensors.flatMap(({ name, shape, type, offset }) => [
    string(name),
    uint32(shape.length),
    ...shape.toReversed().map(uint64),
    uint32(TENSOR_TYPE[type]),
    uint64(offset),
  ]);
  const counts = [uint64(tensors.length), uint64(entries.length)];
  const header = Buffer.concat([Buffer.from("GGUF"), uint32(3), ...counts, ...entries, ...infos]);
  return Buffer.concat([header], aligned(header.length));
}

function typed(value: MetadataValue): Buffer[] {
  if (typeof value === "string") return [uint32(VALUE_TYPE.string), string(value)];
  if (typeof value === "number") return [uint32(VALUE_TYPE.uint32), uint32(value)];
  if (typeof value === "boolean") return [uint32(VALUE_TYPE.bool), Buffer.of(Number(value))];
  if ("float" in value) return [uint32(VALUE_TYPE.float32), Buffer.from(Float32Array.of(value.float).buffer)];
  const [type, items] = Array.isArray(value)
    ? [VALUE_TYPE.string, Buffer.concat(value.map(string))]
    : [VALUE_TYPE.int32, Buffer.from(value.buffer, value.byteOffset, value.byteLength)];
  return [uint32(VALUE_TYPE.array), uint32(type), uint64(value.length), items];
}

function string(value: string): Buffer {
  return Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function uint64(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return bytes;
}
