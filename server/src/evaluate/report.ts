import type { Counts, Metrics } from "./metrics";

/** In percent, to two decimals. */
export interface Percentages {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  readonly alignedAccuracy?: number;
}

// An exact tie, such as 1/32, goes to the even digit, as it does in the official scorer.
const TWO_DECIMALS = { maximumFractionDigits: 2, roundingMode: "halfEven" } as const;

function percent(part: number, whole: number): number {
  const value = whole === 0 ? 0 : 100 * (part / whole);
  const isExactTie = Number.isInteger(value * 8);
  return Number(isExactTie ? value.toLocaleString("en", TWO_DECIMALS) : value.toFixed(2));
}

export function percentagesOf({ correct, gold, system, aligned }: Counts): Percentages {
  return {
    precision: percent(correct, system),
    recall: percent(correct, gold),
    f1: percent(2 * correct, gold + system),
    alignedAccuracy: aligned === undefined ? undefined : percent(correct, aligned),
  };
}

export function percentages(metrics: Metrics): Record<string, Percentages> {
  return Object.fromEntries(
    Object.entries(metrics).map(([name, counts]) => [name, percentagesOf(counts)]),
  );
}

export function scoreTable(scores: Record<string, Percentages>): string {
  const row = (name: string, cells: readonly string[]): string =>
    `${[name.padEnd(10), ...cells.map((cell) => cell.padStart(9))].join(" | ").trimEnd()}\n`;
  const body = Object.entries(scores).map(([name, { precision, recall, f1, alignedAccuracy }]) =>
    row(
      name,
      [precision, recall, f1, alignedAccuracy].map((value) => value?.toFixed(2) ?? ""),
    ),
  );
  const rule = `${new Array<string>(5).fill("-".repeat(11)).join("+")}\n`;
  return row("Metric", ["Precision", "Recall", "F1 Score", "AligndAcc"]) + rule + body.join("");
}
