import { getHeapStatistics } from "node:v8";
import { Option, type Command } from "commander";
import { isRow, tokensOf, type Row, type Sentence } from "../conllu/sentence";
import { annotationOf, type Annotation } from "../evaluate/annotation";
import { breakDown, GROUPINGS, type Breakdown, type Grouping } from "../evaluate/breakdown";
import { evaluate } from "../evaluate/metrics";
import { percentages, percentagesOf, scoreTable } from "../evaluate/report";
import { normalise } from "../parse/normalise";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { Failure } from "./failure";
import { formatOption } from "./format-option";
import { displayName, STANDARD_INPUT } from "./input";
import { print, printJson, table } from "./print";
import { placedSentences } from "./treebank";

interface EvalOptions extends EncodingOption {
  readonly ignorePunct?: boolean;
  readonly by?: Grouping;
  readonly format: "text" | "json";
}

interface ReadFile {
  readonly name: string;
  readonly sentences: readonly Sentence[];
}

interface AnnotatedFile extends Annotation {
  readonly name: string;
}

/** Both files are held whole, and a line of each takes up to so many bytes. */
const LINE_BYTES = 2000;
const MOST_LINES = Math.floor(getHeapStatistics().heap_size_limit / LINE_BYTES);
/** The words of a multiword token are aligned each with each. */
const MOST_PARTS = 1000;

function obstacle(sentence: Sentence, start: number): { line: number; reason: string } | undefined {
  const { lines, words } = sentence;
  if (start > MOST_LINES) {
    return { line: 0, reason: `eval has memory for ${MOST_LINES} lines. Score the file in parts` };
  }
  const line = lines.findIndex(({ kind }) => kind === "unreadable");
  if (line >= 0) return { line, reason: "this is not a line of CoNLL-U. albero check says why" };
  const formless = lines.find((each) => isRow(each) && each.form.trim() === "");
  if (formless) return { line: formless.index, reason: "FORM is empty. Give the word its form" };
  if (words.length <= MOST_PARTS) return undefined;
  const row = tokensOf(sentence).find((token) => token.words.length > MOST_PARTS)?.row;
  const reason = `this token has over ${MOST_PARTS} words. Correct its range`;
  return row && { line: row.index, reason };
}

async function readFile(path: string, encoding: string): Promise<ReadFile> {
  const name = displayName(path);
  const sentences: Sentence[] = [];
  for await (const batch of placedSentences(path, encoding)) {
    for (const { sentence, start } of batch) {
      const found = obstacle(sentence, start);
      if (found) throw new Failure(`${name}:${start + found.line}: ${found.reason}.`);
      sentences.push(sentence);
    }
  }
  return { name, sentences };
}

function plainlySpelt(sentence: Sentence): Sentence {
  const plain = (cell: string): string => normalise(cell) || cell;
  const lines = sentence.lines.map((line) =>
    isRow(line) ? { ...line, form: plain(line.form), lemma: plain(line.lemma) } : line,
  );
  return { ...sentence, lines, words: lines.filter((line): line is Row => line.kind === "word") };
}

/** As written, which the official scorer needs, or else with accents and apostrophes made alike. */
function annotationsOf(files: readonly ReadFile[]): AnnotatedFile[] {
  const spelt = (spell: (sentence: Sentence) => Sentence): AnnotatedFile[] =>
    files.map(({ name, sentences }) => ({ ...annotationOf(sentences.map(spell)), name }));
  const [gold, system] = spelt((sentence) => sentence);
  return gold.characters === system.characters ? [gold, system] : spelt(plainlySpelt);
}

function requireSameText(gold: AnnotatedFile, system: AnnotatedFile): void {
  if (gold.characters === system.characters) return;
  let at = 0;
  while (gold.characters[at] === system.characters[at]) at++;
  const [inGold, inSystem] = [gold, system].map(({ name, words, characters }) => {
    const word = words.find(({ end }) => end > at);
    return word
      ? `${name}:${word.line} has "${characters.slice(word.start, word.end).slice(0, 40)}"`
      : `${name} ends`;
  });
  throw new Failure(
    `the texts differ: ${inGold} where ${inSystem}. Give two annotations of one text.`,
  );
}

const HEADINGS = { relation: "Relation", distance: "Arc length", length: "Sentence length" };
const MOST_CONFUSIONS = 10;

function breakdownTables({ groups, confusions }: Breakdown, by: Grouping): string {
  const scores = groups.map((counts) => {
    const { precision, recall, f1 } = percentagesOf(counts);
    const shares = [precision, recall, f1].map((share) => share.toFixed(2));
    return [counts.group, counts.gold, counts.system, ...shares];
  });
  const heading = [HEADINGS[by], "Gold", "System", "Precision", "Recall", "F1"];
  const grouped = `\n${table([heading, ...scores], "lrrrrr")}`;
  if (confusions.length === 0) return grouped;
  const commonest = confusions
    .slice(0, MOST_CONFUSIONS)
    .map(({ gold, system, count }) => [gold, system, count]);
  return `${grouped}\n${table([["Gold", "Mistaken for", "Words"], ...commonest], "llr")}`;
}

function printScores(gold: Annotation, system: Annotation, options: EvalOptions): Promise<void> {
  const { by, ignorePunct, format } = options;
  const scores = percentages(evaluate(gold, system, ignorePunct));
  if (!by) return format === "json" ? printJson(scores) : print(scoreTable(scores));
  const breakdown = breakDown(gold, system, by, ignorePunct);
  if (format === "text") return print(scoreTable(scores) + breakdownTables(breakdown, by));
  const groups = breakdown.groups.map((counts) => ({ ...counts, ...percentagesOf(counts) }));
  return printJson({ ...scores, by, groups, confusions: breakdown.confusions });
}

export function addEvalCommand(program: Command): void {
  addEncodingOption(program.command("eval"))
    .description("Score an annotation against a gold one, as the official UD scorer does.")
    .argument("<gold>", "the right annotation")
    .argument(
      "[system]",
      "the annotation to score; its tokens may differ, and its trees be broken",
      STANDARD_INPUT,
    )
    .option("--ignore-punct", "leave punctuation and symbols out of the scores for arcs")
    .addOption(
      new Option(
        "--by <grouping>",
        "add LAS by relation, arc length or sentence length, and the commonest confusions",
      ).choices(GROUPINGS),
    )
    .addOption(formatOption("json"))
    .addHelpText(
      "after",
      "\nExample:\n  albero parse test.txt | albero eval it_isdt-ud-test.conllu -",
    )
    .action(async (goldPath: string, systemPath: string, options: EvalOptions) => {
      if (goldPath === STANDARD_INPUT && systemPath === STANDARD_INPUT) {
        throw new Failure("standard input can be only one of the two annotations. Name a file.");
      }
      const goldFile = await readFile(goldPath, options.encoding);
      if (goldFile.sentences.every(({ words }) => words.length === 0)) {
        throw new Failure(
          `${goldFile.name} has no words to score against. Name the gold treebank.`,
        );
      }
      const [gold, system] = annotationsOf([
        goldFile,
        await readFile(systemPath, options.encoding),
      ]);
      requireSameText(gold, system);
      await printScores(gold, system, options);
    });
}
