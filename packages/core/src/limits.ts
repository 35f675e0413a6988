/** Sizes past which a run refuses to go on, or cuts. */
export interface Limits {
  /** One reply, with its reasoning and calls, in UTF-8. */
  replyBytes: number;
  /** How deep a call's JSON may nest. */
  jsonDepth: number;
  callsPerStep: number;
  /** A tool's result is cut here, with a mark that the model can see. */
  toolResultChars: number;
  /** How much of a result that was cut is kept, for the model to read back. */
  keptResultChars: number;
  /** One file in a message or a result, as it would be on disk. */
  fileBytes: number;
}

/** The limits that apply unless the `limits` option says otherwise. */
export const DEFAULT_LIMITS: Readonly<Limits> = {
  replyBytes: 8 * 1024 * 1024,
  jsonDepth: 128,
  callsPerStep: 128,
  toolResultChars: 100_000,
  keptResultChars: 1_000_000,
  fileBytes: 20 * 1024 * 1024,
};
