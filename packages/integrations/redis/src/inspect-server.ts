import { warn } from "@toolsure/base";
import { ConfigError } from "@toolsure/core";

/** Reads INFO for settings under which a server forgets. It refuses eviction, and warns once of the rest. */
export function serverInspector(server: string): (info: string) => void {
  const warned = new Set<string>();
  const warnOnce = (message: string): void => {
    if (!warned.has(message)) warn(`${server} ${message}`);
    warned.add(message);
  };
  return (info) => {
    const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
    const policy = field("maxmemory_policy");
    if (policy?.startsWith("allkeys") && field("maxmemory") !== "0") {
      throw new ConfigError(
        `${server} has maxmemory-policy ${policy}, so it would forget quotas and labels when it is full. Set noeviction or a volatile-* policy, or give RedisGuardStore another server.`,
      );
    }
    if (!policy) {
      warnOnce(
        "does not show its maxmemory-policy in INFO. Under allkeys-*, it forgets quotas and labels when it is full.",
      );
    }
    if (field("aof_enabled") === "0") {
      warnOnce("has no append-only file, so a restart can forget quotas and labels. Set appendonly yes.");
    }
  };
}
