import type { JsonObject } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import type { Shape } from "./shapes.ts";

/** What a rule may know of the place where a value stands. */
export interface Place {
  /** The value is an item of a list. */
  inList: boolean;
  toolName: string | undefined;
  /** The object or list that a text holds, within the nesting that is left here. */
  readJson(text: string): Json | undefined;
}

/** A repair for a value that is not of its shape's type, or not among its values. */
export interface ValueRule {
  kind: string;
  /** It never quotes the value, which may be a secret. */
  message: string;
  /** The one thing that the value can mean, or `undefined`. */
  read(value: Json, shape: Shape, place: Place): Json | undefined;
}

/** One change to an object. `key` is where it now stands, or stood if it is gone. */
export interface KeyChange {
  key?: string;
  message: string;
}

/** A repair of an object's keys. */
export interface ObjectRule {
  kind: string;
  /** It saves what a schema that ignores unknown keys would lose, so it acts on valid objects too. */
  rescues: boolean;
  /** The object as it was meant, or `undefined` if there is nothing to do. */
  read(object: JsonObject, shape: Shape, place: Place): { object: JsonObject; changes: KeyChange[] } | undefined;
}
