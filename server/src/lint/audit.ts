import type { Sentence } from "../conllu/sentence";
import { detached } from "../conllu/detached";
import { stands, type Checked } from "./lint";
import type { Problem, Severity } from "./problem";
import { ruleOf } from "./rules";
import { Sequence } from "./sequence";
import type { Settings } from "./settings";

/** A problem in a file. Lines and columns count from 1, the columns in UTF-16 code units. */
export interface Finding {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  /** The text of the line. */
  readonly source: string;
}

interface Located {
  readonly checked: Checked;
  readonly file: string;
  readonly firstLine: number;
}

function findingOf(problem: Problem, { checked, file, firstLine }: Located): Finding {
  const { line, start, end, code, severity, message } = problem;
  const source = checked.analysis.sentence.lines[line].text;
  const place = { file, line: firstLine + line, column: start + 1, endColumn: end + 1 };
  return { ...place, code, severity, message, source };
}

/** Checks the files of one treebank as they stream by. */
export class Audit {
  private readonly sequence = new Sequence();
  private last?: Located;
  /** Findings that stand only if the treebank turns out to have features. */
  private waiting: Finding[] = [];

  constructor(private readonly emit: (finding: Finding) => void) {}

  async file(
    file: string,
    batches: AsyncIterable<Sentence[]> | Sentence[][],
    settings: Settings,
  ): Promise<void> {
    const { sequence } = this;
    const once = new Map<string, Finding>();
    sequence.survey.file = file;
    let firstLine = 1;
    for await (const batch of batches) {
      for (const sentence of batch) {
        const checked = sequence.examine(sentence, settings);
        const problems = sequence.accept(checked);
        this.last = { checked, file, firstLine };
        firstLine += sentence.lines.length;
        if (this.waiting.length > 0 && sequence.survey.hasFeatures) this.release();
        for (const problem of problems) {
          const finding = findingOf(problem, this.last);
          if (ruleOf(problem.code).oncePerFile) once.set(problem.code, finding);
          else if (stands(problem, sequence.survey)) this.emit(finding);
          else this.hold(finding);
        }
      }
    }
    for (const finding of once.values()) this.emit(finding);
  }

  end(): void {
    const { last } = this;
    if (!last) return;
    for (const problem of this.sequence.conclude(last.checked)) this.emit(findingOf(problem, last));
  }

  private hold(finding: Finding): void {
    const { message, source } = finding;
    this.waiting.push({ ...finding, message: detached(message), source: detached(source) });
  }

  private release(): void {
    for (const finding of this.waiting) this.emit(finding);
    this.waiting = [];
  }
}
