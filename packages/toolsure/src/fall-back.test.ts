import { expect, test, vi } from "vitest";
import { callOf, eventsOf, expectValidHistory, weather } from "../test/scripted-agent.ts";
import { MockProvider, ProviderError, UniversalAgent, wrapProvider } from "./index.ts";

const down = () => new ProviderError("Overloaded.", { status: 529 });
const scripted = (model, replies, more) => new MockProvider({ model, replies, ...more });
const agentOn = (model, more) =>
  new UniversalAgent({ model, tools: [weather], retry: { maxAttempts: 2, initialDelayMs: 0 }, ...more });
const paris = callOf("get_weather", { city: "Paris" });

test("a run goes on with the next model when one stays down, and no tool runs again", async () => {
  const execute = vi.fn(() => "Sunny");
  const first = scripted("a", [paris, down(), down()]);
  const second = scripted("b", [callOf("get_weather", { city: "Lima" }), "Both sunny."], { native: false });
  const events = await eventsOf(agentOn([first, second], { tools: [{ ...weather, execute }] }).stream("Weather?"));
  const { result } = events.at(-1);

  expect(execute.mock.calls.map(([args]) => args.city)).toEqual(["Paris", "Lima"]);
  expect(result.usage.requests.map(({ model }) => model)).toEqual(["a", "b", "b"]);
  expect(first.requests).toHaveLength(3);
  expect(events.filter(({ type }) => type === "retry").map(({ reason, message }) => [reason, message])).toEqual([
    ["request_failed", "Overloaded."],
    ["fallback", "mock/a is down, so mock/b is asked: Overloaded."],
  ]);
  expectValidHistory(result.messages);
});

test("each run begins with the first model", async () => {
  const agent = agentOn([scripted("a", [down(), down(), "From a."]), scripted("b", ["From b."])]);
  expect([(await agent.run("1")).content, (await agent.run("2")).content]).toEqual(["From b.", "From a."]);
});

test("when the model that it fell back to goes down too, the run tries the first again", async () => {
  const agent = agentOn([scripted("a", [down(), "Back."]), scripted("b", [paris, down()])], { retry: false });
  expect((await agent.run("Weather?")).content).toBe("Back.");
});

test("an exhausted quota falls back without a retry", async () => {
  const first = scripted("a", [new ProviderError("No credit.", { reason: "quota" })]);
  expect((await agentOn([first, scripted("b", ["Hi."])]).run("Hi")).content).toBe("Hi.");
  expect(first.requests).toHaveLength(1);
});

test.each(["auth", "bad_request", "refusal", "context_overflow"])("%s is thrown, not hidden", async (reason) => {
  const second = scripted("b", ["Hi."]);
  const run = agentOn([scripted("a", [new ProviderError("No.", { reason })]), second]).run("Hi");
  await expect(run).rejects.toMatchObject({ reason, message: "No." });
  expect(second.requests).toEqual([]);
});

test("when all are down, the error names each, and carries the run", async () => {
  const models = [scripted("a", [new ProviderError("No credit.", { reason: "quota" })]), scripted("b", down)];
  const error = await agentOn(models)
    .run("Hi")
    .catch((error) => error);
  expect(error).toBeInstanceOf(ProviderError);
  expect(error.message).toBe("Every model is down.\nmock/a: No credit.\nmock/b: Overloaded.");
  expect(error).toMatchObject({ retryable: true, status: 529, messages: [{ role: "user" }] });
  expect(error.cause.errors).toHaveLength(2);
});

test("text from a stream that broke off is withdrawn before the next model's", async () => {
  const breaking = wrapProvider("mock/a", async function* () {
    yield { type: "text", text: "Half an ans" };
    throw down();
  });
  const events = await eventsOf(agentOn([breaking, scripted("b", ["Whole."])], { retry: false }).stream("Hi"));
  const shown = events.reduce(
    (text, event) => (event.type === "retry" ? "" : text + (event.type === "delta" ? event.text : "")),
    "",
  );
  expect(shown).toBe("Whole.");
});

test("an abort does not fall back", async () => {
  const stop = new AbortController();
  const second = scripted("b", ["Hi."]);
  const first = scripted("a", () => {
    stop.abort();
    return down();
  });
  await expect(agentOn([first, second]).run("Hi", { signal: stop.signal })).rejects.toMatchObject({ code: "aborted" });
  expect(second.requests).toEqual([]);
});

test.each([
  [{ model: [] }, /empty list/],
  [{ model: ["mock/a", "mock/b"], apiKey: "k" }, /Put them in an entry/],
  [{ model: ["mock/a"], baseUrl: "http://localhost:1" }, /Put them in an entry/],
  [{ model: ["mock/a", "antropic/b"] }, /Did you mean "anthropic\/b"/],
  [{ model: [{ model: "mock/a", apikey: "k" }] }, /model\[0\] has no "apikey". Did you mean "apiKey"/],
  [{ model: [{ apiKey: "k" }] }, /model\[0\].model is required/],
  [{ model: ["mock/a", undefined] }, /model must be a name/],
])("%j is refused at once", (options, message) => {
  expect(() => new UniversalAgent(options)).toThrow(message);
});
