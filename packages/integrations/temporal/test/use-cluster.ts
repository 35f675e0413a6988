import { afterAll, afterEach } from "vitest";
import { connect } from "./cluster.ts";

/** The cluster of one test file. Each test's workers stop when it ends. */
export const cluster: Awaited<ReturnType<typeof connect>> = await connect();
afterEach(() => cluster.stopWorkers());
afterAll(() => cluster.close());
