import type { Contender } from "./contenders.ts";
import type { Figure, Line } from "./lines.ts";
import type { Cost } from "./measure.ts";

/** What one process cost. */
export interface Sample {
  line: Line;
  contender: Contender;
  cost: Cost;
}

interface Cell {
  contender: Contender;
  values: number[];
}

/** The Markdown table: each contender's median and spread, and our ratio to the best peer. */
export function report(lines: Line[], contenders: Contender[], samples: Sample[]): string {
  const head = ["work", ...contenders.map(({ label }) => label), "best peer", "ratio", "target"];
  const rows = lines.flatMap((line) =>
    line.figures.map((figure) => {
      const cells = contenders.map((contender) => ({
        contender,
        values: samples
          .filter((sample) => sample.line === line && sample.contender === contender)
          .map(({ cost }) => figure.read(cost, line.work)),
      }));
      return [`${figure.label} (${figure.unit})`, ...cells.map(summary), ...comparison(figure, cells)];
    }),
  );
  const rule = head.map((_, column) => (column === 0 ? "---" : "--:"));
  return [head, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Three significant digits, without an exponent. */
export function rounded(value: number): string {
  return value >= 999.5 ? value.toFixed(0) : value.toPrecision(3);
}

function summary({ values }: Cell): string {
  const middle = median(values);
  if (values.length === 1) return rounded(middle);
  const halfRange = (Math.max(...values) - Math.min(...values)) / 2;
  return `${rounded(middle)} ±${Math.round((100 * halfRange) / middle)}%`;
}

function comparison({ target }: Figure, cells: Cell[]): string[] {
  const ours = cells.find(({ contender }) => contender.role === "ours");
  const [best] = cells
    .filter(({ contender }) => contender.role === "peer")
    .sort((a, b) => median(a.values) - median(b.values));
  const aim = target === undefined ? "none" : `${target}×`;
  if (!ours || !best) return [best?.contender.label ?? "", "", aim];
  const ratio = median(ours.values) / median(best.values);
  const verdict = target === undefined ? "" : ratio <= target ? ", met" : ", missed";
  return [best.contender.label, `**${ratio.toFixed(2)}×**`, aim + verdict];
}

function median(values: number[]): number {
  const middle = values.toSorted((a, b) => a - b).slice((values.length - 1) >> 1, (values.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}
