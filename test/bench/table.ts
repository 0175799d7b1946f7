/** The one table of docs/performance.md. */
import { format } from "prettier";
import { SIZES, type Size } from "./inputs";
import { median, type Sample } from "./timing";

type Row = Partial<Record<Size, readonly Sample[] | "failed">> & {
  /** The row whose time on the large input this one is set against. */
  peer?: string;
  remark?: string;
};

const HEADINGS = ["", "Small", "Large", "Slowest, large", "Ten times", "Peak MB", "Beside a peer"];
const NONE = "–";

export function rounded(value: number, digits = 3): string {
  return value.toLocaleString("en", { maximumSignificantDigits: digits });
}

function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${rounded(milliseconds / 1000)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

const typical = (samples: readonly Sample[]) => duration(median(samples));
const slowest = (samples: readonly Sample[]) =>
  samples.length > 1 ? duration(Math.max(...samples.map((each) => each.milliseconds))) : NONE;
const peak = (samples: readonly Sample[]) =>
  Math.max(...samples.map(({ megabytes }) => megabytes)).toFixed(0);

function shown(cell: Row[Size], show: (samples: readonly Sample[]) => string): string {
  return typeof cell === "object" ? show(cell) : (cell ?? NONE);
}

export class Table {
  private readonly rows = new Map<string, Row>();

  /** A failure costs its own cell and the exit status, and the rest of a long run goes on. */
  async fill(name: string, size: Size, measure: () => Promise<Sample[]>): Promise<void> {
    const cell = await measure().catch((error: Error) => {
      console.error(error.message);
      process.exitCode = 1;
      return "failed" as const;
    });
    this.set(name, { [size]: cell });
    console.error(`${name}, ${size}: ${shown(cell, typical)}`);
  }

  set(name: string, row: Row): void {
    this.rows.set(name, { ...this.rows.get(name), ...row });
  }

  markdown(): Promise<string> {
    const rows = [...this.rows].map(([name, row]) => [
      name,
      shown(row.small, typical),
      shown(row.large, typical),
      shown(row.large, slowest),
      shown(row.tenfold, typical),
      SIZES.map((size) => shown(row[size], peak)).join(" / "),
      row.remark ?? this.ratio(row),
    ]);
    const rule = ["-", "-:", "-:", "-:", "-:", "-:", "-"];
    const lines = [HEADINGS, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
    return format(lines.join("\n"), { parser: "markdown" });
  }

  private ratio({ large, peer = "" }: Row): string {
    const theirs = this.rows.get(peer)?.large;
    if (typeof large !== "object" || typeof theirs !== "object") return "";
    return `1/${rounded(median(theirs) / median(large), 2)} of ${peer}'s time`;
  }
}
