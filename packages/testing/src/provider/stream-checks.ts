import assert from "node:assert/strict";
import type { Json, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { requestWith } from "./ask.ts";
import type { FakeApi, StreamedPart } from "./fake-api.ts";
import type { ProviderChecks } from "./rig.ts";
import { WEATHER } from "./samples.ts";
import type { ScriptStep } from "./serve-fake-api.ts";

const TOOLS = [{ ...WEATHER, name: "weather.now" }];
const ARGS: Json[] = [{ city: 'Pa"ris {}\n', days: [1, 2] }, { city: "Līma 🌧" }];
const PAGES = [
  { url: "https://news.example/rain?day=1", title: "Rain" },
  { url: "https://sky.example/", title: "Sky" },
];

const calling =
  (more = {}): ScriptStep =>
  ({ tools }) => ({ calls: ARGS.map((args, at) => ({ id: `call_${at}`, name: tools[0]?.name ?? "", args })), ...more });

async function eventsOf(provider: Provider, changes?: Partial<ModelRequest>): Promise<ModelEvent[]> {
  const events: ModelEvent[] = [];
  for await (const event of provider.stream(requestWith(changes))) events.push(event);
  return events;
}

/** Checks that the pieces of each call have its number and real name, come before it, and join to its arguments. */
function assertPiecesAgree(events: ModelEvent[]): void {
  const texts = ARGS.map(() => "");
  let calls = 0;
  for (const event of events) {
    if (event.type === "tool_call") calls += 1;
    if (event.type !== "tool_call_delta") continue;
    assert.ok(event.index >= calls && event.index < ARGS.length, `No call number ${event.index} is still to come.`);
    assert.equal(event.name, TOOLS[0]?.name, "A delta must have the tool's real name.");
    texts[event.index] += event.text;
  }
  assert.equal(calls, ARGS.length);
  assert.deepEqual(
    texts,
    ARGS.map((args) => (texts.some(Boolean) ? JSON.stringify(args) : "")),
    "A call's deltas must join to its arguments.",
  );
}

const CHECKS_OF: Record<StreamedPart, ProviderChecks> = {
  arguments: {
    async "gives a call's arguments before the reply has ended"({ start }) {
      const { provider } = await start([calling({ fault: { at: -1, kind: "stall" } })]);
      for await (const event of provider.stream(requestWith({ tools: TOOLS }))) {
        if (event.type === "tool_call_delta" && event.text) return assert.match(event.text, /^\{/);
      }
      assert.fail("No tool_call_delta came.");
    },
  },
  sources: {
    async "gives the pages that a reply cites"({ start }) {
      const { provider } = await start([{ text: ["It rained."], sources: PAGES }]);
      const sources = (await eventsOf(provider)).filter((event) => event.type === "source");
      assert.deepEqual(
        sources.map(({ url, title }) => ({ url, title })),
        PAGES,
      );
    },
  },
  search: {
    async "tells of the provider's own search, and takes it for no call"({ start }) {
      const { provider } = await start([{ search: "rain in Oslo", text: ["It rained."] }]);
      const events = await eventsOf(provider);
      const uses = events.filter((event) => event.type === "hosted_tool");
      assert.deepEqual(
        uses.map(({ status }) => status),
        ["started", "done"],
      );
      assert.equal(uses[0]?.id, uses[1]?.id);
      assert.match(uses[1]?.name ?? "", /search/);
      assert.match(JSON.stringify(uses), /rain in Oslo/);
      assert.ok(!events.some(({ type }) => type.startsWith("tool_call")), "A hosted tool is no call of ours.");
    },
  },
};

/** How an adapter streams calls, and each of the further parts that its API `streams`. */
export function streamChecks({ streams = [] }: FakeApi): ProviderChecks {
  const checks: ProviderChecks = {
    async "gives only pieces of arguments that agree with their calls"({ start }) {
      const { provider } = await start([calling()]);
      assertPiecesAgree(await eventsOf(provider, { tools: TOOLS }));
    },
  };
  for (const part of streams) Object.assign(checks, CHECKS_OF[part]);
  return checks;
}
