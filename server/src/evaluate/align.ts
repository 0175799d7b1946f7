import { withoutSpaces, type ScoredWord } from "./annotation";

/** Each system word that has a counterpart, with that gold word. */
export type Alignment = Map<ScoredWord, ScoredWord>;

/** A file's words, and the next one to align. */
interface Cursor {
  readonly words: readonly ScoredWord[];
  at: number;
}

function current(cursor: Cursor): ScoredWord | undefined {
  return cursor.words[cursor.at];
}

/** Takes from both files the shortest stretch that cuts no multiword token in two. */
function takeMultiwordStretch(gold: Cursor, system: Cursor): ScoredWord[][] {
  const [leader, other] = gold.words[gold.at].inMultiword ? [gold, system] : [system, gold];
  const [opening, facing] = [leader.words[leader.at], other.words[other.at]];
  if (!facing.inMultiword && facing.start < opening.start) other.at++;
  const [goldStart, systemStart] = [gold.at, system.at];

  let end = opening.end;
  const isInside = (word?: ScoredWord): boolean =>
    word !== undefined && (word.inMultiword ? word.start < end : word.end <= end);
  while (isInside(current(gold)) || isInside(current(system))) {
    const goldIsEarlier =
      (current(gold)?.start ?? Infinity) <= (current(system)?.start ?? Infinity);
    const cursor = goldIsEarlier ? gold : system;
    const word = cursor.words[cursor.at++];
    if (word.inMultiword) end = Math.max(end, word.end);
  }
  return [gold.words.slice(goldStart, gold.at), system.words.slice(systemStart, system.at)];
}

/** Pairs the words of the longest common subsequence of forms. */
function alignByForm(gold: ScoredWord[], system: ScoredWord[], alignment: Alignment): void {
  const key = ({ row, inMultiword }: ScoredWord): string =>
    (inMultiword ? row.form : withoutSpaces(row.form)).toLowerCase();
  const [goldForms, systemForms] = [gold.map(key), system.map(key)];
  const common = [...gold, undefined].map(() => new Int32Array(system.length + 1));
  for (let g = gold.length - 1; g >= 0; g--) {
    for (let s = system.length - 1; s >= 0; s--) {
      const paired = goldForms[g] === systemForms[s] ? 1 + common[g + 1][s + 1] : 0;
      common[g][s] = Math.max(paired, common[g + 1][s], common[g][s + 1]);
    }
  }
  for (let g = 0, s = 0; g < gold.length && s < system.length;) {
    if (goldForms[g] === systemForms[s]) alignment.set(system[s++], gold[g++]);
    else if (common[g][s] === common[g + 1][s]) g++;
    else s++;
  }
}

/** The alignment of the CoNLL 2018 shared task: by span, and by form inside multiword tokens. */
export function alignWords(
  goldWords: readonly ScoredWord[],
  systemWords: readonly ScoredWord[],
): Alignment {
  const alignment: Alignment = new Map();
  const [gold, system] = [goldWords, systemWords].map((words): Cursor => ({ words, at: 0 }));
  for (let g, s; (g = current(gold)) && (s = current(system));) {
    if (g.inMultiword || s.inMultiword) {
      const [goldStretch, systemStretch] = takeMultiwordStretch(gold, system);
      alignByForm(goldStretch, systemStretch, alignment);
    } else if (g.start === s.start && g.end === s.end) {
      alignment.set(systemWords[system.at++], goldWords[gold.at++]);
    } else {
      (g.start <= s.start ? gold : system).at++;
    }
  }
  return alignment;
}
