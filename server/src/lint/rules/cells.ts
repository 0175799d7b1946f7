import { splitCells } from "../../conllu/cells";
import { FIELDS, isRow, type Columns, type Line } from "../../conllu/sentence";
import { withColumn } from "../../edit/cells";
import { setLine } from "../../edit/edit";
import { safe, unsafe, whole, type Fix } from "../problem";
import { defineRule, type LooseCell } from "../rule";
import { CAT, RAIN, SOFA, spoil } from "../samples";
import { isSpaceAt, SPACE, SPACES, trim } from "../space";
import { counted, quoted } from "../wording";
import { isBrokenRow } from "./lines";

const REPEATED_SPACE = /\p{White_Space}{2,}/gu;
/** What tells a cell of these columns from its neighbours. */
const LOOKS = new Map([
  ["upos", /^[A-Z_]*$/],
  ["head", /^[\d_]*$/],
  ["deprel", /^([a-z_]|$)/],
  ["deps", /^(\d|_?$)/],
]);

function rewrite({ line, column }: LooseCell, title: string, value: string, fix = safe): Fix[] {
  return [fix(title, setLine(line, withColumn(line.text, column, value)))];
}

function trimming(cell: LooseCell): Fix[] {
  return rewrite(cell, "Remove the white space", trim(cell.value) || "_");
}

/** Removing space around a value is safe; from inside it, only beside a separator. */
function closing(cell: LooseCell): Fix[] {
  const closed = cell.value.replace(SPACES, "") || "_";
  const tidied =
    cell.value
      .split(/([|=,:])/)
      .map(trim)
      .join("") || "_";
  return rewrite(cell, "Remove the white space", closed, closed === tidied ? safe : unsafe);
}

function isTokenText({ line, field }: LooseCell): boolean {
  return line.kind === "range" && (field === "form" || field === "lemma");
}

function takesSpaces(cell: LooseCell): boolean {
  return ["form", "lemma", "misc"].includes(cell.field) && !isTokenText(cell);
}

/** Where white space is barred outright, that one error says it all. */
function isBarred(cell: LooseCell): boolean {
  return !takesSpaces(cell) && SPACE.test(cell.value);
}

function describe({ field, value }: LooseCell): string {
  return `${field.toUpperCase()} ${quoted(value)}`;
}

/** A row that has lost one cell and has a space in another also falls into enough pieces. */
function isAligned(cells: readonly string[], columns: Columns): boolean {
  return columns.every((name, at) => LOOKS.get(name)?.test(cells[at]) ?? true);
}

/** The cells of a row that has too few, if spaces stand for its tabs. The last keeps its spaces. */
function spacedCells({ text }: Line, columns: Columns): string[] | undefined {
  const pieces = trim(text).split(SPACES);
  if (pieces.length < columns.length) return undefined;
  const cells = [
    ...pieces.slice(0, columns.length - 1),
    pieces.slice(columns.length - 1).join(" "),
  ];
  const untabbed = pieces.length === columns.length && !text.includes("\t");
  return untabbed || isAligned(cells, columns) ? cells : undefined;
}

function isFilled(cell: string): boolean {
  return trim(cell) !== "";
}

function columnFixes(line: Line, cells: string[], columns: Columns): Fix[] {
  const wanted = columns.length;
  const writing = (title: string, values: string[], sure: boolean): Fix[] => {
    const fix = sure && isAligned(values, columns) ? safe : unsafe;
    return [fix(title, setLine(line, values.join("\t")))];
  };
  if (cells.length > wanted) {
    const filled = cells.filter(isFilled);
    if (filled.length === wanted) return writing("Remove the extra tabs", filled, true);
    const blank = !cells.slice(wanted).some(isFilled);
    return writing("Remove the last columns", cells.slice(0, wanted), blank);
  }
  const spaced = spacedCells(line, columns);
  // What follows a space in the last cell may as well be a column of another format.
  if (spaced) return writing("Separate the columns with tabs", spaced, !SPACE.test(spaced.at(-1)!));
  const pieces = trim(line.text).split(SPACES);
  const known = cells.length === 1 && pieces.length < wanted ? pieces : cells;
  const padding = Array<string>(wanted - known.length).fill("_");
  return writing(`Fill the last columns with "_"`, [...known, ...padding], false);
}

const numberOfColumns = defineRule({
  code: "number-of-columns",
  level: 1,
  fatal: true,
  why: "A row has ten columns with one tab between them, or those that `global.columns` declares.",
  example: spoil(RAIN, "1\tPiove\t", "1 Piove "),
  scope: "line",
  check(line, report, { sentence }) {
    if (isRow(line) || !isBrokenRow(line, sentence)) return;
    const { columns = FIELDS } = sentence;
    const wanted = columns.length;
    const cells = splitCells(line.text);
    if (cells.length === wanted) return;
    const advice =
      cells.length > wanted
        ? "remove the extra tabs or cells"
        : spacedCells(line, columns)
          ? "spaces stand where tabs should"
          : `give every cell, with "_" for no value and a tab between them`;
    report(
      whole(line),
      `This row has ${counted(cells.length, "column")} instead of ${wanted}: ${advice}.`,
      () => columnFixes(line, cells, columns),
    );
  },
});

const invalidWhitespaceMwt = defineRule({
  code: "invalid-whitespace-mwt",
  level: 1,
  why: "A multiword token is one unbroken stretch of the text.",
  example: spoil(SOFA, "\tsul", "\tsu l"),
  scope: "cell",
  check(cell, report) {
    if (!isTokenText(cell) || !isBarred(cell)) return;
    const message = `${describe(cell)} holds white space. A multiword token has none.`;
    report(cell.place, message, () => closing(cell));
  },
});

const invalidWhitespace = defineRule({
  code: "invalid-whitespace",
  level: 1,
  why: "Only FORM, LEMMA and MISC may hold spaces.",
  example: spoil(CAT, "Masc|", "Masc| "),
  scope: "cell",
  check(cell, report) {
    if (isTokenText(cell) || !isBarred(cell)) return;
    const message = `${describe(cell)} holds white space. This column takes none.`;
    report(cell.place, message, () => closing(cell));
  },
});

const emptyColumn = defineRule({
  code: "empty-column",
  level: 1,
  why: "No cell is empty: `_` stands for no value.",
  example: spoil(RAIN, "\tpiovere", "\t"),
  scope: "cell",
  check(cell, report) {
    if (cell.value !== "") return;
    report(cell.place, `${cell.field.toUpperCase()} is empty. Write "_" for no value.`, () =>
      rewrite(cell, `Write "_"`, "_", cell.field === "id" || cell.field === "form" ? unsafe : safe),
    );
  },
});

const leadingWhitespace = defineRule({
  code: "leading-whitespace",
  level: 1,
  why: "White space before a value is invisible, and makes it another value.",
  example: spoil(RAIN, "\tpiovere", "\t piovere"),
  scope: "cell",
  check(cell, report) {
    if (isBarred(cell) || !isSpaceAt(cell.value, 0)) return;
    const message = `${describe(cell)} starts with white space. Remove it.`;
    report(cell.place, message, () => trimming(cell));
  },
});

const trailingWhitespace = defineRule({
  code: "trailing-whitespace",
  level: 1,
  why: "White space after a value is invisible, and makes it another value.",
  example: spoil(RAIN, "piovere", "piovere "),
  scope: "cell",
  check(cell, report) {
    if (isBarred(cell) || !isSpaceAt(cell.value, cell.value.length - 1)) return;
    const message = `${describe(cell)} ends with white space. Remove it.`;
    report(cell.place, message, () => trimming(cell));
  },
});

const repeatedWhitespace = defineRule({
  code: "repeated-whitespace",
  level: 1,
  why: "Some tools take two spaces in a row for the edge of a column.",
  example: spoil(RAIN.replace("_\n\n", "Gloss=it rains\n\n"), "it rains", "it  rains"),
  scope: "cell",
  check(cell, report) {
    if (isBarred(cell) || cell.value.search(REPEATED_SPACE) < 0) return;
    report(cell.place, `${describe(cell)} has several spaces in a row. Use one.`, () =>
      rewrite(cell, "Keep one space", cell.value.replace(REPEATED_SPACE, " ")),
    );
  },
});

export const CELL_RULES = [
  numberOfColumns,
  invalidWhitespaceMwt,
  invalidWhitespace,
  emptyColumn,
  leadingWhitespace,
  trailingWhitespace,
  repeatedWhitespace,
];
