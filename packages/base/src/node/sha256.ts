/** The SHA-256 of a text's UTF-8. */
export function sha256(text: string, encoding: "hex" | "base64url" = "hex"): string {
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest(encoding);
}
