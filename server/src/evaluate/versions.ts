/** Which sentences of two versions of a file belong together. */
import { commentValue, tokensOf, type Sentence } from "../conllu/sentence";
import { withoutSpaces } from "./annotation";

/** All that pairing needs of a sentence, and small enough to cache. */
export interface Identity {
  readonly id: string | undefined;
  /** Its tokens' characters, without spaces. Empty for a block without words. */
  readonly characters: string;
}

/**
 * Sentences by their index in each version. A side is empty where a sentence was added or removed,
 * and has several where the same text is cut into sentences differently.
 */
export interface Pairing {
  readonly left: readonly number[];
  readonly right: readonly number[];
}

export function identityOf(sentence: Sentence): Identity {
  const forms = tokensOf(sentence).map(({ row }) => row.form);
  const characters = withoutSpaces(forms.join("")).normalize("NFC");
  return { id: commentValue(sentence, "sent_id"), characters };
}

/** One version's sentences, with the pairings found so far. */
class Side {
  readonly pairings = new Map<number, Pairing>();

  constructor(readonly sentences: readonly Identity[]) {}

  isFree(index: number): boolean {
    return Boolean(this.sentences[index]?.characters) && !this.pairings.has(index);
  }

  get free(): number[] {
    return [...this.sentences.keys()].filter((index) => this.isFree(index));
  }

  /** The next block that has words, or the end. */
  after(index: number): number {
    do index++;
    while (this.sentences[index]?.characters === "");
    return index;
  }
}

/** In the left version's order. Every sentence with words is in one pairing, even if it has moved. */
export function pairVersions(ours: readonly Identity[], theirs: readonly Identity[]): Pairing[] {
  const [left, right] = [new Side(ours), new Side(theirs)];

  function record(pairing: Pairing | undefined): void {
    for (const index of pairing?.left ?? []) left.pairings.set(index, pairing!);
    for (const index of pairing?.right ?? []) right.pairings.set(index, pairing!);
  }

  /** Pairs the first with a key with the first, the second with the second, and so on. */
  function pairBy(keyOf: (identity: Identity) => string | undefined): void {
    const waiting = new Map<string | undefined, number[]>();
    for (const index of right.free.reverse()) {
      const key = keyOf(theirs[index]);
      if (key !== undefined && !waiting.get(key)?.push(index)) waiting.set(key, [index]);
    }
    for (const index of left.free) {
      const match = waiting.get(keyOf(ours[index]))?.pop();
      if (match !== undefined) record({ left: [index], right: [match] });
    }
  }

  /** Offers each free sentence the free one that follows its predecessor's counterpart. */
  function pairInPlace(pair: (a: number, b: number) => Pairing | undefined): void {
    let facing = right.after(-1);
    for (const index of ours.keys()) {
      if (left.isFree(index) && right.isFree(facing)) record(pair(index, facing));
      const paired = left.pairings.get(index);
      if (paired) facing = right.after(paired.right.at(-1)!);
    }
  }

  /** The shortest runs of sentences from `a` and `b` that spell the same text. */
  function sameText(a: number, b: number): Pairing | undefined {
    const runs = [[a], [b]];
    let rests = [ours[a].characters, theirs[b].characters];
    while (rests[0] !== rests[1]) {
      const behind = rests[0].length < rests[1].length ? 0 : 1;
      const side = behind === 0 ? left : right;
      const next = side.after(runs[behind].at(-1)!);
      if (!rests[1 - behind].startsWith(rests[behind]) || !side.isFree(next)) return undefined;
      runs[behind].push(next);
      const passed = rests[behind].length;
      rests = rests.map((rest) => rest.slice(passed)).with(behind, side.sentences[next].characters);
    }
    return { left: runs[0], right: runs[1] };
  }

  /** With no id to go by, a sentence that alone stands between the same neighbours was rewritten. */
  function rewritten(a: number, b: number): Pairing | undefined {
    const [nextLeft, nextRight] = [left.after(a), right.after(b)];
    const alone = !left.isFree(nextLeft) && !right.isFree(nextRight);
    const unnamed = ours[a].id === undefined || theirs[b].id === undefined;
    return alone && unnamed ? { left: [a], right: [b] } : undefined;
  }

  pairBy(({ id, characters }) => id && `${id}\t${characters}`);
  pairInPlace(sameText);
  pairBy(({ characters }) => characters);
  pairInPlace(sameText);
  pairBy(({ id }) => id);
  pairInPlace(rewritten);

  const added = new Map<Pairing | undefined, Pairing[]>();
  let previous: Pairing | undefined;
  for (const index of theirs.keys()) {
    previous = right.pairings.get(index) ?? previous;
    const addition = { left: [], right: [index] };
    if (right.isFree(index) && !added.get(previous)?.push(addition))
      added.set(previous, [addition]);
  }
  const ordered = [...ours.keys()].flatMap((index): Pairing[] => {
    if (left.isFree(index)) return [{ left: [index], right: [] }];
    const pairing = left.pairings.get(index);
    return pairing?.left[0] === index ? [pairing, ...(added.get(pairing) ?? [])] : [];
  });
  return [...(added.get(undefined) ?? []), ...ordered];
}
