import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { text } from "node:stream/consumers";
import { messageOf } from "@toolsure/base";

/** A whole response. */
export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** Sends a request to the model's server. `fetch` would give up after five minutes, which a slow model can need. */
export async function forward(url: URL, method: string, body: string, apiKey: string | undefined): Promise<Answer> {
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const send = url.protocol === "https:" ? httpsRequest : httpRequest;
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      send(url, { method, headers, agent: false }, resolve).on("error", reject).end(body);
    });
    const { "content-type": type = "application/json", server } = response.headers;
    return {
      status: response.statusCode ?? 502,
      headers: { "content-type": type, ...(server && { server: String(server) }) },
      body: await text(response),
    };
  } catch (cause) {
    throw new Error(`No answer from ${url.origin}. Start the server, or set --base-url. ${messageOf(cause)}`, {
      cause,
    });
  }
}
