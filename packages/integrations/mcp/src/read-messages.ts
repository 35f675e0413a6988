import type { Readable } from "node:stream";
import { type JSONRPCMessage, ReadBuffer } from "@modelcontextprotocol/client";

const MAX_MIB = 64;

interface Listener {
  message(message: JSONRPCMessage): void;
  /** A line was JSON but no message, as a batch is. A line that isn't JSON is passed over. */
  invalid?(): void;
  /** A line was too long to keep, and nothing more is read. */
  overflow(problem: string): void;
}

/** Reads a message from each line of a stream, until the function that it returns is called. */
export function readMessages(stream: Readable, listener: Listener): () => void {
  const lines = new ReadBuffer({ maxBufferSize: MAX_MIB * 2 ** 20 });
  const stop = (): void => void stream.off("data", read);
  const next = (): JSONRPCMessage | null => {
    for (;;) {
      try {
        return lines.readMessage();
      } catch {
        listener.invalid?.();
      }
    }
  };
  const read = (chunk: Buffer): void => {
    try {
      lines.append(chunk);
    } catch {
      stop();
      listener.overflow(`sent a message of over ${MAX_MIB} MiB`);
    }
    for (let message = next(); message; message = next()) listener.message(message);
  };
  stream.on("data", read);
  return stop;
}
