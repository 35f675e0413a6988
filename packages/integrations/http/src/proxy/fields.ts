// The fields that the three APIs have in common.
import { isLongInteger, isRecord } from "@toolsure/base";
import type { ContentPart, ImagePart, Json, JsonSchema } from "@toolsure/core";
import { fileNote, imageAt, readArguments } from "@toolsure/core/internal";
import { z } from "zod";
import { listOf } from "../read-body.ts";

/** A field that may be left out. */
export type Optional<Value> = z.ZodOptional<z.ZodType<Value | undefined>>;

/** A field that may be null or absent, which both read as `undefined`. */
export function optional<Value>(field: z.ZodType<Value>): Optional<Value> {
  return field
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

/** A field that must be absent, since to ignore it would give a wrong reply. */
export function refused(why: string): z.ZodOptional<z.ZodNull> {
  return z.null(why).optional();
}

/** A list of parts, for which a text may stand. */
export function textOrList<Item>(item: z.ZodType<Item>, fromText: (text: string) => object): z.ZodType<Item[]> {
  return z.preprocess((given) => (typeof given === "string" ? [fromText(given)] : given), listOf(item));
}

/** A JSON Schema. `checkSchemaLimits` bounds what is in it. */
export const SCHEMA: z.ZodType<JsonSchema> = z.custom<JsonSchema>(isRecord, "must be a JSON Schema object");

/** A limit on a reply's tokens. */
export const TOKENS: Optional<number> = optional(z.int().positive());

/** A seed, which may have 64 bits. */
export const SEED: Optional<number> = optional(
  z.preprocess((given) => (isLongInteger(given) ? Number(given) : given), z.number()),
);

const stop = z.string().min(1).max(256);

/** Stop sequences. */
export const STOP: Optional<string[]> = optional(
  z.union([stop.transform((one) => [one]), listOf(stop, { max: 16 })], "must be text, or a list of up to 16 texts"),
);

/** An image's address, or its data as a URL. */
export const IMAGE_URL: z.ZodType<ContentPart> = z
  .string()
  .transform(imageAt)
  .pipe(z.custom<ImagePart>(isRecord, "must be an http, https or data URL"));

/** A call's arguments as text. */
export const ARGUMENTS: z.ZodType<Json> = z.string().transform(readArguments);

/** Stands for a file that a tool's result only names. To refuse it would end the conversation, which holds the result for good. */
export const FILE_LEFT_OUT: ContentPart = { type: "text", text: fileNote("Its data was not sent.") };
