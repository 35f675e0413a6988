import type { StandardSchemaV1 } from "@standard-schema/spec";

/** What a rule does with a call. */
export type Action = "allow" | "deny" | "approve";

// Declared as a method, so that a validator may name the type of its tool's arguments.
type ValidateFunction = {
  validate(args: Record<string, unknown>): boolean | string | PromiseLike<boolean | string>;
}["validate"];

/** A function that returns true, false or a reason to deny; or a Standard Schema. */
export type Validator = ValidateFunction | StandardSchemaV1;

/** JSON Schema 2020-12, with the keywords `pathWithin`, `urlHost`, `emailDomain` and `shellCommand`. */
export type ArgsSchema = Record<string, unknown>;

/** A cap on a rule's calls, or on the total of one of their arguments. */
export interface Limit {
  /** What the count, or the total, may reach. */
  max: number;
  /** Who has a budget of their own. Default `"guard"`: one for all. */
  per?: "guard" | "principal" | "session" | "run";
  /** A sliding window, such as `"15m"` or `"1d"`. Without it, spending counts for ever. */
  window?: string;
  /** The numeric argument to add up, such as `"amount"` or `"order.total"`. Without it, calls are counted. */
  sum?: string;
}

/** What a tool, or a group of tools, may do. `{}` allows it. */
export interface Rule {
  /** Default `"allow"`. */
  action?: Action;
  /** What `pinOf` gives for the tool, or a list of such hashes. A tool that has changed since is denied. */
  pin?: string | readonly string[];
  /** What the arguments must fit. */
  args?: ArgsSchema;
  /** Judges a copy of the arguments. Anything but `true`, or a schema's success, denies. */
  validate?: Validator;
  /**
   * Where each argument may come from: `"user"`, or the name of a tool in whose result it is a whole field. Otherwise a
   * person is asked. `"any"` takes any value. A nested argument is named as `"message.to"`.
   */
  sources?: Record<string, readonly string[]>;
  /** Asks a person where a call may follow a planted instruction. `true` goes by the tool's own `readOnly` and `destructive`. */
  careful?: true | "reads" | "writes";
  /** Allowed calls in the guard's life. A pattern's tools share them. */
  maxCalls?: number;
  /** Allowed calls in any 60 seconds. A pattern's tools share them. */
  maxCallsPerMinute?: number;
  /** The same as `maxCalls`. */
  max_calls?: number;
  /** The same as `maxCallsPerMinute`. */
  max_calls_per_minute?: number;
  /** A call needs room in all of them. A pattern's tools share them. */
  limits?: readonly Limit[];
  /** What an allowed call marks its session with. */
  labels?: readonly string[];
}

/** An entry of `rules`. It tightens what `tools` allows, once a session has certain labels. */
export interface SessionRule {
  /** Names it in decisions. Default: its place, such as `"rules[0]"`. */
  id?: string;
  /** Names, or patterns with `*`. */
  tools: readonly string[];
  /** It applies when the session has all of these. Without them, it always does. */
  after?: readonly string[];
  action: "deny" | "approve";
  /** Calls whose arguments fit this are exempt. */
  unless?: ArgsSchema;
}

/** Which calls may run. */
export interface Policy {
  /** For editors. The guard ignores it. */
  $schema?: string;
  /** For tools that no rule matches. Default `"deny"`. */
  defaultAction?: "allow" | "deny";
  /** The same as `defaultAction`. */
  default_action?: "allow" | "deny";
  /** Rules by tool name. `*` in a name stands for any text. */
  tools?: Record<string, Rule>;
  /** What a session may no longer do freely once it has certain labels. */
  rules?: readonly SessionRule[];
  /** Names, patterns and labels that are meant as written, though an agent has one that is nearly the same. */
  knownNames?: readonly string[];
  /** The same as `knownNames`. */
  known_names?: readonly string[];
  approvals?: {
    /** How long a person has to answer, such as `"15m"`, or `"never"` for no limit. Default `"7d"`. */
    expiresIn?: string;
    /** The same as `expiresIn`. */
    expires_in?: string;
  };
  audit?: {
    /** Denies a call unless every `onAudit` sink has taken its event. */
    required?: boolean;
    /** Keys whose values are secret, such as `"password"` or `"*_token"`. */
    redact?: readonly string[];
    /** Well-known secret keys that are not to be masked, such as `"token"`. `["*"]` reveals them all. `redact` wins over it. */
    reveal?: readonly string[];
    /** Links each event to the one before it by a hash. */
    chain?: boolean;
  };
}
