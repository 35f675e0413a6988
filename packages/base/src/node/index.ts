export { withFileLock } from "./file-lock.ts";
