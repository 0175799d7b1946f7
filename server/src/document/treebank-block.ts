import { eachSentence } from "../conllu/read";
import { isChecked, type Columns, type Sentence } from "../conllu/sentence";
import type { Facts } from "../lint/facts";
import {
  byPlace,
  checkSentence,
  placeVerdict,
  stands,
  type Checked,
  type Verdict,
} from "../lint/lint";
import type { Problem } from "../lint/problem";
import { ruleOf } from "../lint/rules";
import type { Settings } from "../lint/settings";

export interface Block {
  /** Its first line in the document. */
  readonly start: number;
  readonly sentence: Sentence;
  readonly problems: readonly Problem[];
}

/** What a block's problems depend on beyond its own text. */
export interface Surroundings {
  readonly columns: Columns | undefined;
  readonly settings: Settings;
  readonly hasFeatures: boolean;
  /** By code, the block that gets to report what a file reports once. */
  readonly reportsOnce: ReadonlyMap<string, Block>;
}

/** Four times the longest sentence in UD. Each fix or edit that is offered reads the sentence again. */
export const LONGEST = { lines: 4000, characters: 1_000_000 };

const NONE: readonly Problem[] = [];

/** The sentence read last. Rows take ten times the memory of their text, so no other is kept. */
let recent: { readonly block: Block; readonly sentence: Sentence } | undefined;

/** One sentence of an open treebank: its text, and what was found in it. */
export class StoredBlock implements Block {
  readonly lineCount: number;
  readonly facts: Facts;
  /** Its lines up to the last that is not blank. */
  readonly filledLines: number;
  readonly hasWords: boolean;
  /** The annotator has marked it as checked. */
  readonly checked: boolean;
  /** Without their fixes, which would keep the rows alive. */
  readonly own: readonly Problem[];
  private verdicts: readonly Verdict[] | undefined = undefined;
  private placed: readonly Problem[] | undefined = NONE;

  constructor(
    private readonly surroundings: Surroundings,
    public start: number,
    readonly text: string,
    sentence: Sentence,
  ) {
    const { problems, facts } = checkSentence(sentence, surroundings.settings);
    this.lineCount = sentence.lines.length;
    this.filledLines = sentence.lines.findLastIndex(({ kind }) => kind !== "blank") + 1;
    this.hasWords = sentence.words.length > 0;
    this.checked = isChecked(sentence);
    this.facts = facts;
    this.own = problems.length === 0 ? NONE : problems.map(withoutFixes);
  }

  get sentence(): Sentence {
    if (recent?.block !== this) {
      const [sentence] = eachSentence(this.text, this.surroundings.columns);
      recent = { block: this, sentence };
    }
    return recent.sentence;
  }

  /** It is checked and explained, but gets no fixes, edits or other help. */
  get isOverlong(): boolean {
    return this.lineCount > LONGEST.lines || this.text.length > LONGEST.characters;
  }

  get problems(): readonly Problem[] {
    this.placed ??= this.place(this.examine()).map(withoutFixes);
    return this.standing(this.own, this.placed);
  }

  /** The block judged anew, so that its problems have their fixes. */
  withFixes(): Checked {
    const checked = this.examine();
    return { ...checked, problems: [...this.standing(checked.problems, this.place(checked))] };
  }

  /** The problems of its own that another sentence would have in its place. */
  problemsOf(sentence: Sentence): readonly Problem[] {
    return this.standing(checkSentence(sentence, this.surroundings.settings).problems, NONE);
  }

  /** Takes what the rules across sentences say of it. */
  judge(verdicts: readonly Verdict[] | undefined): void {
    const same =
      verdicts?.length === this.verdicts?.length &&
      (verdicts ?? []).every(({ message }, at) => message === this.verdicts![at].message);
    if (same) return;
    this.verdicts = verdicts;
    this.placed = verdicts ? undefined : NONE;
  }

  /** Takes over from the block that an edit has replaced, whose facts were the same. */
  succeed(previous: StoredBlock): void {
    this.judge(previous.verdicts);
  }

  private examine(): Checked {
    return checkSentence(this.sentence, this.surroundings.settings);
  }

  private place({ analysis }: Checked): Problem[] {
    return (this.verdicts ?? []).map((verdict) => placeVerdict(verdict, analysis));
  }

  private standing(own: readonly Problem[], placed: readonly Problem[]): readonly Problem[] {
    if (own.length === 0) return placed;
    const { surroundings } = this;
    const kept = own.filter((problem) =>
      ruleOf(problem.code).oncePerFile
        ? surroundings.reportsOnce.get(problem.code) === this
        : stands(problem, surroundings),
    );
    return placed.length === 0 ? kept : [...kept, ...placed].sort(byPlace);
  }
}

function withoutFixes(problem: Problem): Problem {
  return { ...problem, fixes: undefined };
}
