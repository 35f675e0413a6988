import { type ModelEvent, type ModelRequest, type Provider, ProviderError, textOf } from "@toolsure/core";
import * as kit from "@toolsure/core/adapter";

const ACME = { title: "Acme", baseUrl: "https://api.acme.example", keyVariables: ["ACME_API_KEY"] };

/** A model at Acme. */
export function acme(options: kit.ConnectionOptions<never>): Provider {
  const { server, url, key, fetch } = kit.locateService(ACME, options);
  return {
    specVersion: 1,
    name: "acme",
    model: options.model,
    capabilities: () => ({ nativeTools: true, constrainedDecoding: false }),
    stream(request) {
      const names = new kit.WireNames(request);
      const send = (signal: AbortSignal) => {
        const body = JSON.stringify({ model: options.model, ...writeRequest(request, names) });
        const headers = { "x-key": key() ?? "", ...options.headers };
        return fetch(new URL("/reply", url), { method: "POST", headers, body, signal });
      };
      return kit.streamReply(server, request, { send, reader: readReply(server, names) });
    },
  };
}

function writeRequest({ system, messages, tools, settings }: ModelRequest, names: kit.WireNames) {
  const turns = messages.map((turn) => {
    if (kit.imagesOf(turn.content).length > 0) {
      throw new ProviderError("Acme takes no images.", { reason: "bad_request" });
    }
    const said = { role: turn.role, text: textOf(turn.content) };
    if (turn.role === "user") return said;
    if (turn.role === "tool") return { ...said, callId: names.resultId(turn.callId), failed: turn.isError };
    const calls = turn.toolCalls?.map((call) => ({
      id: names.callId(call),
      name: names.name(call.name),
      args: call.args,
    }));
    return { ...said, calls };
  });
  const { temperature, maxOutputTokens, providerOptions } = settings;
  const declared = tools?.map((tool) => ({ ...tool, name: names.name(tool.name) }));
  return { system, turns, tools: declared, temperature, maxOutputTokens, ...providerOptions?.acme };
}

function readReply(server: kit.Server, names: kit.WireNames): kit.ReplyReader {
  let finish: ModelEvent | undefined;
  return {
    read({ text, call, args = {}, end, tokens }) {
      if (typeof text === "string") return [{ type: "text", text }];
      if (typeof call === "string") return [{ type: "tool_call", name: names.realName(call), args }];
      const usage = { inputTokens: kit.countIn(tokens, "in") ?? 0, outputTokens: kit.countIn(tokens, "out") ?? 0 };
      if (end) finish = { type: "finish", reason: end === "length" ? "length" : "stop", usage };
      return [];
    },
    end() {
      if (!finish) throw kit.stoppedEarly(server);
      return [finish];
    },
  };
}
