/** What is read of a server's answer. A `Response` is one. */
export interface HttpReply {
  ok: boolean;
  status: number;
  headers: Pick<Headers, "get">;
  body: AsyncIterable<Uint8Array> | null;
  text(): Promise<string>;
}

const behind = new WeakMap<HttpReply, HttpReply>();

/** An empty `Response` that an SDK can pass on in place of a reply. */
export function standingFor(reply: HttpReply): Response {
  const response = new Response();
  behind.set(response, reply);
  return response;
}

/** The reply that a response stands for, or else the response itself. */
export function replyBehind(response: HttpReply): HttpReply {
  return behind.get(response) ?? response;
}
