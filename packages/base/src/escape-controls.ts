// Terminals obey these or reorder text by them, and some readers break a line at them.
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** Spells out each control character as JSON does, so that JSON text keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, escapeCharacter);
}

/** Spells out the characters that take no room too, for text that a person must see all of. */
export function escapeHidden(text: string): string {
  return escapeControls(text).replace(INVISIBLE, escapeCharacter);
}

/** One character as JSON's escapes. */
export function escapeCharacter(character: string): string {
  const units = character.split("");
  return units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
}
