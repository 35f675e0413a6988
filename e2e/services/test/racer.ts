// Makes 500 guarded calls, 25 at a time, when it is told to, and answers with how many got each code.
import { once } from "node:events";
import { PostgresGuardStore } from "@toolsure/postgres";
import { RedisGuardStore } from "@toolsure/redis";
import { Guard } from "toolsure";

const [kind, name, rule] = process.argv.slice(2);
const quotas =
  kind === "postgres"
    ? new PostgresGuardStore(process.env.TOOLSURE_POSTGRES_URL, { schema: name })
    : new RedisGuardStore(process.env.TOOLSURE_REDIS_URL, { prefix: name });
const guard = new Guard({ tools: { pay: JSON.parse(rule) } }, { quotas, approve: async () => true });

process.send("ready");
await once(process, "message");
const codes = [];
await Promise.all(
  Array.from({ length: 25 }, async () => {
    for (let call = 0; call < 20; call++)
      codes.push((await guard.check("pay", { amount: 0.07 }, { principal: "ann" })).code);
  }),
);
await quotas.close();
process.send(codes, () => process.disconnect());
