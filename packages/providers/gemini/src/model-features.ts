import { type Capabilities, ProviderError } from "@toolsure/core";

/** The parts of a request that only some models take, and that the adapter can do without. */
export interface Features {
  systemInstruction: boolean;
  thoughtSummaries: boolean;
  imagesInResults: boolean;
  /** The calls of Google's own tools can be part of a turn. */
  builtInCalls: boolean;
  /** The model insists on a signature for each turn of calls, also for one that it did not make. */
  signedCalls: boolean;
  /** The signatures in the history are good. They can go bad when an alias moves on to another model. */
  storedSignatures: boolean;
}

// The API's list of models tells none of this. A name that is not known here is taken for a new model.
const EARLY_GEMMA = /(^|\/)gemma-[1-3](?!\d)/;
const BEFORE_GEMINI_3 = /(^|\/)gemini-[12](?!\d)/;
const FROM_GEMINI_3 = /(^|\/)gemini-([3-9]|\d\d)/;
const NO_THINKING_BY_DEFAULT = /(^|\/)(gemma-|gemini-(1\.|2\.0|2\.5-flash-lite))/;

const REFUSALS: [keyof Features, RegExp][] = [
  ["systemInstruction", /(developer|system)[ _]?instructions? (is|are) not (enabled|supported)/i],
  ["thoughtSummaries", /include_?thoughts|thinking is not (enabled|supported)|not support thinking/i],
  ["imagesInResults", /multimodal function responses?/i],
  [
    "builtInCalls",
    /(unknown name|not support\w*).{0,40}server_?side_?tool|tool_?invocations.{0,40}not (supported|enabled)|context circulation is not/i,
  ],
  ["storedSignatures", /(corrupt\w*|invalid) thought[ _]?signature|thought[ _]?signature is (not valid|invalid)/i],
];

/** What the planner may ask of a model, by its name. */
export function capabilitiesOf(model: string): Capabilities {
  const full = !EARLY_GEMMA.test(model);
  return {
    nativeTools: full,
    constrainedDecoding: full,
    schemaWithTools: FROM_GEMINI_3.test(model),
    files: /(^|\/)gemma-/.test(model) ? [] : ["pdf", "pdfUrl"],
  };
}

/** What a model is expected to take, by its name. */
export function featuresOf(model: string): Features {
  const recent = !EARLY_GEMMA.test(model) && !BEFORE_GEMINI_3.test(model);
  return {
    systemInstruction: !EARLY_GEMMA.test(model),
    thoughtSummaries: !NO_THINKING_BY_DEFAULT.test(model),
    imagesInResults: recent,
    builtInCalls: recent,
    signedCalls: recent,
    storedSignatures: true,
  };
}

/** The feature in use that an error finds fault with, if any. */
export function refusedFeature(error: unknown, inUse: Features): keyof Features | undefined {
  if (!(error instanceof ProviderError) || error.status !== 400) return undefined;
  return REFUSALS.find(([feature, wording]) => inUse[feature] && wording.test(error.message))?.[0];
}
