import type {
  PostToolUseFailureHookInput,
  PostToolUseHookInput,
  PreToolUseHookInput,
  UserPromptSubmitHookInput,
} from "@anthropic-ai/claude-agent-sdk";

/** What the SDK gives a `PreToolUse` hook. The type test imports this, and so holds it to the SDK's own type. */
export function preToolUse(tool: string, input: unknown, changes?: Partial<PreToolUseHookInput>): PreToolUseHookInput {
  return {
    hook_event_name: "PreToolUse",
    session_id: "session-1",
    prompt_id: "prompt-1",
    transcript_path: "/app/transcript.jsonl",
    cwd: "/app",
    permission_mode: "default",
    tool_name: tool,
    tool_input: input,
    tool_use_id: "toolu_01",
    ...changes,
  };
}

/** What the SDK gives a `PostToolUse` hook. */
export function postToolUse(call: PreToolUseHookInput, response: unknown): PostToolUseHookInput {
  return { ...call, hook_event_name: "PostToolUse", tool_response: response };
}

/** What the SDK gives a `PostToolUseFailure` hook. */
export function postToolUseFailure(call: PreToolUseHookInput, error: string): PostToolUseFailureHookInput {
  return { ...call, hook_event_name: "PostToolUseFailure", error };
}

/** What the SDK gives a `UserPromptSubmit` hook. */
export function userPrompt(prompt: string, changes?: Partial<UserPromptSubmitHookInput>): UserPromptSubmitHookInput {
  const { session_id, prompt_id, transcript_path, cwd } = preToolUse("", {});
  const base = { session_id, prompt_id, transcript_path, cwd };
  return { ...base, hook_event_name: "UserPromptSubmit", prompt, source: "sdk", ...changes };
}
