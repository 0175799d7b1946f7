/** What is timed: ISDT train, its last sentences, and ten copies of it. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { dataPath } from "../corpus/data";

export const SIZES = ["small", "large", "tenfold"] as const;
export type Size = (typeof SIZES)[number];

/** The paths of three files. */
export interface Input {
  readonly size: Size;
  /** It is alone in its folder. */
  readonly treebank: string;
  /** Another annotation of the same words. */
  readonly other: string;
  readonly text: string;
}

/** The verbs that precede their subject and have no object. */
export const REQUEST = "pattern { V [upos=VERB]; V -[nsubj]-> S; V << S } without { V -[obj]-> O }";
export const MASS_EDIT = { request: 'pattern { X [form="più"] }', assignments: "X.Degree=Cmp" };

const TRAIN = "it_isdt-ud-train.conllu";
const SMALL_SENTENCES = 50;

const CONLLU: Record<Size, (train: string) => string> = {
  small: (train) =>
    train
      .split(/(?<=\n\n)/)
      .slice(-SMALL_SENTENCES)
      .join(""),
  large: (train) => train,
  tenfold: (train) =>
    Array.from({ length: 10 }, (_, copy) => train.replaceAll("# sent_id = ", `$&${copy}-`)).join(
      "",
    ),
};

/** In paragraphs of five sentences. */
function proseOf(conllu: string): string {
  const sentences = conllu.match(/(?<=^# text = ).*/gm)!;
  return sentences.map((text, at) => text + (at % 5 === 4 ? "\n\n" : " ")).join("");
}

/** A folder that lasts as long as this process. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "albero-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeInput(size: Size): Input {
  const folder = scratchFolder();
  const write = (name: string, content: string): string => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  const conllu = CONLLU[size](readFileSync(dataPath("treebanks/isdt-2.6", TRAIN), "utf8"));
  return {
    size,
    treebank: write(`treebank/${TRAIN}`, conllu),
    other: write("other.conllu", conllu.replaceAll("\tobl\t", "\tnmod\t")),
    text: write("text.txt", proseOf(conllu)),
  };
}
