import type { ArcScores } from "../../decode/arcs";
import { best, type Word } from "./word";

/** For each position, the first and the last word that an arc joins it to. */
interface Reach {
  readonly first: number[];
  readonly last: number[];
}

function addArc({ first, last }: Reach, word: Word): void {
  const ends = [word.position, word.head?.position ?? 0];
  for (const end of ends) {
    first[end] = Math.min(first[end], ...ends);
    last[end] = Math.max(last[end], ...ends);
  }
}

/** The words that an arc from `mark` can reach without crossing another. */
function reachable(mark: number, { first, last }: Reach): number[] {
  const found: number[] = [];
  for (let at = mark + 1, farthest = at; at < first.length; at++) {
    if (farthest <= at) found.push(at);
    if (first[at] < mark) break;
    farthest = Math.max(farthest, last[at]);
  }
  for (let at = mark - 1, farthest = at; at > 0; at--) {
    if (farthest >= at) found.push(at);
    if (last[at] > mark) break;
    farthest = Math.min(farthest, first[at]);
  }
  return found;
}

/** Gives each mark whose arc crosses another its likeliest head among those where it does not. */
export function reattachPunctuation(sentence: readonly Word[], { scores }: ArcScores): void {
  const size = sentence.length + 1;
  const positions = [...new Array<number>(size).keys()];
  const reach = { first: [...positions], last: positions };
  const isMark = (word: Word): boolean => word.relation.universal === "punct";
  for (const word of sentence) if (!isMark(word)) addArc(reach, word);

  for (const mark of sentence.filter(isMark)) {
    const heads = reachable(mark.position, reach)
      .map((position) => sentence[position - 1])
      .filter((head) => !isMark(head));
    if (heads.length > 0 && !heads.some((head) => head === mark.head)) {
      mark.head = best(heads, (head) => scores[mark.position * size + head.position]);
    }
    addArc(reach, mark);
  }
}
