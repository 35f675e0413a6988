export { LONGEST_TIMER_MS, sleep, untilAborted } from "./abort.ts";
export {
  ANYTHING,
  byForm,
  CALLBACK,
  checkOptions,
  checkValue,
  count,
  DURATION,
  FINITE,
  FLAG,
  fields,
  listOf,
  mistakeIn,
  must,
  NAMES,
  oneOf,
  POSITIVE,
  type Rule,
  required,
  SIGNAL,
  TEXT,
  TIME,
  withMethods,
} from "./check-options.ts";
export { closestName, didYouMean } from "./closest-name.ts";
export { ConfigError, causeInWords, codeOf, messageOf, ToolsureError } from "./errors.ts";
export { escapeCharacter, escapeControls, escapeHidden } from "./escape-controls.ts";
export { escapeRegExp } from "./escape-regexp.ts";
export { fairShare } from "./fair-share.ts";
export { formatDuration } from "./format-duration.ts";
export { isRecord, type Json, type JsonObject, type JsonSchema, parseJson, toJson, toJsonText } from "./json.ts";
export { resolveRef, schemaParts } from "./json-schema/references.ts";
export { INLINING, inlineRefs, mapSchema, nodesIn, withoutUnusedDefinitions } from "./json-schema/rewrite.ts";
export { copySchema, standardForm, withoutPatterns } from "./json-schema/standard-form.ts";
export { hasType, sameJson, typeOf } from "./json-schema/values.ts";
export { listIn, reachedFrom, recordIn, SUBSCHEMA_KEYWORDS, subschemasOf } from "./json-schema/walk.ts";
export { type Logger, logError, setLogger, warn } from "./logger.ts";
export { isLongInteger, keepsDigits, replaceLongIntegers } from "./long-numbers.ts";
export { mergeSettings } from "./merge-settings.ts";
export { readRequestBytes, saysJson } from "./read-request.ts";
export { RenewedHolds } from "./renewed-holds.ts";
export { secretsAmong } from "./secrets.ts";
export { shortHash } from "./short-hash.ts";
export { resultFields } from "./sources/result-fields.ts";
export { spelledIn } from "./sources/spellings.ts";
export { tokensOf } from "./sources/tokens.ts";
export { ValueSources } from "./sources/value-sources.ts";
export { wellFormed } from "./well-formed.ts";
