import { proxyActivities } from "@temporalio/workflow";

export * from "@toolsure/temporal/workflow";

/** Stands for a user's own workflow. */
export function greeting(name: string): Promise<string> {
  return proxyActivities<{ greet(name: string): Promise<string> }>({ startToCloseTimeout: "10s" }).greet(name);
}
