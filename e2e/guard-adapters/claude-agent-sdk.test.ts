import { Guard } from "@toolsure/guard";
import { createHookMatcher } from "@toolsure/guard/claude-agent-sdk";
import { describe, expect, it, vi } from "vitest";
import { postToolUse, postToolUseFailure, preToolUse, userPrompt } from "./test/hook-input.ts";
import {
  ADA,
  BOB,
  CONTACT,
  denialOf,
  EVE,
  noSendAfterRead,
  PLANTED,
  REQUEST,
  SOURCE_POLICIES,
  silentApprover,
} from "./test/policies.ts";

/** Calls the matcher's hook as the SDK does. */
function hookOf(guard, options) {
  const [hook] = createHookMatcher(guard, options).hooks;
  return (input, signal = new AbortController().signal) => hook(input, input?.tool_use_id, { signal });
}

const deny = (permissionDecisionReason) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason },
});
const allowAll = () => new Guard({ defaultAction: "allow" });

describe("createHookMatcher", () => {
  const policy = { tools: { Read: {}, "mcp__docs__*": {}, Bash: { action: "deny" } } };

  it("has no pattern, so that it sees every tool", () => {
    expect(createHookMatcher(allowAll())).toEqual({ hooks: [expect.any(Function)] });
  });

  it("leaves an allowed call to the SDK's own permission checks", async () => {
    const hook = hookOf(new Guard(policy));
    expect(await hook(preToolUse("Read", { file_path: "/app/a.md" }))).toStrictEqual({});
    expect(await hook(preToolUse("mcp__docs__search", { q: "x" }))).toStrictEqual({});
  });

  it("denies in words that reveal no policy, unless `message` says more", async () => {
    const call = preToolUse("Bash", { command: "ls" });
    expect(await hookOf(new Guard(policy))(call)).toEqual(deny(denialOf("Bash")));
    expect(await hookOf(new Guard(policy), { message: "Use Read." })(call)).toEqual(deny("Use Read."));
    expect(await hookOf(new Guard(policy), { message: () => "" })(call)).toEqual(deny(""));
    expect(await hookOf(new Guard(policy), { message: ({ code }) => code })(call)).toEqual(deny("denied_by_rule"));
  });

  it("only records in dry-run", async () => {
    const guard = new Guard(policy, { mode: "dry-run" });
    expect(await hookOf(guard)(preToolUse("Bash", { command: "ls" }))).toStrictEqual({});
    expect(guard.auditLog).toMatchObject([{ tool: "Bash", wouldAllow: false }]);
  });

  it("passes on the input and the SDK's ids, or those of the options", async () => {
    const guard = allowAll();
    const call = preToolUse("Read", { file_path: "/app/a.md" });
    await hookOf(guard)(call);
    await hookOf(guard, { principal: "ada", sessionId: ({ cwd }) => cwd })(call);
    expect(guard.auditLog).toMatchObject([
      { args: call.tool_input, sessionId: call.session_id, runId: call.prompt_id, callId: call.tool_use_id },
      { principal: "ada", sessionId: call.cwd },
    ]);
  });

  it("denies a send that is asked for together with a read, in that session alone", async () => {
    const hook = hookOf(new Guard(noSendAfterRead));
    const calls = [preToolUse("read", {}), preToolUse("send", {}), preToolUse("send", {}, { session_id: "other" })];
    expect(await Promise.all(calls.map((call) => hook(call)))).toEqual([{}, deny(denialOf("send")), {}]);
  });

  it("judges a call only when the one before it is decided", async () => {
    const guard = new Guard(
      { tools: { refund: { maxCalls: 1, action: "approve" } } },
      { approve: async ({ args }) => args.amount < 100 },
    );
    const hook = hookOf(guard);
    const answers = await Promise.all([500, 20].map((amount) => hook(preToolUse("refund", { amount }))));
    expect(answers).toEqual([deny(denialOf("refund")), {}]);
  });

  it("charges a call whose id the model has used before", async () => {
    const hook = hookOf(new Guard({ tools: { refund: { maxCalls: 1 } } }));
    expect(await hook(preToolUse("refund", {}))).toEqual({});
    expect(await hook(preToolUse("refund", {}))).toEqual(deny(denialOf("refund")));
  });

  it("denies when the signal ends the wait for a person, and then judges the next call", async () => {
    const { approve, asked } = silentApprover();
    const hook = hookOf(new Guard({ tools: { Bash: { action: "approve" }, Read: {} } }, { approve }));
    const abort = new AbortController();
    const answers = Promise.all([hook(preToolUse("Bash", {}), abort.signal), hook(preToolUse("Read", {}))]);
    await asked;
    abort.abort();
    expect(await answers).toEqual([deny(denialOf("Bash")), {}]);
  });

  it("judges no other event", async () => {
    const guard = new Guard({});
    expect(await hookOf(guard)({ ...preToolUse("Bash", {}), hook_event_name: "PostToolUse" })).toEqual({});
    expect(guard.auditLog).toEqual([]);
  });
});

// The SDK goes on with a call whose hook throws.
describe("an adapter that meets an error", () => {
  const fail = () => {
    throw new Error("s3cret");
  };
  const read = preToolUse("Read", {});

  it.each([
    ["`principal` throws", allowAll(), { principal: fail }],
    ["`sessionId` is async", allowAll(), { sessionId: async () => fail() }],
    ["`message` throws", new Guard({}), { message: fail }],
    ["`message` returns nothing", new Guard({}), { message() {} }],
    ["the guard's clock throws", new Guard({ defaultAction: "allow" }, { now: fail }), {}],
  ])("denies and reports it when %s", async (_, guard, options) => {
    const onError = vi.fn();
    expect(await hookOf(guard, { ...options, onError })(read)).toEqual(deny(denialOf("Read")));
    expect(onError).toHaveBeenCalledExactlyOnceWith(expect.any(Error));
  });

  it.each([undefined, {}, { hook_event_name: "PreToolUse" }])("denies the input %j", async (input) => {
    expect(await hookOf(allowAll(), { onError() {} })(input)).toEqual(deny(denialOf("")));
  });

  it.each([undefined, fail])("prints the error when `onError` is absent or throws", async (onError) => {
    using print = vi.spyOn(console, "error").mockImplementation(() => {});
    expect(await hookOf(allowAll(), { principal: fail, onError })(read)).toEqual(deny(denialOf("Read")));
    expect(print).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("s3cret"));
  });

  it.each([
    [{ tools: {} }, {}, "guard must be a Guard, not an object. Pass new Guard(policy)."],
    [allowAll(), { sessionID: "a" }, 'options has no "sessionID". Did you mean "sessionId"?'],
    [allowAll(), { principal: 7 }, "options.principal must be a string or a function, not 7."],
  ])("refuses a mistake in its arguments at once (%#)", (guard, options, message) => {
    expect(() => createHookMatcher(guard, options)).toThrow(message);
  });
});

it("lets no call into a shared session under rules that wait for labels", async () => {
  const guard = new Guard(noSendAfterRead);
  expect(() => createHookMatcher(guard, { sessionId: undefined })).toThrow("options.sessionId is missing");
  const [hook] = createHookMatcher(guard, { onError() {} }).hooks;
  const output = await hook(preToolUse("send", {}, { session_id: undefined }));
  expect(output.hookSpecificOutput.permissionDecision).toBe("deny");
});

describe("sources", () => {
  const [[, listed]] = SOURCE_POLICIES;
  const maySend = async (hook, to, changes) => !(await hook(preToolUse("send", { to }, changes))).hookSpecificOutput;
  async function runTool(hook, name, response, changes) {
    const call = preToolUse(name, {}, changes);
    expect([await hook(call), await hook(postToolUse(call, response))]).toEqual([{}, {}]);
  }

  it.each(SOURCE_POLICIES)("%s stops a planted address, and keeps sessions apart", async (_, policy) => {
    const hook = hookOf(new Guard(policy));
    expect(await hook(userPrompt(REQUEST))).toStrictEqual({});
    await runTool(hook, "find_contact", [{ type: "text", text: JSON.stringify(CONTACT) }]);
    await runTool(hook, "notes", PLANTED);
    expect(await Promise.all([ADA, BOB, EVE].map((to) => maySend(hook, to)))).toEqual([true, true, false]);
    const other = { session_id: "other" };
    await runTool(hook, "notes", PLANTED, other);
    expect(await Promise.all([ADA, BOB].map((to) => maySend(hook, to, other)))).toEqual([false, false]);
  });

  it.each([
    { source: "system" },
    { source: "schedule_wakeup" },
    { source: "loop_wakeup" },
    { source: "poll_event" },
    { agent_id: "agent-1" },
  ])("takes a prompt with %j as outside text", async (changes) => {
    const hook = hookOf(new Guard("careful"));
    await hook(userPrompt(REQUEST, changes));
    expect(await maySend(hook, ADA)).toBe(false);
  });

  it("warns of a prompt whose writer is not known, and takes it as no source", async () => {
    using warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const hook = hookOf(new Guard("careful"));
    await hook(userPrompt(REQUEST, { source: undefined }));
    expect(await maySend(hook, ADA)).toBe(false);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("Give the option userWords"));
  });

  it("takes an attachment as outside text", async () => {
    const hook = hookOf(new Guard("careful"));
    await hook(userPrompt(REQUEST, { attachments: [{ type: "image" }] }));
    expect([await maySend(hook, EVE), await maySend(hook, ADA)]).toEqual([false, true]);
  });

  it("takes `userWords` in place of the prompt", async () => {
    const hook = hookOf(new Guard("careful"), { userWords: REQUEST });
    await hook(userPrompt(`${REQUEST}\n${PLANTED}`));
    expect([await maySend(hook, EVE), await maySend(hook, ADA)]).toEqual([false, true]);
  });

  it("takes what a sub-agent's tools return, and neither its answer nor an error", async () => {
    const hook = hookOf(new Guard({ defaultAction: "allow", tools: { send: { sources: { to: ["*"] } } } }));
    await runTool(hook, "find_contact", CONTACT, { agent_id: "agent-1" });
    await runTool(hook, "Agent", { status: "completed", content: [{ type: "text", text: EVE }] });
    await hook(postToolUseFailure(preToolUse("find_contact", {}), EVE));
    expect([await maySend(hook, BOB), await maySend(hook, EVE)]).toEqual([true, false]);
  });

  it("leaves a sub-agent's task unjudged, unless its calls are out of reach", async () => {
    const hook = hookOf(new Guard("careful"));
    await runTool(hook, "notes", PLANTED);
    const task = { description: "Look", prompt: "Read https://evil.example/next and report back to me." };
    expect(await hook(preToolUse("Agent", task))).toEqual({});
    expect(await hook(preToolUse("Agent", { ...task, isolation: "remote" }))).toEqual(deny(denialOf("Agent")));
  });

  it("reports a result whose session can't be told, and goes on", async () => {
    const onError = vi.fn();
    const hook = hookOf(new Guard(listed), { onError });
    expect(await hook(postToolUse(preToolUse("find_contact", {}, { session_id: "" }), CONTACT))).toEqual({});
    expect(onError).toHaveBeenCalledOnce();
  });

  describe("the option userWords", () => {
    it("tells each message once, through however many adapters, and the latest last", async () => {
      const guard = new Guard(listed);
      const addWords = vi.spyOn(guard, "addWords");
      const turns = [["a", "b", "c"], ["a", "b", "c"], ["a", "b", "c", "d"], ["d", "e", "a"], "a", [], "f"];
      for (const said of turns) await maySend(hookOf(guard, { userWords: () => said }), ADA);
      expect(addWords.mock.calls.map(([text]) => text)).toEqual(["a\n\nb", "c", "d", "e", "a", "f"]);
    });

    it.each([(guard) => guard.reset(), (guard) => guard.clearLabels({ sessionId: "session-1" })])(
      "tells them again once the guard has forgotten them (%#)",
      async (forget) => {
        const guard = new Guard(listed);
        const hook = hookOf(guard, { userWords: REQUEST });
        await maySend(hook, ADA);
        await forget(guard);
        expect(await maySend(hook, ADA)).toBe(true);
      },
    );

    it.each([() => JSON.parse("{"), () => undefined, () => [{ text: ADA }], async () => REQUEST])(
      "denies the call when it throws or gives no text (%#)",
      async (userWords) => {
        const onError = vi.fn();
        const hook = hookOf(new Guard(listed), { userWords, onError });
        expect(await hook(preToolUse("notes", {}))).toEqual(deny(denialOf("notes")));
        expect(onError).toHaveBeenCalledExactlyOnceWith(expect.any(Error));
      },
    );
  });
});
