/** How two annotations of one sentence differ. */
import { diffArrays } from "diff";
import { enhancedArcsOf } from "../conllu/attributes";
import { isRow, rangeOf, type Row, type Sentence } from "../conllu/sentence";
import { enhancedArc, sortedArcs } from "../edit/arcs";
import { hasGraph } from "../edit/graph";

const LABELS = ["lemma", "upos", "xpos", "feats", "misc"] as const;
/** Beyond this many rows added or removed, the sentences have nothing in common to speak of. */
const MOST_CHANGED_ROWS = 500;

export interface Difference {
  /** `arc` is HEAD and DEPREL together. `tokens` is all the rows that only one side has. */
  readonly field: (typeof LABELS)[number] | "arc" | "deps" | "tokens";
  /** Indexes in each side's `Sentence.lines`: one on each side, except for `tokens`. */
  readonly left: readonly number[];
  readonly right: readonly number[];
}

/** The rows of one sentence that another also has. */
export class Counterparts {
  readonly rows = new Map<Row, Row>();
  private readonly ids = new Map([["0", "0"]]);

  constructor(from: Sentence, to: Sentence) {
    const [ours, theirs] = [from, to].map(({ lines }) => lines.filter(isRow));
    const changes = diffArrays(ours.map(signature), theirs.map(signature), {
      maxEditLength: MOST_CHANGED_ROWS,
    });
    let [a, b] = [0, 0];
    for (const { added, removed, count } of changes ?? []) {
      for (let at = 0; at < count && !added && !removed; at++) {
        this.rows.set(ours[a + at], theirs[b + at]);
        this.ids.set(ours[a + at].id, theirs[b + at].id);
      }
      if (!added) a += count;
      if (!removed) b += count;
    }
  }

  idOf(id: string): string | undefined {
    return id === "_" ? id : this.ids.get(id);
  }

  /** A DEPS cell in the other sentence's ids, if that has all of its heads. */
  depsOf({ deps }: Row): string | undefined {
    const arcs = enhancedArcsOf(deps);
    if (!arcs.every(({ head }) => this.ids.has(head))) return undefined;
    return sortedArcs(arcs.map(({ head, relation }) => enhancedArc(this.ids.get(head)!, relation)));
  }
}

function signature(row: Row): string {
  const { first, last } = rangeOf(row);
  return `${row.kind === "range" ? last - first : row.kind} ${row.form.normalize("NFC")}`;
}

function same(a: string, b: string | undefined): boolean {
  return a === b || a.normalize("NFC") === b?.normalize("NFC");
}

/**
 * In word order, after any difference of tokens. An arc to a word that only one side has belongs
 * to that difference. DEPS counts where both sides have it, and the word's basic arc is the same.
 */
export function differencesOf(left: Sentence, right: Sentence): Difference[] {
  const counterparts = new Counterparts(left, right);
  const shared = new Set([...counterparts.rows].flat());
  const [onlyLeft, onlyRight] = [left, right].map(({ lines }) =>
    lines.filter(isRow).filter((row) => !shared.has(row)),
  );
  const differences: Difference[] = [];
  if (onlyLeft.length + onlyRight.length > 0) {
    const indexes = (rows: Row[]): number[] => rows.map(({ index }) => index);
    differences.push({ field: "tokens", left: indexes(onlyLeft), right: indexes(onlyRight) });
  }
  const [lost, gained] = [onlyLeft, onlyRight].map((rows) => new Set(rows.map(({ id }) => id)));
  const enhanced = hasGraph(left) && hasGraph(right);
  for (const [ours, theirs] of counterparts.rows) {
    const add = (field: Difference["field"]): void =>
      void differences.push({ field, left: [ours.index], right: [theirs.index] });
    LABELS.filter((field) => !same(ours[field], theirs[field])).forEach(add);
    if (lost.has(ours.head) || gained.has(theirs.head)) continue;
    const head = counterparts.idOf(ours.head) ?? ours.head;
    if (head !== theirs.head || ours.deprel !== theirs.deprel) add("arc");
    else if (enhanced && !enhancedArcsOf(theirs.deps).some(({ head }) => gained.has(head))) {
      const deps = counterparts.depsOf(ours);
      if (deps !== undefined && !same(deps, sortedArcs(enhancedArcsOf(theirs.deps)))) add("deps");
    }
  }
  return differences;
}
