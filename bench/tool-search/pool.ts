import { type Case, loadCases } from "../bfcl/cases.ts";
import type { Part } from "../bfcl/data-files.ts";
import type { Question } from "../contenders/contender.ts";
import { shuffleById } from "../metering/sample.ts";

type Tools = Question["tools"];

/** The functions of the tuning parts and of `part`. Of several with one name, the last is kept. */
export async function loadPool(folder: string, part: Part): Promise<Tools> {
  const parts = await Promise.all([...new Set<Part>([0, 1, part])].map((one) => loadCases(folder, one)));
  const tools = parts.flat().flatMap(({ question }) => question.tools);
  return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
}

/** A case with `size` tools: its own, and others of the pool that have other names. Their order says nothing. */
export function amongOthers(item: Case, pool: Tools, size: number): Case {
  const own = item.question.tools;
  const shuffled = (tools: Tools, seed: string): Tools =>
    shuffleById(tools.map((tool) => ({ id: `${seed} ${item.id} ${tool.name}`, tool }))).map(({ tool }) => tool);
  const others = pool.filter(({ name }) => !own.some((tool) => tool.name === name));
  const tools = [...own, ...shuffled(others, "choice").slice(0, size - own.length)];
  return { ...item, question: { ...item.question, tools: shuffled(tools, "order") } };
}
