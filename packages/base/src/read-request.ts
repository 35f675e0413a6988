/** A request's body, or nothing if it broke off. Hono's `bodyLimit` copies the request, which fails on that of its own Node server. */
export async function readRequestBytes(request: Request, limit: number): Promise<Uint8Array | "too_large" | undefined> {
  if (Number(request.headers.get("Content-Length")) > limit) return "too_large";
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // To cancel the body would close the socket before the client has its answer.
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.byteLength;
      if (size > limit) return "too_large";
      chunks.push(chunk);
    }
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(size);
  let end = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, end);
    end += chunk.byteLength;
  }
  return bytes;
}

/** Whether a request's type is JSON. Any site's page can post a form or an empty body. Only one that CORS admits can post JSON. */
export function saysJson({ headers }: Request): boolean {
  return /^application\/json\s*(;|$)/i.test(headers.get("Content-Type") ?? "");
}
