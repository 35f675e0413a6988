import { describe, expect, onTestFinished, test, vi } from "vitest";
import { crowded, described, FILLERS, REAL } from "../test/many-tools.ts";
import { callOf, calls, resultsOf } from "../test/scripted-agent.ts";
import { decide } from "../test/spied-tool.ts";
import { approxTokens, ConversationBuffer, InMemoryRunStore, setLogger, tool } from "./index.ts";

const ASK = "What is the weather in Paris?";
const find = (query) => callOf("find_tools", { query });
const user = (content, more) => ({ role: "user", content, ...more });
const said = (content) => ({ role: "assistant", content });
const tokensOf = ({ tools }) => approxTokens(JSON.stringify(tools));

async function firstOffer(input, options) {
  const { agent, offers } = crowded(["Done."], options);
  await agent.run(input);
  return offers()[0];
}

describe("when tools are searched", () => {
  test.each([
    ["they crowd the window", {}, 2],
    ["there are few", { tools: REAL }, 4],
    ["there is room", { contextWindow: 200_000 }, 204],
    ["no window is known, and there are 100", { contextWindow: undefined, tools: FILLERS.slice(0, 100) }, 100],
    ["no window is known, and there are over 128", { contextWindow: undefined }, 2],
    ["it is off", { toolSearch: false }, 204],
    ["it is on, and there are few", { toolSearch: true, tools: REAL }, 2],
    ["it is on, and there are none", { toolSearch: true, tools: [] }, 0],
  ])("%s", async (_, options, count) => {
    expect(await firstOffer(ASK, options)).toHaveLength(count);
  });

  test("a provider that takes 128 tools gets no more, whatever its window", async () => {
    const { agent, model, offers } = crowded(["Done."], { contextWindow: 1e6 });
    model.name = "openai";
    await agent.run(ASK);
    expect(offers()).toEqual([["find_tools", "get_weather"]]);
  });

  test.each([["yes"], [{}], [{ embed: () => [], allways: true }]])("the option %j is refused", (toolSearch) => {
    expect(() => crowded([], { toolSearch })).toThrow(/toolSearch/);
  });
});

describe("a request matches", () => {
  const tools = [
    ...FILLERS,
    described("getUserByID", ""),
    described("github__create_issue", ""),
    described("math.factorial", ""),
    described("a", "Lists the categories."),
    described("b", "", { invoiceNumber: { type: "string" } }),
    described("c", "", { x: { type: "array", items: { enum: ["celsius", "kelvin"] } } }),
    described("d", "", { x: { type: "string", description: "A passport's country." } }),
    described("e", "查询城市的天气预报"),
    described("f", "Отменяет бронирование гостиницы"),
    described("g", "Envía un correo electrónico"),
    described("h", "회의 일정을 추가합니다"),
    described("i", "Does a translation."),
    described("j", "Reads a file.", { path: { type: "string" } }),
    described("k", "Goes to a URL."),
  ];
  test.each([
    ["Look up the users", "getUserByID"],
    ["I'm creating issues on GitHub", "github__create_issue"],
    ["Factorial of 5?", "math.factorial"],
    ["Which category is it?", "a"],
    ["Where are my invoices?", "b"],
    ["Give it in Kelvin", "c"],
    ["Check my passport", "d"],
    ["明天北京天气怎么样？", "e"],
    ["Отмени мою гостиницу", "f"],
    ["envia el correo", "g"],
    ["내일 회의를 잡아줘", "h"],
    ["Translate this", "i"],
    ["What is in /src/main.ts?", "j"],
    ["Open https://example.com/index.html", "k"],
    ["Tune gadget 137", "gadget_137"],
    ["Use gadget_42, please.", "gadget_42"],
    [`${"blah ".repeat(50_000)} Now translate this.`, "i"],
  ])("case %#", async (request, name) => {
    expect((await firstOffer(request, { tools }))[1]).toBe(name);
  });

  test("the tool that it says most of, and not one that merely has its words", async () => {
    const near = described("pay_invoice_late_fee", "Pays the late fee of an overdue invoice.", { feeKind: {} });
    const own = described("pay_invoice", "Pays an invoice.", { invoice: {} });
    const offer = await firstOffer("Pay invoice 7000.", { tools: [...FILLERS, near, own] });
    expect(offer).toEqual(["find_tools", "pay_invoice"]);
  });

  test("each of its parts", async () => {
    const offer = await firstOffer("Get the weather, cancel my order and email Ann.");
    expect(offer.toSorted()).toEqual(["cancel_order", "find_tools", "get_weather", "send_email"]);
  });
});

describe("the offer", () => {
  test("grows at its end by what is found or called", async () => {
    const { agent, offers } = crowded([find("money"), callOf("cancel_order", { order: "7" }), "Done."]);
    const { messages } = await agent.run(ASK);
    expect(offers()).toEqual([
      ["find_tools", "get_weather"],
      ["find_tools", "get_weather", "convert_currency"],
      ["find_tools", "get_weather", "convert_currency", "cancel_order"],
    ]);
    expect(resultsOf(messages)[1].content).toBe("cancel_order ran");
  });

  test.each([
    ["prompted", {}],
    ["constrained", { constrained: true }],
  ])("is all that the %s rung shows", async (mode, mock) => {
    const replies = [find("money"), callOf("cancel_order", {}), '{"type":"final","content":"Done."}'];
    const { agent, model } = crowded(replies, { mode, mock: { native: false, ...mock } });
    const { messages } = await agent.run(ASK);
    const shown = model.requests.map(({ system }) => system.match(/convert_currency|cancel_order|gadget/g));
    expect(shown).toEqual([null, ["convert_currency"], ["convert_currency", "cancel_order"]]);
    expect(resultsOf(messages).some(({ isError }) => isError)).toBe(false);
  });

  test("is the same for another agent, after a pause and in the next turn", async () => {
    const guard = { defaultAction: "allow", tools: { cancel_order: { action: "approve" } } };
    const shared = { memory: new ConversationBuffer(), runs: new InMemoryRunStore(), guard, approve: "pause" };
    const paused = await crowded([find("money"), callOf("cancel_order", {})], shared).agent.run(ASK, {
      sessionId: "s",
    });
    const { agent, offers } = crowded(["Done.", "Done.", "Done."], shared);
    await agent.resume(paused.runId, decide(paused, true));
    await agent.run("Yes, do it.", { sessionId: "s" });
    await agent.run("Email that to Ann.", { sessionId: "s" });
    const earlier = ["find_tools", "get_weather", "convert_currency", "cancel_order"];
    expect(offers()).toEqual([earlier, earlier, [...earlier, "send_email"]]);
  });

  test("has what the model asked about, once the user agrees", async () => {
    const input = [user("It came broken."), said("Sorry. Shall I cancel the order?"), user("Yes")];
    expect(await firstOffer(input)).toEqual(["find_tools", "cancel_order"]);
  });

  test("takes nothing from a summary, or from another tool's result", async () => {
    const first = crowded([find("money"), "Done."]);
    const [{ content }] = resultsOf((await first.agent.run(ASK)).messages);
    const page = tool({ name: "page", execute: () => content });
    const { agent, offers } = crowded([callOf("page", {}), "Done."], { tools: [...FILLERS, ...REAL, page] });
    await agent.run([user("They cancelled an order.", { summary: true }), said("I see."), user(ASK)]);
    expect(offers()[1]).toEqual(["find_tools", "get_weather", "page"]);
  });

  test("stays within its share over many turns, seldom loses a tool, and keeps what was found", async () => {
    const replies = [find("money"), ...Array(40).fill("Done.")];
    const { agent, model, offers } = crowded(replies, { memory: new ConversationBuffer() });
    for (let at = 0; at < 40; at++) await agent.run(`${at * 3} ${at * 3 + 1} ${at * 3 + 2}`);
    const all = offers();
    const breaks = all.filter((offer, at) => all[at - 1]?.some((name, place) => offer[place] !== name));
    expect(Math.max(...model.requests.map(tokensOf))).toBeLessThan(8192 * 0.36);
    expect(breaks.length).toBeGreaterThan(0);
    expect(breaks.length).toBeLessThan(8);
    expect(all.at(-1)).toEqual(expect.arrayContaining(["convert_currency", "gadget_117", "gadget_119"]));
  });

  describe("in a window with room for five tools", () => {
    const families = ["page", "file", "issue"].flatMap((thing) =>
      ["create", "move", "copy", "lock", "list", "mark", "sort", "hide"].map((verb) =>
        described(`${verb}_${thing}`, `${verb} ${thing}. ${"Lorem ipsum dolor. ".repeat(45)}`),
      ),
    );
    const tight = (replies) => crowded([...replies, "Done."], { tools: families, contextWindow: 4096 });

    test("keeps what was called, and the best of each search, over a later search's guesses", async () => {
      const { agent, offers } = tight([find("create page"), callOf("lock_page", {}), find("move file")]);
      await agent.run("Hello");
      expect(offers().at(-1)).toEqual(expect.arrayContaining(["create_page", "lock_page", "move_file"]));
    });

    test("has the best of each search of one step", async () => {
      const searches = ["create page", "move file", "lock issue"].map((query) => ["find_tools", { query }]);
      const { agent, offers } = tight([calls(...searches)]);
      await agent.run("Hello");
      expect(offers().at(-1)).toEqual(expect.arrayContaining(["create_page", "move_file", "lock_issue"]));
    });

    test("has new tools when a search is made again", async () => {
      const { agent, offers } = tight([find("create page"), find("create page")]);
      await agent.run("Hello");
      const [, first, second] = offers();
      expect(second).toContain("create_page");
      expect(second.filter((name) => !first.includes(name)).length).toBeGreaterThan(1);
    });

    test.each([
      ["a system message", (text) => [{ role: "system", content: text }, user("List each page, file and issue.")]],
      ["the request", (text) => `List each page, file and issue. ${text}`],
    ])("leaves room for %s that is long", async (_, inputWith) => {
      const { agent, model } = tight([]);
      const text = "Be good. ".repeat(1000);
      await agent.run(inputWith(text));
      expect(tokensOf(model.requests[0]) + approxTokens(text)).toBeLessThan(4096 * 0.75);
    });
  });

  test("has the tools that the instructions name, unless they list many", async () => {
    const system = "Always call get_weather first, and `send_email` last.";
    expect(await firstOffer("Hello", { system })).toEqual(["find_tools", "get_weather", "send_email"]);
    expect(await firstOffer([{ role: "system", content: system }, user("Hello")])).toHaveLength(3);
    const list = FILLERS.map(({ name }) => name).join(", ");
    expect(await firstOffer("Hello", { system: list })).toEqual(["find_tools"]);
    const guard = { defaultAction: "allow", tools: { send_email: { action: "deny" } } };
    expect(await firstOffer("Hello", { system, guard })).toEqual(["find_tools", "get_weather"]);
  });

  test("is not empty where nothing matches and the finder is denied", async () => {
    const guard = { defaultAction: "allow", tools: { find_tools: { action: "deny" } } };
    expect(await firstOffer("Hello", { guard })).toHaveLength(10);
  });

  test("abridges a huge tool, whose calls are still checked in full", async () => {
    const wordy = Array.from({ length: 100 }, (_, at) => [
      `p${at}`,
      { type: "integer", description: "x ".repeat(200) },
    ]);
    const codes = Array.from({ length: 9000 }, (_, at) => `code${at}`);
    const huge = [
      described("edit_report", "Edits a report. ".repeat(2000), Object.fromEntries(wordy)),
      described("file_report", "Files a report.", { code: { type: "string", enum: codes } }),
    ];
    const { agent, model } = crowded([callOf("file_report", { code: "other" }), "Done."], { tools: huge });
    const { messages } = await agent.run("Edit and file the report.");
    const shown = Object.fromEntries(
      model.requests[0].tools.map(({ name, parameters }) => [name, parameters.properties]),
    );
    expect(tokensOf(model.requests[0])).toBeLessThan(8192 * 0.36);
    expect([shown.edit_report.p99, shown.file_report.code]).toEqual([{ type: "integer" }, { type: "string" }]);
    expect(resultsOf(messages)[0].content).toMatch(/^Invalid arguments/);
  });

  test("covers a run's own tools, and one that is added in mid-run", async () => {
    const add = tool({ name: "install", execute: () => agent.addTool(described("brew_tea", "Brews tea.")) && "Done." });
    const { agent, offers } = crowded([callOf("install", {}), find("tea"), "Done."]);
    await agent.run("Install it.", { extraTools: [add] });
    expect([offers()[0], offers()[2]]).toEqual([
      ["find_tools", "install"],
      ["find_tools", "install", "brew_tea"],
    ]);
  });
});

describe("the finder", () => {
  test("finds more when it is asked again, and says when nothing matches", async () => {
    const { agent, offers } = crowded([find("gadgets"), find("gadgets"), find("zebra"), "Done."]);
    const { messages } = await agent.run("Hello");
    expect(offers().map(({ length }) => length)).toEqual([1, 9, 14, 14]);
    expect(resultsOf(messages)[2].content).toMatch(/^No tool matches/);
  });

  test("gives way to a tool of the user's with its name", async () => {
    const tools = [...FILLERS, ...REAL, described("find_tools", "Finds hammers.")];
    const { agent, offers } = crowded([callOf("toolsure_find_tools", { query: "hammers" }), find("money"), "Done."], {
      tools,
    });
    const { messages } = await agent.run("Hello");
    expect(offers()[2]).toEqual(["toolsure_find_tools", "find_tools"]);
    expect(resultsOf(messages)[1].content).toBe("find_tools ran");
  });

  test("does not exist beside a few small tools", async () => {
    const { agent } = crowded([find("money"), "Done."], { tools: REAL });
    expect(resultsOf((await agent.run(ASK)).messages)[0].content).toMatch(/^There is no tool named/);
  });
});

describe("embed", () => {
  const embed = (texts) => texts.map((text) => (/money|euros/.test(text) ? [3, 0] : [0, 1]));

  test("finds by meaning, and gets each tool and request once", async () => {
    const hook = vi.fn(embed);
    const replies = [callOf("get_weather", {}), "Done.", "Done."];
    const { agent, offers } = crowded(replies, { toolSearch: { embed: hook } });
    await agent.run("How much is 5 euros?");
    await agent.run("And in yen, the euros?", { extraTools: [described("more", "Another.")] });
    expect(offers()[0][1]).toBe("convert_currency");
    expect(hook.mock.calls.flatMap(([texts]) => texts)).toHaveLength(205 + 2);
  });

  test.each([
    ["throws", () => Promise.reject(new Error("down"))],
    ["gives too few vectors", () => [[1]]],
    ["gives no numbers", (texts) => texts.map(() => ["a"])],
    ["gives nothing", () => {}],
  ])("that %s leaves the search by words, and is tried again for the next request", async (_, broken) => {
    const warn = vi.fn();
    setLogger({ warn, error: warn });
    onTestFinished(() => setLogger());
    const hook = vi.fn(embed).mockImplementationOnce(broken);
    const { agent, offers } = crowded(["Done.", "Done."], { toolSearch: { embed: hook } });
    await agent.run(ASK);
    await agent.run("And the euros?");
    expect(offers()).toEqual([
      ["find_tools", "get_weather"],
      ["find_tools", "convert_currency"],
    ]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining("toolSearch.embed failed")]]);
  });
});
