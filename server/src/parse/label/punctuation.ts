import type { ArcScores } from "../../decode/arcs";
import { best } from "../best";
import type { Word } from "./word";

/** For each position, the first and the last word that an arc joins it to. */
interface Reach {
  readonly first: number[];
  readonly last: number[];
}

function addArc({ first, last }: Reach, word: Word): void {
  const head = word.head?.position ?? 0;
  const left = Math.min(word.position, head);
  const right = Math.max(word.position, head);
  first[right] = Math.min(first[right], left);
  last[left] = Math.max(last[left], right);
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
  const positions = [0];
  for (const { position } of sentence) positions.push(position);
  const reach = { first: positions.slice(), last: positions };
  const isMark = (word: Word): boolean => word.relation.universal === "punct";
  for (const word of sentence) if (!isMark(word)) addArc(reach, word);

  for (const mark of sentence.filter(isMark)) {
    const places = reachable(mark.position, reach);
    if (!mark.head || isMark(mark.head) || !places.includes(mark.head.position)) {
      const heads = places.map((at) => sentence[at - 1]).filter((head) => !isMark(head));
      mark.head = best(heads, (head) => scores[mark.position * size + head.position]) ?? mark.head;
    }
    addArc(reach, mark);
  }
}
