/** One word becomes several: tokens of their own, or the words of a multiword token. */
import { tokenOf, type Cells, type Row, type Sentence } from "../conllu/sentence";
import { newRow, setCells, withCells } from "./cells";
import { replaceLine, revise } from "./edit";
import { depsFor } from "./graph";
import { named, Refusal } from "./refusal";
import { settle, spareId } from "./settle";
import { NO_SPACE, SPACE, withSpacing } from "./spacing";

/** A new word, with as much of its annotation as is known. */
export type Part = Pick<Cells, "form"> &
  Partial<Pick<Cells, "lemma" | "upos" | "xpos" | "feats" | "deprel">>;

const PUNCTUATION = /^\p{P}+$/u;
/** The words of a contraction such as "della" all depend on the noun. */
const SIBLINGS = /^(case|det)$/;

/** The cells of a word that nobody has annotated yet. */
export function newWord(sentence: Sentence, id: string, head: string, part: Part): Partial<Cells> {
  const [upos, usual] = PUNCTUATION.test(part.form) ? ["PUNCT", "punct"] : ["X", "dep"];
  const deprel = part.deprel === undefined || part.deprel === "root" ? usual : part.deprel;
  return { upos, ...part, id, head, deprel, deps: depsFor(sentence, head, deprel) };
}

/** The rows of the parts. The longest keeps the word's id, arcs and MISC, and the others hang from it. */
function partRows(
  sentence: Sentence,
  word: Row,
  parts: readonly Part[],
  spacings: readonly string[],
): { ids: string[]; rows: string[] } {
  if (parts.length < 2) throw new Refusal(`Give two or more parts for ${named(word)}.`);
  const sizes = parts.map(({ form }) => (PUNCTUATION.test(form) ? 0 : form.length));
  const main = sizes.indexOf(Math.max(...sizes));
  const ids = parts.map((_, at) => (at === main ? word.id : spareId(sentence, at)));
  const siblings = word.head !== "0" && parts.every(({ deprel = "" }) => SIBLINGS.test(deprel));
  const rows = parts.map((part, at) => {
    const misc = withSpacing(at === main ? word.misc : "_", spacings[at]);
    const cells = newWord(sentence, ids[at], siblings ? word.head : word.id, part);
    if (at !== main) return newRow(sentence.columns, { ...cells, misc });
    return withCells(word, { ...(siblings ? cells : { ...part, deprel: word.deprel }), misc });
  });
  return { ids, rows };
}

/** What follows each of the forms, if they spell the word. */
export function spacingsOf(word: Row, forms: readonly string[]): string[] | undefined {
  let rest = word.form;
  const spacings: string[] = [];
  for (const form of forms) {
    if (!rest.startsWith(form)) return undefined;
    const after = rest.slice(form.length);
    rest = after.trimStart();
    spacings.push(after === "" ? word.misc : after === rest ? NO_SPACE : SPACE);
  }
  return rest === "" ? spacings : undefined;
}

/** Cuts a word into several. The text stays as it is. */
export function splitWord(sentence: Sentence, word: Row, forms: readonly string[]): Sentence {
  const token = tokenOf(sentence, word);
  const inToken = token.row !== word;
  const spacings = inToken ? forms.map(() => SPACE) : spacingsOf(word, forms);
  if (!spacings) throw new Refusal(`"${forms.join(" ")}" does not spell ${named(word)}.`);
  const spelt = word.lemma === word.form && !forms.includes("_");
  const parts = forms.map((form) => (spelt ? { form, lemma: form } : { form }));
  const { ids, rows } = partRows(sentence, word, parts, spacings);
  const inRange = token.words.flatMap((other) => (other === word ? ids : [other.id]));
  const range = inToken ? setCells(token.row, { id: `${inRange[0]}-${inRange.at(-1)}` }) : [];
  return settle(revise(sentence, range, replaceLine(sentence, word, rows)));
}

/** Makes a word a multiword token of these parts. The text stays as it is. */
export function expandWord(sentence: Sentence, word: Row, parts: readonly Part[]): Sentence {
  if (tokenOf(sentence, word).row !== word) {
    throw new Refusal(`${named(word)} is in a multiword token already. Split it instead.`);
  }
  if (/\s/.test(word.form)) throw new Refusal("A multiword token cannot hold a space.");
  const spacings = parts.map(() => SPACE);
  const { ids, rows } = partRows(sentence, word, parts, spacings);
  const range = newRow(sentence.columns, {
    id: `${ids[0]}-${ids.at(-1)}`,
    form: word.form,
    misc: withSpacing("_", word.misc),
  });
  return settle(revise(sentence, replaceLine(sentence, word, [range, ...rows])));
}
