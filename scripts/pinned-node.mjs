/** The Node that the workspace's tools run on, as npx names it. */
export const PINNED_NODE = "node@24.24.0";
