/** An open treebank beside another version of it. Both may change meanwhile. */
import { textOf } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import { textEdits, type TextEdit } from "../edit/changes";
import { Refusal } from "../edit/refusal";
import { takeSentences } from "../evaluate/take";
import { identityOf, pairVersions, type Identity, type Pairing } from "../evaluate/versions";
import { whole } from "../lint/problem";
import { counted, quoted } from "../lint/wording";
import { closingOf, conventionsOf } from "./append";
import { disputesIn, type Dispute } from "./differences";
import type { Suggester, Suggestion } from "./suggestions";

/** With the last sentence before it on each side, or -1. */
interface Placed extends Pairing {
  readonly after: { readonly left: number; readonly right: number };
}

const identities = new WeakMap<StoredBlock, Identity>();

function identityOfBlock(block: StoredBlock): Identity {
  if (!identities.has(block)) identities.set(block, identityOf(block.sentence));
  return identities.get(block)!;
}

function sameSentences(a: readonly StoredBlock[], b: readonly StoredBlock[]): boolean {
  const same = (block: StoredBlock, at: number): boolean => {
    if (block === b[at]) return true;
    const [one, other] = [block, b[at]].map(identityOfBlock);
    return one.id === other.id && one.characters === other.characters;
  };
  return a === b || (a.length === b.length && a.every(same));
}

/** Puts `models` in the place of the `own` sentences, or with none of those, after a sentence. */
function replacing(
  treebank: Treebank,
  own: readonly number[],
  after: number,
  models: readonly StoredBlock[],
): TextEdit[] {
  if (treebank.columns) throw new Refusal("The other columns of CoNLL-U Plus would be lost.");
  const blocks = treebank.blocks();
  const sentences = models.map(({ sentence }) => sentence);
  const text = takeSentences(sentences, conventionsOf(treebank));
  const become = ({ text, start }: StoredBlock, now: string): TextEdit[] =>
    textEdits(text, now, start);
  if (own.length > 0) return own.flatMap((index, at) => become(blocks[index], at ? "" : text));
  const near = blocks.at(Math.max(after, 0));
  if (!near) return textEdits("", text, 0);
  return become(near, after < 0 ? text + near.text : near.text + closingOf(near) + text);
}

export class Comparison implements Suggester {
  private paired: readonly (readonly StoredBlock[])[] = [[], []];
  /** By the index of the sentence that shows them. */
  private pairings = new Map<number, Placed[]>();
  private readonly disputes = new WeakMap<StoredBlock, { with: StoredBlock; found: Dispute[] }>();
  /** Each step lists them all, and a new key would have to be built and hashed again. */
  private readonly suggestions = new WeakMap<Dispute, Suggestion>();

  constructor(
    private readonly treebank: Treebank,
    readonly other: NonNullable<Suggester["other"]>,
    private readonly otherVersion: () => Treebank,
  ) {}

  suggestionsAt(index: number): readonly Suggestion[] {
    const version = this.otherVersion();
    this.pair([this.treebank.blocks(), version.blocks()]);
    const block = this.treebank.blocks()[index];
    return (this.pairings.get(index) ?? [])
      .flatMap((pairing) => this.disputesOf(pairing, index, version))
      .map((dispute) => this.suggestions.get(dispute) ?? this.suggest(dispute, block, version));
  }

  private suggest(dispute: Dispute, block: StoredBlock, version: Treebank): Suggestion {
    const { take, ...rest } = dispute;
    const { id, characters } = identityOfBlock(block);
    const suggestion = {
      ...rest,
      key: [id, characters, dispute.message].join("\n"),
      accept: () => take("right"),
      overrule: this.other.uri
        ? () => ({ uri: version.uri, version: version.version, edits: take("left") })
        : undefined,
    };
    this.suggestions.set(dispute, suggestion);
    return suggestion;
  }

  /** Only an edit of a sentence's id or text can change what it is paired with. */
  private pair(sides: readonly (readonly StoredBlock[])[]): void {
    const stands = sides.every((blocks, side) => sameSentences(blocks, this.paired[side]));
    this.paired = sides;
    if (stands) return;
    const [ours, theirs] = sides.map((blocks) => blocks.map(identityOfBlock));
    const first = sides[0].findIndex(({ hasWords }) => hasWords);
    let after = { left: -1, right: -1 };
    this.pairings = new Map();
    for (const pairing of pairVersions(ours, theirs)) {
      const shownAt = pairing.left.at(0) ?? Math.max(after.left, first);
      const placed = { ...pairing, after };
      if (!this.pairings.get(shownAt)?.push(placed)) this.pairings.set(shownAt, [placed]);
      after = {
        left: pairing.left.at(-1) ?? after.left,
        right: pairing.right.at(-1) ?? after.right,
      };
    }
  }

  private disputesOf({ left, right, after }: Placed, index: number, version: Treebank): Dispute[] {
    const { treebank } = this;
    const { name } = this.other;
    const block = treebank.blocks()[index];
    const theirs = right.map((at) => version.blocks()[at]);
    const isPair = left.length === 1 && right.length === 1;
    if (isPair && block.text === theirs[0].text) return [];
    if (isPair && !block.isOverlong && !theirs[0].isOverlong) {
      if (this.disputes.get(block)?.with !== theirs[0]) {
        this.disputes.set(block, { with: theirs[0], found: disputesIn(block, theirs[0], name) });
      }
      return this.disputes.get(block)!.found;
    }
    const ours = left.map((at) => treebank.blocks()[at]);
    const [message, title] = isPair
      ? [
          `This sentence differs in ${name}, and is too long to compare by word.`,
          "Take its sentence",
        ]
      : right.length === 0
        ? [`This sentence is not in ${name}.`, "Delete the sentence"]
        : left.length === 0
          ? [
              `${after.left < 0 ? "Before" : "After"} this sentence, ${name} also has ${quoted(textOf(theirs[0].sentence))}.`,
              "Add that sentence",
            ]
          : [
              `The text is ${counted(left.length, "sentence")} here, and ${right.length} in ${name}.`,
              "Take its sentences",
            ];
    const take: Dispute["take"] = (side) =>
      side === "right"
        ? replacing(treebank, left, after.left, theirs)
        : replacing(version, right, after.right, ours);
    return [{ ...whole(block.sentence.lines[0]), message, title, arcs: [], take }];
  }
}
