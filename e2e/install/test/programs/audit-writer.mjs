// Appends decisions to the chained audit log that the argument names.
import { Guard, jsonlAudit } from "toolsure";

const guard = new Guard({ tools: { act: {} }, audit: { chain: true } }, { onAudit: jsonlAudit(process.argv[2]) });
for (let call = 0; call < 2000; call++) guard.checkSync("act", { call });
