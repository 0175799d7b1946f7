/** Random operations, and what must hold after them, for the property tests on any treebank. */
import * as fc from "fast-check";
import { expect } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { enhancedArcsOf } from "../../../server/src/conllu/attributes";
import {
  isRow,
  nodesOf,
  textOf,
  tokenOf,
  type Sentence,
} from "../../../server/src/conllu/sentence";
import { Treebank } from "../../../server/src/document/treebank";
import type { Operation } from "../../../server/src/edit/operation";
import { attempt, Refusal } from "../../../server/src/edit/refusal";
import { editsFor } from "../../../server/src/features/change";
import { settingsFor } from "../../../server/src/lint/settings";

const LEVEL_2 = settingsFor(undefined, { level: 2 });

/** A treebank that is edited as an editor would: by the server's text edits, in a real document. */
export class Bench {
  readonly treebank: Treebank;

  constructor(public text: string) {
    this.treebank = new Treebank("untitled:a.conllu", 1, text, undefined, LEVEL_2);
  }

  sentence(block = 0): Sentence {
    return this.treebank.blocks()[block].sentence;
  }

  /** Returns the reason, if it is refused. */
  perform(operation: Operation, block = 0): string | undefined {
    const { treebank } = this;
    const edits = attempt(() => editsFor(treebank, treebank.blocks()[block], operation));
    if (edits instanceof Refusal) return edits.message;
    this.text = TextDocument.applyEdits(TextDocument.create("", "", 0, this.text), edits);
    const changes = edits.toReversed().map(({ range, newText }) => ({ range, text: newText }));
    treebank.update(changes, treebank.version + 1);
    return undefined;
  }

  errors(): string[] {
    const problems = this.treebank.blocks().flatMap((block) => block.problems);
    return problems.filter(({ severity }) => severity === "error").map(({ message }) => message);
  }
}

type Dice = readonly [number, number, number, number];
const anyDice = fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat()));

function pick<T>(items: readonly T[], die: number): T {
  return items[die % items.length];
}

function halves(form: string, die: number): string[] {
  const letters = [...form];
  const at = 1 + (die % Math.max(letters.length - 1, 1));
  return [letters.slice(0, at), letters.slice(at)]
    .map((half) => half.join("").trim())
    .filter(Boolean);
}

function operationOn(sentence: Sentence, [kind, first, second, third]: Dice): Operation {
  const { id, form } = pick(sentence.words, first);
  const node = pick(nodesOf(sentence), first);
  const other = pick(nodesOf(sentence), second);
  const empty = nodesOf(sentence).find((each) => each.kind === "empty") ?? node;
  const deprel = pick(["nsubj", "obl", "conj", "nmod:poss"], third);
  const operations: Operation[] = [
    { kind: "attach", id, head: other.id },
    { kind: "attach", id, head: "0" },
    { kind: "set", id, cells: { deprel } },
    { kind: "set", id: pick(sentence.lines.filter(isRow), first).id, cells: { form: "ciò" } },
    { kind: "set", id, cells: { lemma: "a b", upos: "NOUN" } },
    { kind: "enhance", id: node.id, arc: { head: other.id, deprel } },
    { kind: "enhance", id: node.id, old: pick(enhancedArcsOf(node.deps), second)?.text },
    { kind: "split", id, forms: halves(form, second) },
    {
      kind: "expand",
      id,
      parts: [{ form: "di" }, { form: "la" }, { form: "e" }].slice(second % 2),
    },
    { kind: "insert", id, form: pick(["già", ","], second), before: third % 2 === 0 },
    ...(["merge", "group", "dissolve", "space", "delete", "splitSentence"] as const).map(
      (kind) => ({ kind, id }),
    ),
    { kind: "addEmpty", id: node.id },
    { kind: "delete", id: empty.id },
    { kind: "mergeSentences" },
    { kind: "check", checked: second % 2 === 0 },
  ];
  return pick(operations, kind);
}

/** Each of `triples` is three valid sentences in a row. Returns every text that the edits have left. */
export async function expectEditsToKeepValid(triples: readonly string[][], numRuns: number) {
  const results: string[] = [];
  const anySteps = fc.array(anyDice, { minLength: 1, maxLength: 12 });
  const property = fc.property(fc.noBias(fc.nat()), anySteps, (die, steps) => {
    const [before, middle, after] = pick(triples, die);
    const bench = new Bench(before + middle + after);
    for (const dice of steps) {
      const inner = bench.treebank.blocks().length - 2;
      const block = 1 + (dice[3] % inner);
      const operation = operationOn(bench.sentence(block), dice);
      if (operation.kind === "mergeSentences" && block === inner) continue;
      bench.perform(operation, block);
      expect(bench.errors(), `${JSON.stringify(operation)}\n${bench.text}`).toEqual([]);
      expect(bench.text.startsWith(before) && bench.text.endsWith(after)).toBe(true);
    }
    expect(bench.treebank.text).toBe(bench.text);
    results.push(bench.text.slice(before.length, -after.length));
  });
  await fc.assert(property, { seed: 5, numRuns });
  return results;
}

async function forAnyWord(
  sentences: readonly string[],
  numRuns: number,
  check: (bench: Bench, dice: Dice) => void,
) {
  const property = fc.property(anyDice, (dice) => check(new Bench(pick(sentences, dice[0])), dice));
  await fc.assert(property, { seed: 5, numRuns });
}

export function expectMergesToUndoSplits(sentences: readonly string[], numRuns: number) {
  return forAnyWord(sentences, numRuns, (bench, [, first, second, third]) => {
    const original = bench.text;
    const { id, form } = pick(bench.sentence().words, first);
    const forms = halves(form, second);
    const parts = forms.map((part) => ({ form: part }));
    fc.pre(
      !bench.perform(third % 2 ? { kind: "split", id, forms } : { kind: "expand", id, parts }),
    );
    expect(bench.text).not.toBe(original);
    bench.perform({ kind: "merge", id });
    expect(bench.text).toBe(original);
  });
}

/** The arcs that crossed the cut are the only thing that two sentences cannot hold. */
export function expectSentencesToRejoin(sentences: readonly string[], numRuns: number) {
  return forAnyWord(sentences, numRuns, (bench, [, first]) => {
    const original = bench.sentence();
    const cut = Number(pick(original.words, first).id);
    fc.pre(!bench.perform({ kind: "splitSentence", id: String(cut) }));
    expect(
      textOf(bench.sentence(1)).startsWith(tokenOf(original, original.words[cut - 1]).row.form),
    ).toBe(true);
    bench.perform({ kind: "mergeSentences" });
    const crosses = (id: string, head: string) =>
      head === "0" || parseInt(id) < cut !== parseInt(head) < cut;
    const untouched = original.lines.filter(
      (line) =>
        !isRow(line) ||
        line.kind === "range" ||
        !(
          /CxnElt|CopyOf/.test(line.misc) ||
          [line, ...enhancedArcsOf(line.deps)].some(({ head }) => crosses(line.id, head))
        ),
    );
    const { lines } = bench.sentence();
    const withoutDeps = (text: string) => text.split("\t").toSpliced(8, 1).join("\t");
    expect(untouched.map(({ index }) => withoutDeps(lines[index].text))).toEqual(
      untouched.map(({ text }) => withoutDeps(text)),
    );
  });
}

/** Each node is tagged in MISC, so that an arc can be recognised whatever its ids have become. */
function taggedArcs(sentence: Sentence): string[] {
  const tags = new Map(
    nodesOf(sentence).map(({ id, misc }) => [id, /Was=([\d.]+)/.exec(misc)?.[1]]),
  );
  return nodesOf(sentence).flatMap(({ id, deps }) =>
    enhancedArcsOf(deps).map(
      ({ head, relation }) => `${head === "0" ? head : tags.get(head)} ${tags.get(id)} ${relation}`,
    ),
  );
}

export function expectOtherArcsToStay(sentences: readonly string[], numRuns: number) {
  const tagged = sentences.map((text) =>
    text.replace(
      /^([\d.]+)(\t.*\t)(.*)$/gm,
      (_, id, cells, misc) => `${id}${cells}${misc === "_" ? "" : `${misc}|`}Was=${id}`,
    ),
  );
  return forAnyWord(tagged, numRuns, (bench, [, first, second, third]) => {
    const sentence = bench.sentence();
    const operation = operationOn(sentence, [third, first, second, third >> 8]);
    fc.pre("id" in operation && operation.kind !== "splitSentence" && !bench.perform(operation));
    const { id } = operation as { id: string };
    const gone =
      operation.kind === "merge"
        ? [id, String(Number(id) + 1)]
        : operation.kind === "delete"
          ? [id]
          : [];
    const after = new Map(
      nodesOf(bench.sentence()).map((node) => [/Was=([\d.]+)/.exec(node.misc)?.[1], node]),
    );
    const headOf = (node: { head: string }) =>
      [...after].find(([, other]) => other.id === node.head)?.[0] ?? "0";
    // A word that has moved or been relabelled takes along the arc that mirrored its basic one.
    const mirrors = sentence.words.flatMap((word) => {
      const now = after.get(word.id);
      return now && (now.deprel !== word.deprel || headOf(now) !== word.head)
        ? [`${word.head} ${word.id} ${word.deprel}`]
        : [];
    });
    const removed =
      operation.kind === "enhance" ? operation.old?.replace(":", ` ${id} `) : undefined;
    const kept = taggedArcs(sentence).filter(
      (arc) =>
        arc !== removed &&
        !arc.split(" ", 2).some((end) => gone.includes(end)) &&
        !mirrors.some((mirror) => arc.startsWith(mirror)),
    );
    expect(taggedArcs(bench.sentence()), JSON.stringify(operation)).toEqual(
      expect.arrayContaining(kept),
    );
  });
}
