import { APOSTROPHE } from "../normalise";
import { shape, wordClass, type SegmenterModel, type WordLists } from "./model";
import type { TextToken } from "./tokens";

const PREPOSITIONS = { de: "di", a: "a", da: "da", ne: "in", su: "su", co: "con" };
const ARTICLES = { l: "il", llo: "lo", lla: "la", "ll'": "l'", i: "i", gli: "gli", lle: "le" };

const CONTRACTIONS = new Map<string, readonly string[]>([
  ...Object.entries(PREPOSITIONS).flatMap(([start, preposition]) =>
    Object.entries(ARTICLES).map(([end, article]): [string, string[]] => [
      start + end,
      [preposition, article],
    ]),
  ),
  ["de'", ["di", "i"]],
  ["pel", ["per", "il"]],
  ["pei", ["per", "i"]],
  ...["lo", "la", "li", "le", "ne", "l'"].map((end): [string, string[]] => [
    `glie${end}`,
    ["glie", end],
  ]),
]);
/** Contractions that are also nouns, verbs or possessives. */
const AMBIGUOUS = new Set(["dei", "dai", "nei", "collo", "colla", "colle", "cogli"]);
/** After these they are certainly not contractions: gli dei, mi dai, il colle. */
const BEFORE_NOUN_OR_VERB = /^(?:il|l[oa]|i|(?:de|a|da|ne|su|que)?gli|un|una|[mtc]i|ne)$/i;

const ONE_CLITIC = /^(.{2,30}?)(gli|[mtscv]i|l[oaie]|ne)$/;
const TWO_CLITICS = /^(.{2,30}?)(glie|[mtscv]e)(l[oaie]|ne)$/;
/** A short imperative doubles any clitic's consonant but gli's: dam-mi, vat-te-ne, di-gli. */
const SHORT_IMPERATIVE = /^(?:da|di|fa|sta|va)(?:([mtcln]) \1| gli)/;
const NON_FINITE = /(?:[aei]r|[ae]ndo)$/;

/** The same key for the forms of a regular verb: parlar, parlando, parlate and parla. */
export function verbKey(host: string): string {
  return host.replace(/iamo$/, "a").replace(/(?<=..[aeiu])(?:r|ndo|t[oaie])$/, "");
}

function isKnownHost([host, ...clitics]: readonly string[], { verbs }: WordLists): boolean {
  if (SHORT_IMPERATIVE.test(`${host} ${clitics[0]}`)) return true;
  const repeated = NON_FINITE.test(host) ? host.replace(/^ri/, "") : host;
  const isVerb = (form: string): boolean => form.length > 2 && verbs.has(verbKey(form));
  return host === "ecco" || isVerb(host) || isVerb(repeated);
}

/** A lower-case word as a verb and its clitics, if it can be read so. The longest verb wins. */
export function cliticReading(
  word: string,
  lists: WordLists,
): { parts: string[]; known: boolean } | undefined {
  const one = ONE_CLITIC.exec(word)?.slice(1);
  if (!one) return undefined;
  const two = TWO_CLITICS.exec(word)?.slice(1);
  // After an infinitive or a gerund, te and se are clitics: andar-se-ne.
  const readings = !two ? [one] : NON_FINITE.test(two[0]) ? [two, one] : [one, two];
  const known = readings.find((parts) => isKnownHost(parts, lists));
  const parts = known ?? readings.find(([host]) => host.length > 4 && NON_FINITE.test(host));
  return parts && { parts, known: known !== undefined };
}

/** The lower-case words of the token at `index` in its sentence, if it has several. */
export function multiwordParts(
  sentence: readonly TextToken[],
  index: number,
  model: SegmenterModel,
): readonly string[] | undefined {
  const { text, start } = sentence[index];
  const lower = text.toLowerCase();
  const contraction = CONTRACTIONS.get(lower);
  const clitic =
    contraction || lower.length !== text.length ? undefined : cliticReading(lower, model);
  if (!contraction && !clitic) return undefined;

  const [previous, next] = [sentence[index - 1]?.text ?? "", sentence[index + 1]?.text ?? ""];
  const mayBeName = shape(text) === "Xx" && /[\p{L}\p{N},']$/u.test(previous);
  const context = (kind: string): string[] => [
    `kind ${kind}`,
    `word ${lower}`,
    `name ${mayBeName} ${wordClass(next, model)}`,
    `previous ${previous.toLowerCase()}`,
    `next ${next.toLowerCase()}`,
    `before ${kind} ${shape(previous)}`,
    `after ${kind} ${shape(next)}`,
  ];
  if (clitic) {
    const isLookalike = model.lookalikes.has(lower);
    if (clitic.known && !isLookalike && !mayBeName) return clitic.parts;
    const kind = `${clitic.known} ${isLookalike} ${NON_FINITE.test(clitic.parts[0])}`;
    return model.decide("clitic", ["bias", ...context(kind)], start) ? clitic.parts : undefined;
  }
  if (!AMBIGUOUS.has(lower) && !mayBeName) return contraction;
  if (AMBIGUOUS.has(lower) && BEFORE_NOUN_OR_VERB.test(previous)) return undefined;
  return model.decide("contraction", ["bias", ...context(lower)], start) ? contraction : undefined;
}

/** Gives the words of a multiword token its capitals and its own apostrophe. */
export function spellLike(token: string, parts: readonly string[]): string[] {
  const apostrophe = token.match(APOSTROPHE)?.[0] ?? "'";
  const words = parts.map((part) => part.replace("'", apostrophe));
  if (token === token.toUpperCase()) return words.map((word) => word.toUpperCase());
  if (shape(token) !== "x") words[0] = words[0].replace(/^./u, (first) => first.toUpperCase());
  return words;
}
