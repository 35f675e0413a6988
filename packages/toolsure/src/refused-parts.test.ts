import { expect, test } from "vitest";
import { agentWith, callOf, calls, resultsOf } from "../test/scripted-agent.ts";
import { eventsOfType, inOrder } from "../test/small-server.ts";
import { spied } from "../test/spied-tool.ts";
import { ConversationBuffer, ProviderError, toolResult } from "./index.ts";

const image = (data) => ({ type: "image", data, mediaType: "image/png" });
const photo = spied("photo", {
  execute: ({ to }) => toolResult({ content: [{ type: "text", text: "Found." }, image(to)] }),
});
const imagesIn = ({ messages }) =>
  messages.flatMap(({ content }) => (Array.isArray(content) ? content.flatMap(({ data }) => data ?? []) : []));
const refusal = (said, details = { status: 400 }) => new ProviderError(said, details);
const refusesBadImage =
  (reply, said = "Could not process image") =>
  (request) =>
    imagesIn(request).includes("BAD") ? refusal(said) : reply(request);

test.each([true, false])("of a step's images, only the refused one becomes a note (native: %s)", async (native) => {
  const step = calls(["photo", { to: "ONE" }], ["photo", { to: "BAD" }], ["photo", { to: "TWO" }]);
  const { agent, model } = agentWith(refusesBadImage(inOrder([step, "Here."])), { tools: [photo], mock: { native } });
  const result = await agent.run("Look.", { returnTrace: true });

  expect(imagesIn(model.requests.at(-1))).toEqual(["ONE", "TWO"]);
  expect(JSON.stringify(model.requests.at(-1))).toContain("provider refused it");
  expect(imagesIn(result)).toEqual(["ONE", "BAD", "TWO"]);
  expect(eventsOfType(result, "left_out")).toMatchObject([
    { reason: "refused", callIds: [resultsOf(result.messages)[1].callId] },
  ]);
});

test.each(["Could not process image", "Invalid argument"])(
  "it stays out of later turns, in another agent too, and another model is still shown it (%s)",
  async (said) => {
    const memory = new ConversationBuffer();
    const replies = inOrder([callOf("photo", { to: "ONE" }), callOf("photo", { to: "BAD" }), "Here."]);
    await agentWith(refusesBadImage(replies, said), { tools: [photo], memory }).agent.run("Look.");

    const later = agentWith(refusesBadImage(inOrder(["Yes."])), { memory });
    await later.agent.run("Are you there?");
    expect(later.model.requests.map(imagesIn)).toEqual([["ONE"]]);
    const other = agentWith(["Yes."], { memory, mock: { model: "other" } });
    await other.agent.run("And you?");
    expect(imagesIn(other.model.requests[0])).toEqual(["ONE", "BAD"]);
  },
);

test("where there are too many images, the oldest go, half at a time", async () => {
  const replies = inOrder([..."ABCDEFGH"].map((to) => callOf("photo", { to })).concat("Here."));
  const reply = (request) => (imagesIn(request).length > 4 ? refusal("At most 4 image(s) may be provided") : replies());
  const { agent, model } = agentWith(reply, { tools: [photo] });
  await agent.run("Look.");
  expect(imagesIn(model.requests.at(-1))).toEqual(["G", "H"]);
  expect(model.requests).toHaveLength(11);
});

test("an image that an earlier model took, or whose link has expired, does not block the session", async () => {
  const memory = new ConversationBuffer();
  await agentWith(["A cat."], { memory }).agent.run([image("BAD")]);
  expect((await agentWith(refusesBadImage(inOrder(["Yes."])), { memory }).agent.run("Still there?")).content).toBe(
    "Yes.",
  );
});

test("whoever sends a refused image gets the error, and the next turn works", async () => {
  const { agent } = agentWith(refusesBadImage(inOrder(["Yes."])), { memory: new ConversationBuffer() });
  await expect(agent.run([image("BAD")])).rejects.toThrow("Could not process image");
  expect((await agent.run("Are you there?")).content).toBe("Yes.");
});

test("a refusal that no part explains stands, and nothing is remembered of it", async () => {
  let isBroken = true;
  const reply = ({ messages }) =>
    messages.length === 1
      ? callOf("photo", { to: "ONE" })
      : isBroken
        ? refusal("temperature is out of range")
        : "Here.";
  const { agent, model } = agentWith(reply, { tools: [photo], memory: new ConversationBuffer() });
  await expect(agent.run("Look.")).rejects.toThrow("temperature");
  expect(model.requests).toHaveLength(2);
  isBroken = false;
  await agent.run("Again.");
  expect(imagesIn(model.requests.at(-1))).toEqual(["ONE"]);
});

const page = spied("read", { execute: () => "FLAGGED text" });
const refusesText = (word, error) => (request) =>
  request.messages.length === 1
    ? callOf("read", { to: "page" })
    : JSON.stringify(request.messages).includes(word)
      ? error
      : "Here.";

test("a result that a content filter turns away becomes a note, and the run goes on", async () => {
  const { agent, model } = agentWith(refusesText("FLAGGED", refusal("Filtered.", { reason: "refusal", status: 400 })), {
    tools: [page],
  });
  expect((await agent.run("Read.")).content).toBe("Here.");
  expect(resultsOf(model.requests.at(-1).messages)[0].content).toContain("provider refused it");
});

test.each([
  ["a result", "FLAGGED", refusal("Invalid character.")],
  ["a result that the model declines", "FLAGGED", refusal("Declined.", { reason: "refusal" })],
  ["a question that the model declines", "Read it", refusal("Declined.", { reason: "refusal" })],
])("%s fails its own turn and no later one", async (_, word, error) => {
  const { agent, model } = agentWith(refusesText(word, error), { tools: [page], memory: new ConversationBuffer() });
  await expect(agent.run("Read it.")).rejects.toThrow(error.message);
  expect((await agent.run("Never mind.")).content).toBe("Here.");
  const asked = model.requests.length;
  const { messages } = await agent.run("Are you there?");
  expect(model.requests).toHaveLength(asked + 1);
  expect(JSON.stringify(messages)).toContain(word);
});

test("stored reasoning that the server no longer takes is left out", async () => {
  const opaque = { provider: "mock", model: "mock", data: "sealed" };
  const reply = ({ messages }) =>
    messages.some((message) => message.opaque) ? refusal("Corrupted thought signature.") : "Yes.";
  const history = [
    { role: "user", content: "Hi." },
    { role: "assistant", content: "Hello.", opaque },
  ];
  expect((await agentWith(reply).agent.run([...history, { role: "user", content: "There?" }])).content).toBe("Yes.");
});

const NAMES = [..."ABCDEFGH"];
const photosOf = (names) => calls(...names.map((to) => ["photo", { to }]));
const turnsWith = (parts) =>
  parts.flatMap((part, at) => [
    { role: "user", content: [part] },
    { role: "assistant", content: `Seen ${at}.` },
  ]);
const QUESTION = { role: "user", content: "There?" };

test.each(["Could not process image", "Invalid argument"])(
  "many good images stay beside a bad one (%s)",
  async (said) => {
    const names = NAMES.with(2, "BAD");
    const inStep = agentWith(refusesBadImage(inOrder([photosOf(names), "Here."]), said), { tools: [photo] });
    await inStep.agent.run("Look.");
    const inHistory = agentWith(refusesBadImage(inOrder(["Yes."]), said));
    await inHistory.agent.run([...turnsWith(names.map(image)), QUESTION]);
    for (const { model } of [inStep, inHistory]) expect(imagesIn(model.requests.at(-1))).toEqual(NAMES.toSpliced(2, 1));
  },
);

test("data that is no image file is tried first, however many images there are", async () => {
  const good = Array.from({ length: 40 }, (_, at) => `iVBORw0KGg${at}`);
  const { agent, model } = agentWith(refusesBadImage(inOrder(["Yes."])));
  await agent.run([...turnsWith(good.toSpliced(7, 0, "BAD").map(image)), QUESTION]);
  expect(model.requests.slice(1).map(imagesIn)).toEqual([good]);
});

test("the links that the server names go, and no others", async () => {
  const urls = [1, 12, 13, 14].map((name) => `https://photos.example/${name}`);
  const linksIn = (request) => JSON.stringify(request).match(/https:[^"]+/g);
  const reply = (request) => {
    const dead = linksIn(request).find((url) => /1[24]$/.test(url));
    return dead ? refusal(`Error while downloading ${dead}.`) : "Yes.";
  };
  const { agent, model } = agentWith(reply);
  await agent.run([...turnsWith(urls.map((url) => ({ type: "image", url }))), QUESTION]);
  expect(model.requests).toHaveLength(3);
  expect(linksIn(model.requests[2])).toEqual([urls[0], urls[2]]);
});

test.each([
  ["Request Entity Too Large", 413],
  ["image exceeds 5 MB maximum", 400],
])("of a request that is too large, the large image goes (%s)", async (said, status) => {
  const large = "x".repeat(5000);
  const reply = (request) => (imagesIn(request).includes(large) ? refusal(said, { status }) : "Yes.");
  const { agent, model } = agentWith(reply);
  await agent.run([...turnsWith(["A", "B", large, "C"].map(image)), QUESTION]);
  expect(model.requests.slice(1).map(imagesIn)).toEqual([["A", "B", "C"]]);
});

test("a passing refusal costs no image", async () => {
  const replies = [photosOf(["ONE"]), refusal("Bad request"), "Here."];
  const { agent, model } = agentWith(replies, { tools: [photo] });
  const { messages } = await agent.run("Look.");
  expect(imagesIn(model.requests.at(-1))).toEqual(["ONE"]);
  expect(messages.at(-1).omitted).toBeUndefined();
});

test("refused reasoning and a refused image in one conversation both go", async () => {
  const [asked, answered] = turnsWith([image("BAD")]);
  const opaque = { provider: "mock", model: "mock", data: "sealed" };
  const takesImages = refusesBadImage(() => "Yes.");
  const reply = (request) => (request.messages[1].opaque ? refusal("Bad signature.") : takesImages(request));
  expect((await agentWith(reply).agent.run([asked, { ...answered, opaque }, QUESTION])).content).toBe("Yes.");
});

async function memoryWith(...answers) {
  const memory = new ConversationBuffer();
  for (const answer of answers) await agentWith([answer], { memory }).agent.run("Tell me.");
  return memory;
}
const refusesWord = (word, error) => (request) => (JSON.stringify(request).includes(word) ? error : "Yes.");

test("an answer of the model's own that a filter turns away does not block the next turn", async () => {
  const memory = await memoryWith("Fine.", "FLAGGED");
  const filtered = refusal("Filtered.", { reason: "refusal", status: 400 });
  expect((await agentWith(refusesWord("FLAGGED", filtered), { memory }).agent.run("There?")).content).toBe("Yes.");
});

test("an old answer that is refused fails one run, with one request, and the other turns stay", async () => {
  const memory = await memoryWith("First.", "ODD_TOKEN", "Third.");
  const next = () => agentWith(refusesWord("ODD_TOKEN", refusal("Disallowed special token.")), { memory });
  const [first, second] = [next(), next()];
  await expect(first.agent.run("There?")).rejects.toThrow("special token");
  expect(first.model.requests).toHaveLength(1);
  expect((await second.agent.run("There?")).content).toBe("Yes.");
  expect(JSON.stringify(second.model.requests.at(-1))).toMatch(/First\..*provider refused it.*Third\./);
});

test("a model that declines one question after another is asked each once", async () => {
  const declines = () => refusal("Declined.", { reason: "refusal" });
  const { agent, model } = agentWith(declines, { memory: await memoryWith("Gladly.") });
  for (const question of ["One?", "Two?"]) await expect(agent.run(question)).rejects.toThrow("Declined.");
  expect(model.requests).toHaveLength(2);
});
