import type { Message, ToolCall } from "@toolsure/core";
import type { ReplyOutcome } from "@toolsure/core/internal";
import { malformed } from "./parser/dialect.ts";
import { MAY_BE_EXAMPLE } from "./parser/reply-draft.ts";
import { asksPermission, isArticle, presentsExample } from "./parser/wording.ts";
import { MUST_CALL } from "./protocols/protocol.ts";
import type { ReadReply } from "./read-reply.ts";
import type { Prompt, Target } from "./render-request.ts";
import { requestOf } from "./request-of.ts";
import { hasArgumentMark } from "./window/shorten.ts";

const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;
// Greek's question mark is mostly typed as a semicolon.
const QUESTION_MARK = /[?¿？﹖︖؟⸮՞፧᥅⳺⳻꘏꛷⁇⁈⁉‽❓❔\u037e\u{11143}\u{1e95f}]|\p{Script=Greek} ?;/u;
const ADDRESS = /https?:\/\/\S*\w/g;

/** Makes a reply that could be read, but won't do, into a problem to tell the model of. */
export function holdToRules(outcome: ReplyOutcome, read: ReadReply, prompt: Prompt, target: Target): ReplyOutcome {
  const isNative = target.strategy === "native";
  if (outcome.kind === "calls" && outcome.calls.length > 1 && !isNative && !target.parallel) {
    return malformed("The reply made several calls, so nothing ran. Call one tool at a time.");
  }
  if (outcome.kind === "calls" && copiesMark(outcome.calls, prompt)) {
    return malformed(
      "An argument has a note that its text was left out, so nothing ran. Write the whole of each argument.",
    );
  }
  if (outcome.kind !== "final") return outcome;
  const content = VISIBLE.test(outcome.content) ? outcome.content : "";
  const problem = problemWithAnswer(content, read, prompt, isNative);
  return problem ? malformed(problem) : { ...outcome, content };
}

// A model that sees its old calls shortened may write the next one so, and a file would be saved with the mark for its text.
function copiesMark(calls: Pick<ToolCall, "args">[], { messages }: Prompt): boolean {
  const isMarked = ({ args }: Pick<ToolCall, "args">): boolean => hasArgumentMark(args);
  return (
    calls.some(isMarked) &&
    messages.some((message) => message.role === "assistant" && message.toolCalls?.some(isMarked))
  );
}

function problemWithAnswer(
  answer: string,
  { finish, example, prose }: ReadReply,
  { messages, corrections, mustCall }: Prompt,
  isNative: boolean,
): string | undefined {
  if (mustCall) return example ? MAY_BE_EXAMPLE : MUST_CALL;
  if (answer === "") {
    // Native models may have nothing to add to what they did; an emulated model that says nothing has lost the thread.
    const hasNothingToAdd =
      isNative && finish.reason !== "length" && corrections.length === 0 && hasCarriedOut(messages);
    return hasNothingToAdd ? undefined : "The reply was empty. Call a tool, or answer.";
  }
  // A model that was asked, and has written the call amid prose again, means it as its answer.
  if (!example || corrections.some(({ problem }) => problem === MAY_BE_EXAMPLE)) return undefined;
  // The protocol is how calls are made, so an example of it has to look like one too.
  const looksShown = !example.endsReply && (example.setApart || !example.inProtocol);
  return asksPermission(prose) || (looksShown && (presentsExample(prose) || isArticle(prose)))
    ? undefined
    : MAY_BE_EXAMPLE;
}

/** Whether the user's request asks no question, and a call has succeeded since. */
function hasCarriedOut(messages: readonly Message[]): boolean {
  const { start, text } = requestOf(messages);
  if (QUESTION_MARK.test(text.replace(ADDRESS, ""))) return false;
  return messages.slice(start + 1).some((message) => message.role === "tool" && !message.isError);
}
