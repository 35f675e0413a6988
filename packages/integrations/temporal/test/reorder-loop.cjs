// A webpack loader that changes the loop as a careless edit might: each call is checked as soon as it is prepared.
module.exports = (source) => {
  const before = 'if ("ready" in prepared) valid.push({ open, ready: prepared.ready });';
  if (!source.includes(before)) throw new Error("loop.ts has changed. Reorder its commands in another way.");
  return source
    .replace(before, `${before.slice(0, -4)}, verdict: await host.check(prepared.ready, open) });`)
    .replace("function askGuard({ open, ready }", "function askGuard({ open, ready, verdict }")
    .replace("= await host.check(ready, open);", "= verdict;");
};
