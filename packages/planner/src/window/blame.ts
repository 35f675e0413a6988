import type { ProviderError } from "@toolsure/core";
import { faultsSize } from "@toolsure/core/adapter";

/** What in a conversation a refusal is about, as far as its words say. `declined` is the model's own refusal. */
export type Blame = "size" | "vision" | "count" | "attachment" | "reasoning" | "filter" | "declined" | "unknown";

const ATTACHMENT =
  /image|picture|vision|multi-?modal|media|mime|base64|inline_?data|attachment|\bpdf\b|\bdocument\b|\bfile(_data|_url)?\b|download|\burl\b/i;
const SETTING =
  /temperature|top_?[pk]\b|max_?(completion_?|output_?)?tokens|penalty|reasoning[_.]effort|stop_?sequences|(unsupported|unknown|unrecognized) (request )?(parameter|argument)|tool_choice|\btools[[.]|schema|response_format/i;
// Our own advice, where the request has reached no model.
const NO_MODEL = /Check (the model's name|baseUrl)|could not be made/;

const WORDINGS: [Blame, RegExp][] = [
  [
    "count",
    /too (many|much) (\w+ )?(images|media)|(maximum|max|limit|number) of (\d+ )?(\w+ )?images|(at most|up to|more than|only) (\d+|one) image/i,
  ],
  [
    "vision",
    /support (image input|images\b|vision|multi-?modal)|image input is not|only supported by certain models|not a multi-?modal|required for image input/i,
  ],
  ["reasoning", /signature|encrypted/i],
  ["attachment", ATTACHMENT],
];

/** Reads a refusal. Undefined if it is about something other than the conversation. */
export function blameOf(error: ProviderError): Blame | undefined {
  const { reason, status, message: said } = error;
  if (reason === "refusal") return status === undefined ? "declined" : "filter";
  if (reason !== "bad_request") return undefined;
  const blame = WORDINGS.find(([, wording]) => wording.test(said))?.[0];
  if (blame === "count" || blame === "vision") return blame;
  if (faultsSize(error)) return blame === "attachment" ? blame : "size";
  if (NO_MODEL.test(said)) return undefined;
  return blame ?? (SETTING.test(said) ? undefined : "unknown");
}
