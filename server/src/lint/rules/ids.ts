import { compareIds } from "../../conllu/attributes";
import { columnSpan, splitCells } from "../../conllu/cells";
import { FIELDS, isRow, rangeOf, type Row, type Sentence } from "../../conllu/sentence";
import { setCells, withColumn } from "../../edit/cells";
import { moveBefore, removeLine, reorder, setLine } from "../../edit/edit";
import { renumber } from "../../edit/renumber";
import type { Analysis } from "../analysis";
import { cell, safe, unsafe, type Fix } from "../problem";
import { defineRule } from "../rule";
import { CAT, GAPPING, SOFA, spoil } from "../samples";
import { counted, named, quoted } from "../wording";

/** A range stands just before its first word, and so after that word's predecessor's empty nodes. */
function compareRows(a: Row, b: Row): number {
  const [first, second] = [a, b].map((row) => row.id.split("-")[0]);
  return compareIds(first, second) || +(b.kind === "range") - +(a.kind === "range");
}

function numberingFixes(sentence: Sentence): Fix[] {
  // A line that cannot be read may be the very word that seems to be missing.
  if (sentence.lines.some(({ kind }) => kind === "unreadable")) return [];
  const rows = sentence.lines.filter(isRow);
  const sorting = reorder(rows, rows.toSorted(compareRows));
  const { edit, certain } = renumber(sentence);
  // Rows that start past 1 with no comment above them may be the second half of a sentence.
  const cutOff = sentence.lines[0] === rows[0] && parseInt(rows[0].id) > 1;
  const oneWord = edit.length === 1 && sentence.lines[edit[0].line].kind === "word";
  const title = "Renumber the sentence";
  if (certain && !cutOff && (sorting.length === 0 || oneWord)) return [safe(title, edit)];
  return [unsafe("Put the rows in the order of their ids", sorting), unsafe(title, edit)];
}

/** Ways to make a range cover the words that follow it. */
function rangeFixes({ sentence }: Analysis, range: Row): Fix[] {
  const next = sentence.words.find(({ index }) => index > range.index);
  const first = Number(next?.id);
  const ids = next ? [1, 2].map((more) => `${first}-${first + more}`) : [];
  return [
    ...ids.map((id) => unsafe(`Change ${range.id} to ${id}`, setCells(range, { id }))),
    unsafe(`Remove the multiword token ${range.id}`, removeLine(range)),
  ];
}

type RangeFault = "late" | "reversed" | "too long";

/** The ranges whose first fault is this one, which alone is reported. */
function rangesThatAre(fault: RangeFault, { sentence: { words }, ranges }: Analysis): Row[] {
  let passed = 0;
  return ranges.filter((range) => {
    while (words[passed]?.index < range.index) passed++;
    const { first, last } = rangeOf(range);
    if (passed > 0 && first <= Number(words[passed - 1].id)) return fault === "late";
    if (first > last) return fault === "reversed";
    return last > words.length && fault === "too long";
  });
}

const invalidWordId = defineRule({
  code: "invalid-word-id",
  level: 1,
  fatal: true,
  needs: "columns",
  why: "An id is a word's number, a range for a multiword token, or a decimal for an empty node.",
  example: spoil(CAT, "4\t.", "04\t."),
  scope: "sentence",
  check({ sentence, otherLines }, report) {
    const column = (sentence.columns ?? FIELDS).indexOf("id");
    if (otherLines.every(({ kind }) => kind !== "unreadable")) return;
    const likeWords = sentence.lines.filter(({ kind }) => kind === "word" || kind === "unreadable");
    for (const [at, line] of likeWords.entries()) {
      if (line.kind !== "unreadable") continue;
      const id = splitCells(line.text)[column];
      const place = { line: line.index, field: "id" as const, ...columnSpan(line.text, column) };
      report(place, `${quoted(id)} is no id. Write one like 3, 3-4 or 3.1.`, () => {
        const write = (text: string): Fix["edit"] =>
          setLine(line, withColumn(line.text, column, text));
        const tidy = id.replace(/(?<!\d)0+(?=[1-9])/g, "").replace(/[‐-―−]/, "-");
        const next = String(at + 1);
        return [safe(`Change to ${tidy}`, write(tidy)), unsafe(`Change to ${next}`, write(next))];
      });
    }
  },
});

const wordIdSequence = defineRule({
  code: "word-id-sequence",
  level: 1,
  fatal: true,
  needs: "columns",
  why: "Words are numbered 1, 2, 3… in each sentence, since heads refer to them by number.",
  example: spoil(CAT, "4\t.", "5\t."),
  scope: "sentence",
  check({ sentence, tree }, report) {
    if (tree.numbered) return;
    const at = sentence.words.findIndex(({ id }, index) => id !== String(index + 1));
    const row = sentence.words[at];
    report(
      cell(row, "id"),
      `${named({ row })} is word ${at + 1}, so its id should be ${at + 1}.`,
      () => numberingFixes(sentence),
    );
  },
});

const misplacedWordInterval = defineRule({
  code: "misplaced-word-interval",
  level: 1,
  fatal: true,
  needs: "columns",
  why: "A multiword token comes before the words that it covers.",
  example: spoil(SOFA, "2-3\t", "1-3\t"),
  scope: "sentence",
  check(analysis, report) {
    const { sentence } = analysis;
    for (const range of rangesThatAre("late", analysis)) {
      const { first } = rangeOf(range);
      const message = `The range ${range.id} comes after word ${first}. It belongs just before it.`;
      report(cell(range, "id"), message, () => {
        const word = analysis.node(String(first))?.row;
        const moved = word ? moveBefore(sentence, range, word) : [];
        return [unsafe(`Move it before word ${first}`, moved), ...rangeFixes(analysis, range)];
      });
    }
  },
});

const misplacedEmptyNode = defineRule({
  code: "misplaced-empty-node",
  level: 1,
  fatal: true,
  needs: "columns",
  why: "The empty nodes after word 4 are 4.1, 4.2… in order, before any range that starts at 5.",
  example: spoil(GAPPING, "4.1\t", "4.2\t", "4.1:", "4.2:", "4.1:", "4.2:"),
  scope: "sentence",
  check({ sentence, empties }, report) {
    if (empties.length === 0) return;
    let word = 0;
    let count = 0;
    let range: Row | undefined;
    for (const row of sentence.lines.filter(isRow)) {
      if (row.kind !== "empty") {
        count = 0;
        if (row.kind === "range") range = row;
        else word = Number(row.id);
        if (range && row.kind === "word") {
          const { first, last } = rangeOf(range);
          if (word < first || word > last) range = undefined;
        }
        continue;
      }
      const id = `${word}.${++count}`;
      const fixes = (): Fix[] => numberingFixes(sentence);
      if (compareIds(row.id, id) !== 0) {
        report(cell(row, "id"), `An empty node in this place is ${id}, not ${row.id}.`, fixes);
      } else if (range && word < rangeOf(range).first) {
        report(
          cell(row, "id"),
          `The empty node ${id} belongs before the range ${range.id}.`,
          fixes,
        );
      }
    }
  },
});

const reversedWordInterval = defineRule({
  code: "reversed-word-interval",
  level: 1,
  fatal: true,
  needs: "columns",
  why: "A range goes from its first word to its last.",
  example: spoil(SOFA, "2-3", "3-2"),
  scope: "sentence",
  check(analysis, report) {
    for (const range of rangesThatAre("reversed", analysis)) {
      const { first, last } = rangeOf(range);
      const id = `${last}-${first}`;
      report(
        cell(range, "id"),
        `The range ${range.id} runs backwards. Put its first word first.`,
        () => {
          const follows = analysis.sentence.lines[range.index + 1]?.text.startsWith(`${last}\t`);
          return follows
            ? [safe(`Change to ${id}`, setCells(range, { id }))]
            : rangeFixes(analysis, range);
        },
      );
    }
  },
});

const wordIntervalOut = defineRule({
  code: "word-interval-out",
  level: 1,
  fatal: true,
  needs: "columns",
  why: "No id, of a range or of a word, goes past the number of words in the sentence.",
  example: spoil(SOFA, "2-3", "2-9"),
  scope: "sentence",
  check(analysis, report) {
    const { sentence, tree } = analysis;
    const count = sentence.words.length;
    const beyond = (row: Row): string =>
      `${quoted(row.id)} goes past the end: the sentence has ${counted(count, "word")}, so no id is above ${count}.`;
    for (const range of rangesThatAre("too long", analysis)) {
      report(cell(range, "id"), beyond(range), () =>
        tree.numbered ? rangeFixes(analysis, range) : numberingFixes(sentence),
      );
    }
    const word = tree.numbered ? undefined : sentence.words.find(({ id }) => Number(id) > count);
    if (word) report(cell(word, "id"), beyond(word), () => numberingFixes(sentence));
  },
});

export const overlappingWordIntervals = defineRule({
  code: "overlapping-word-intervals",
  level: 1,
  fatal: true,
  needs: "columns",
  why: "A word is part of one token at most.",
  example: spoil(SOFA, "3\til", "3-4\tilsofà\t_\t_\t_\t_\t_\t_\t_\t_\n3\til"),
  scope: "sentence",
  check(analysis, report) {
    if (analysis.ranges.length < 2 || !analysis.tree.numbered) return;
    const spans = analysis.ranges.map((range) => ({ range, ...rangeOf(range) }));
    let widest: (typeof spans)[number] | undefined;
    for (const span of spans.sort((a, b) => a.first - b.first)) {
      if (span.last < span.first || span.last > analysis.words.length) continue;
      if (widest && span.first <= widest.last) {
        const { range } = span;
        const message = `The range ${range.id} overlaps ${widest.range.id}. Give each its own words.`;
        const other = widest.range;
        report(cell(range, "id"), message, () =>
          [other, range].flatMap((row) => rangeFixes(analysis, row)),
        );
      }
      if (!widest || span.last > widest.last) widest = span;
    }
  },
});

export const ID_RULES = [
  invalidWordId,
  wordIdSequence,
  misplacedWordInterval,
  misplacedEmptyNode,
  reversedWordInterval,
  wordIntervalOut,
];
