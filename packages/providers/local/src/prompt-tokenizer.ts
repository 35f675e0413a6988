import { randomUUID } from "node:crypto";
import { escapeRegExp } from "@toolsure/base";
import type { LlamaModel, Token } from "node-llama-cpp";

/** Tokenizes a prompt so that only the chat template can write a special token. */
export interface PromptTokenizer {
  /** Marks text that goes into the template. */
  quote(text: string): string;
  /** Takes the marks out of a rendered prompt, and gives its tokens. More than `limit` tokens may give undefined. */
  tokenize(prompt: string, limit: number): Token[] | undefined;
}

/**
 * llama.cpp can be told to ignore control tokens, but always matches user-defined ones such as `<tool_response>`.
 * So `quote` puts a mark inside each, and the prompt is tokenized in pieces that end there. Other text is
 * tokenized whole, just as the model saw it in training.
 */
export function promptTokenizer(model: LlamaModel): PromptTokenizer {
  const vocabulary = model.fileInfo.metadata.tokenizer.ggml.tokens;
  const specials: string[] = [];
  let longestToken = 1;
  for (const token of model.iterateAllTokens()) {
    const text = vocabulary[token] ?? "";
    const { control, userDefined, unknown } = model.getTokenAttributes(token);
    longestToken = Math.max(longestToken, text.length);
    // Some vocabularies list runs of whitespace as user-defined.
    if ((control || userDefined || unknown) && /[^\s▁]/.test(text)) specials.push(text);
  }
  const alternatives = specials.map(escapeRegExp);
  const firstCharacter = new RegExp(`(?=${alternatives.join("|") || "(?!)"}).`, "gsu");
  const mark = randomUUID();

  return {
    quote: (text) => text.replace(firstCharacter, `$&${mark}`),
    tokenize(prompt, limit) {
      const pieces = prompt.split(mark);
      // Tokenizing blocks the process, so what can't fit is not tried.
      if (pieces.length > limit || prompt.length - mark.length * pieces.length > limit * longestToken) return undefined;
      const tokens = pieces.flatMap((piece, i) => model.tokenize(piece, true, i > 0 ? "trimLeadingSpace" : undefined));
      const { bos, shouldPrependBosToken } = model.tokens;
      return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
    },
  };
}
