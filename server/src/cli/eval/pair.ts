/** Reads two annotations, and makes sure that they are of one text. */
import { misnumbering, type Flaw } from "../../conllu/flaw";
import { sentencesIn } from "../../conllu/read";
import { isRow, tokensOf, type Columns, type Row, type Sentence } from "../../conllu/sentence";
import { writeSentence } from "../../conllu/write";
import { withoutSpaces } from "../../evaluate/annotation";
import { stretchesOf, type Stretch } from "../../evaluate/stretches";
import { normalise } from "../../parse/normalise";
import { Failure } from "../failure";
import { displayName, held } from "../input";
import { placedSentences, refuseAt } from "../treebank";

/** Each call goes through both files anew. */
export type Pair = () => Iterable<Stretch>;

/** It is held as text, since its rows would take far more memory. */
interface HeldFile {
  readonly name: string;
  readonly sentences: () => Iterable<Sentence>;
  /** Those of its tokens, without spaces. */
  readonly characters: string;
}

/** The words of a multiword token are aligned each with each. */
const MOST_PARTS = 1000;

function obstacle(sentence: Sentence): Flaw | undefined {
  const { lines, words } = sentence;
  const line = lines.findIndex(({ kind }) => kind === "unreadable");
  if (line >= 0) return { line, reason: "this is not a line of CoNLL-U. albero check says why" };
  const formless = lines.find((each) => isRow(each) && each.form.trim() === "");
  if (formless) return { line: formless.index, reason: "FORM is empty. Give the word its form" };
  const misnumbered = misnumbering(sentence);
  if (misnumbered || words.length <= MOST_PARTS) return misnumbered;
  const row = tokensOf(sentence).find((token) => token.words.length > MOST_PARTS)?.row;
  const reason = `this token has over ${MOST_PARTS} words. Correct its range`;
  return row && { line: row.index, reason };
}

function charactersOf(sentence: Sentence): string {
  return withoutSpaces(
    tokensOf(sentence)
      .map(({ row }) => row.form)
      .join(""),
  );
}

async function readFile(path: string, encoding: string): Promise<HeldFile> {
  const characters: string[] = [];
  let columns: Columns | undefined;
  async function* checked(): AsyncGenerator<string> {
    for await (const batch of placedSentences(path, encoding)) {
      for (const placed of batch) refuseAt(path, placed, obstacle(placed.sentence));
      columns ??= batch.at(0)?.sentence.columns;
      characters.push(batch.map(({ sentence }) => charactersOf(sentence)).join(""));
      yield batch.map(({ sentence }) => writeSentence(sentence)).join("");
    }
  }
  const pieces = await held(path, checked());
  const sentences = (): Iterable<Sentence> => sentencesIn(pieces, columns);
  return { name: displayName(path), sentences, characters: characters.join("") };
}

/** With accents and apostrophes made alike. */
function plainlySpelt(file: HeldFile): HeldFile {
  const plain = (cell: string): string => normalise(cell) || cell;
  function* sentences(): Generator<Sentence> {
    for (const sentence of file.sentences()) {
      const lines = sentence.lines.map((line) =>
        isRow(line) ? { ...line, form: plain(line.form), lemma: plain(line.lemma) } : line,
      );
      yield {
        ...sentence,
        lines,
        words: lines.filter((line): line is Row => line.kind === "word"),
      };
    }
  }
  return { ...file, sentences, characters: Array.from(sentences(), charactersOf).join("") };
}

/** What the file has at one of its `characters`, as words for a message. */
function foundAt({ name, sentences }: HeldFile, at: number): string {
  let [start, end] = [1, 0];
  for (const sentence of sentences()) {
    for (const { row, words } of tokensOf(sentence)) {
      const form = withoutSpaces(row.form);
      if ((end += form.length) > at)
        return `${name}:${start + (words[0] ?? row).index} has "${form.slice(0, 40)}"`;
    }
    start += sentence.lines.length;
  }
  return `${name} ends`;
}

function requireSameText(gold: HeldFile, system: HeldFile): void {
  if (gold.characters === system.characters) return;
  let at = 0;
  while (gold.characters[at] === system.characters[at]) at++;
  throw new Failure(
    `the texts differ: ${foundAt(gold, at)} where ${foundAt(system, at)}. Give two annotations of one text.`,
  );
}

/** The files count as written, which the official scorer needs, unless their texts then differ. */
export async function readPair(
  goldPath: string,
  systemPath: string,
  encoding: string,
): Promise<Pair> {
  const first = await readFile(goldPath, encoding);
  if (first.characters === "")
    throw new Failure(`${first.name} has no words to score against. Name the gold treebank.`);
  const files = [first, await readFile(systemPath, encoding)];
  const [gold, system] = first.characters === files[1].characters ? files : files.map(plainlySpelt);
  requireSameText(gold, system);
  return () => stretchesOf(gold.sentences(), system.sentences());
}
