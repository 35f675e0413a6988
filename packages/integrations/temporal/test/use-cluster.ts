import { afterAll, vi } from "vitest";
import { connect } from "./cluster.ts";

/** The cluster of one test file. Each test has a task queue of its own, so they can run side by side. */
export const cluster: Awaited<ReturnType<typeof connect>> = await connect();
// Otherwise each test that begins wipes the spies of those beside it.
vi.setConfig({ clearMocks: false });
afterAll(() => cluster.close());
