import { JsonFileMemory, SqliteMemory, SqliteRunStore } from "toolsure";
import { desk } from "../desk.ts";

const { DESK_JSON, DESK_MEMORY, DESK_RUNS, DESK_REDACT } = process.env;

export default {
  ...desk,
  guard: { ...desk.guard, ...(DESK_REDACT && { audit: { redact: [DESK_REDACT] } }) },
  ...(DESK_JSON && { memory: new JsonFileMemory(DESK_JSON) }),
  ...(DESK_MEMORY && { memory: new SqliteMemory(DESK_MEMORY) }),
  ...(DESK_RUNS && { runs: new SqliteRunStore(DESK_RUNS), runLeaseMs: 3000 }),
};
