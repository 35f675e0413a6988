// Runs a command beside PostgreSQL, Redis and Temporal. With no command, it keeps them running until Ctrl-C.
import { runBeside } from "./servers/run-beside.ts";
import { startPostgres, startRedis, startTemporal } from "./servers/services.ts";

const SERVICES = {
  TOOLSURE_POSTGRES_URL: startPostgres,
  TOOLSURE_REDIS_URL: startRedis,
  TOOLSURE_TEMPORAL_ADDRESS: startTemporal,
};

await runBeside(process.argv.slice(2), async ({ signal, stops }) => {
  const variables: Record<string, string> = {};
  for (const [name, start] of Object.entries(SERVICES)) {
    const { url, close } = await start(signal);
    stops.push(close);
    variables[name] = url;
  }
  return variables;
});
