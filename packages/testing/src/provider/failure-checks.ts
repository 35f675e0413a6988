import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { inspect } from "node:util";
import type { ProviderError } from "@toolsure/core";
import { forEachRow } from "../contract.ts";
import { ask, requestWith } from "./ask.ts";
import type { Failure, FakeApi } from "./fake-api.ts";
import { API_KEY, assertFails, HELLO, lastSeen, type ProviderChecks } from "./rig.ts";
import { WEATHER } from "./samples.ts";
import type { FakeServer, ServedReply } from "./serve-fake-api.ts";

const PASSING: Partial<ProviderError> = { reason: "unavailable", retryable: true };

const FAILURES: [Failure, Partial<ProviderError>][] = [
  ["auth", { reason: "auth", retryable: false }],
  ["rate_limit", { reason: "rate_limit", retryable: true }],
  ["quota", { reason: "quota", retryable: false }],
  ["overloaded", PASSING],
  ["context_overflow", { reason: "context_overflow", retryable: false }],
  ["tools_unsupported", { reason: "tools_unsupported", retryable: false }],
];

const LONG = { text: ["Let", " me", " look."], calls: [{ id: "call_0", name: WEATHER.name, args: { city: "Oslo" } }] };
const ENDLESS: ServedReply = { text: ["One", " two", " three"], fault: { at: -1, kind: "stall" } };

const FAULTS: Record<string, ServedReply["fault"]> = {
  "loses its socket": { at: -1, kind: "drop" },
  "reports an error after status 200": { at: -1, kind: "error" },
  "never begins": { at: 0, kind: "stall" },
  stalls: { at: -1, kind: "stall" },
};

const socketsClosed = ({ requests }: FakeServer): Promise<unknown> => Promise.all(requests.map(({ closed }) => closed));

/** A case for each failure that the API has. */
export function failureChecks({ failures }: FakeApi): ProviderChecks {
  const checks: ProviderChecks = {};
  for (const [failure, expected] of FAILURES) {
    const answer = failures[failure];
    if (!answer) continue;
    const name = `reports ${failure} as ${expected.retryable ? "retryable" : "final"}, after one request`;
    checks[name] = async ({ start, lacks }) => {
      const { provider, server } = await start([answer, HELLO]);
      await assertFails(ask(provider, { tools: [WEATHER] }), {
        ...expected,
        ...(answer.status >= 400 && { status: answer.status }),
        ...(failure === "rate_limit" && !lacks.includes("retryAfter") && { retryAfterMs: 7000 }),
      });
      assert.equal(server.seen.length, 1, "Retries are the agent's job.");
    };
  }
  return checks;
}

/** How a request ends when the server or the caller breaks it off. */
export const FAULT_CHECKS: ProviderChecks = {
  async "fails retryably wherever a stream is cut"({ api, start }) {
    const cuts = Array.from({ length: 200 }, (_, at): ServedReply => ({ ...LONG, fault: { at, kind: "end" } }));
    const { provider, server } = await start([LONG, ...cuts]);
    const { usage = { inputTokens: 1, outputTokens: 1 } } = (await ask(provider, { tools: [WEATHER] })).finish;
    const { frames } = api.write({ ...LONG, finish: "stop", usage }, lastSeen(server));
    for (const _ of frames.slice(0, cuts.length)) await assertFails(ask(provider, { tools: [WEATHER] }), PASSING);
  },

  ...forEachRow(FAULTS, "fails retryably, and closes the socket, when a stream %s", (fault) => async ({ start }) => {
    const options = fault?.kind === "stall" ? { stallTimeoutMs: 150 } : {};
    const { provider, server } = await start([{ ...LONG, fault }], options);
    await assertFails(ask(provider, { tools: [WEATHER] }), PASSING);
    await socketsClosed(server);
  }),

  async "fails retryably when a gateway answers 502 with a web page"({ start }) {
    const page = { status: 502, headers: { "content-type": "text/html" }, body: "<h1>Bad Gateway</h1>" };
    const { provider } = await start([page]);
    await assertFails(ask(provider), { ...PASSING, status: 502 });
  },

  async "fails retryably when the server is down"({ start }) {
    const { provider, server } = await start([]);
    await server.close();
    await assertFails(ask(provider), PASSING);
  },

  async "keeps the key out of an error, even when the server echoes it"({ start }) {
    const message = `Incorrect key: ${API_KEY}`;
    const { provider } = await start([{ status: 401, body: { message, error: { message } } }]);
    const error = await assertFails(ask(provider), { reason: "auth" });
    assert.ok(!inspect(error, { depth: 10 }).includes(API_KEY), "The error or its cause holds the key.");
  },

  async "sends nothing when the signal has already fired"({ start }) {
    const { provider, server } = await start([HELLO]);
    await assert.rejects(ask(provider, { signal: AbortSignal.abort() }));
    assert.deepEqual(server.seen, []);
  },

  async "throws, and closes the socket, on an abort before the reply"({ start }) {
    const controller = new AbortController();
    const { provider, server } = await start([
      () => {
        controller.abort();
        return { fault: { at: 0, kind: "stall" } };
      },
    ]);
    await assert.rejects(ask(provider, { signal: controller.signal }), { name: "AbortError" });
    await socketsClosed(server);
  },

  async "throws, and closes the socket, on an abort within the reply"({ start }) {
    const controller = new AbortController();
    const { provider, server } = await start([ENDLESS]);
    const read = async (): Promise<void> => {
      for await (const _ of provider.stream(requestWith({ signal: controller.signal }))) controller.abort();
    };
    await assert.rejects(read, { name: "AbortError" });
    await socketsClosed(server);
  },

  async "closes the socket, and lets go of the signal, when its reader leaves"({ start }) {
    const { provider, server } = await start([ENDLESS]);
    const request = requestWith();
    for await (const _ of provider.stream(request)) break;
    await socketsClosed(server);
    assert.equal(getEventListeners(request.signal, "abort").length, 0, "A listener is left on the signal.");
  },
};
