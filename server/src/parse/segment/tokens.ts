import type { Span } from "../../conllu/cells";
import { shape, wordClass, type SegmenterModel } from "./model";

/** A token of the clean text. */
export interface TextToken extends Span {
  readonly text: string;
}

const WORD = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]*`;
const WORD_ENDS = String.raw`(?![\p{L}\p{N}\p{M}])`;
const URL_TAIL = String.raw`[^\s<>"«»“”]*[\p{L}\p{N}/=_#-]`;
const DOMAIN = String.raw`(?:[a-zA-Z0-9-]{1,63}\.){1,8}`;
const EMOJI = String.raw`\p{Extended_Pictographic}\p{Emoji_Modifier}?`;

/** What is certainly one token, in order of precedence. Look-aheads are bounded, to stay linear. */
const TOKEN = new RegExp(
  `(?:${[
    String.raw`(?:(?:https?|ftp)://|www\.)${URL_TAIL}`,
    String.raw`\w[\w.+-]{0,63}@${DOMAIN}[a-zA-Z]{2,}`,
    String.raw`(?=\w\w)${DOMAIN}(?:it|com|org|net|eu|edu|gov|info|ch|uk)${WORD_ENDS}(?:/(?:${URL_TAIL})?)?`,
    String.raw`(?<![\p{L}\p{N}])[@#][\p{L}\p{N}_]+`,
    String.raw`(?:\p{L}\.){2,8}(?!\.\.)(?:\p{L}${WORD_ENDS}(?!'))?`,
    String.raw`\p{Lu}\.\p{Lu}${WORD_ENDS}(?!')`,
    String.raw`(?:[dD]\.[lL]gs|[dD]ott\.ssa|[pP]rof\.ssa|[sS]ig\.(?:ra|na|ri)|[gG]ent\.m[oa]|[sS]pett\.le|f\.lli|e/o)${WORD_ENDS}`,
    String.raw`(?<![\p{L}\p{N}])'\d\d(?:0)?${WORD_ENDS}`,
    String.raw`(?<=\p{L})'s${WORD_ENDS}(?!')`,
    String.raw`O'\p{Lu}\p{Ll}+`,
    String.raw`\d+(?:[.,:/]\d+|x\d+)*(?:°|${WORD})?`,
    String.raw`[nN]°`,
    String.raw`\p{Lu}{1,3}&\p{Lu}{1,3}${WORD_ENDS}`,
    WORD,
    String.raw`(?<!\S)[:;]-?[()DP]{1,4}(?!\S)`,
    String.raw`\.{2,}|[?!]+|-{2,}|\*{2,}|_{2,}|={2,}`,
    String.raw`\p{Regional_Indicator}{2}|${EMOJI}(?:\u200d${EMOJI})*`,
    String.raw`\S`,
  ].join("|")})\\p{M}*`,
  "gu",
);
/** Most of a text is plain words between spaces, which need none of the above. */
const PLAIN_WORD = /[ \n]*([a-zA-Zàèéìòù]+)(?=[ \n]|, )/y;

const ABBREVIATIONS = new Set(
  `all.ti arch art artt avv ca cap capp cav cfr cit cm cod col.llo comm cpv dott dr ecc ed.ne egr
  es etc fig figg gen geom gg ibid ing jr lett mons mr mrs n nn nr op p pag pagg par pp prof proff
  prov rag rif sec seg segg sen sez sig sigg sr ss st tab tel v vd ved vol voll vs`.split(/\s+/),
);
/** Truncations and elisions, whose apostrophe is theirs even inside single quotes. */
const OWNS_APOSTROPHE = /^(?:po|be|mo|de|e|l|d|c|un|\p{L}+ll)$/iu;
const OPEN_QUOTE = /(?<![\p{L}\p{N}])'(?=\p{L})(?:[^'\n.!?]|(?<=\p{L})'(?=\p{L}))*[.!?]?$/u;
const QUOTE_REACH = 120;

function atoms(text: string, from: number): TextToken[] {
  const found: TextToken[] = [];
  for (let end = from; ;) {
    PLAIN_WORD.lastIndex = TOKEN.lastIndex = end;
    const plain = PLAIN_WORD.exec(text)?.[1];
    const atom = plain ?? TOKEN.exec(text)?.[0];
    if (atom === undefined) return found;
    end = plain ? PLAIN_WORD.lastIndex : TOKEN.lastIndex;
    found.push({ start: end - atom.length, end, text: atom });
  }
}

/** Cuts clean text into tokens, from the offset `from` on. */
export function tokenise(text: string, from: number, model: SegmenterModel): TextToken[] {
  const pieces = atoms(text, from);
  const textAt = (index: number): string => pieces[index]?.text ?? "";
  const touches = (index: number): boolean => pieces[index]?.start === pieces[index - 1].end;

  function ownsApostrophe(word: TextToken, index: number): boolean {
    if (!/\p{L}$/u.test(word.text)) return false;
    const isElision = touches(index + 1) && /^[\p{L}\p{N}]/u.test(textAt(index + 1));
    if (isElision || OWNS_APOSTROPHE.test(word.text)) return true;
    const isQuoted = OPEN_QUOTE.test(text.slice(Math.max(0, word.end - QUOTE_REACH), word.end));
    return (
      !isQuoted &&
      (/[aeiou]$/i.test(word.text) ||
        /^["«“]?[aeiouhè]/i.test(textAt(index + 1) + textAt(index + 2)))
    );
  }

  function ownsFullStop(word: TextToken, index: number): boolean {
    const lower = word.text.toLowerCase();
    if (!/^\p{L}+$/u.test(lower)) return false;
    const next = textAt(index + 1);
    if (ABBREVIATIONS.has(lower) && (next !== "" || /^e[ct]c$/.test(lower))) return true;
    if (next === "" || lower.length > 6) return false;
    if (/^[,;:]$/.test(next)) return true;
    const look = `${shape(word.text)}${Math.min(lower.length, 5)}`;
    const ending = /[aeiouàèéìòù]$/.test(lower) ? "vowel" : "consonant";
    const kind = `${look} ${ending} ${model.common.has(lower)}`;
    const [before, after] = [wordClass(textAt(index - 2), model), wordClass(next, model)];
    const features = [
      "bias",
      `word ${word.text}`,
      `lower ${lower}`,
      `look ${look}`,
      `kind ${kind}`,
    ];
    features.push(`after ${after}`, `kind after ${kind} ${after}`, `look after ${look} ${after}`);
    features.push(`ending after ${ending} ${after}`, `look before ${look} ${before}`);
    return model.decide("abbreviation", features, word.end);
  }

  function joinsAcrossHyphen(word: TextToken, index: number): boolean {
    const [left, right] = [word.text, textAt(index + 1)];
    if (!touches(index + 1) || !/[\p{L}\p{N}]$/u.test(left) || !/^[\p{L}\p{N}]/u.test(right)) {
      return false;
    }
    const [first, second] = [left.toLowerCase(), right.toLowerCase()];
    const looks = `${shape(left)} ${shape(right)}`;
    const features = ["bias", `left ${first}`, `right ${second}`, `both ${first} ${second}`];
    features.push(
      `looks ${looks}`,
      `common ${looks} ${model.common.has(first)} ${model.common.has(second)}`,
    );
    features.push(`lengths ${Math.min(left.length, 5)} ${Math.min(right.length, 5)}`);
    return model.decide("hyphen", features, word.end);
  }

  /** How many atoms, from `index` on, belong to the token before them. */
  function attached(word: TextToken, index: number): number {
    if (!touches(index)) return 0;
    const sign = textAt(index);
    if (sign === "'") return Number(ownsApostrophe(word, index));
    if (sign === ".") return Number(ownsFullStop(word, index));
    return /^[-‐‑]$/.test(sign) && joinsAcrossHyphen(word, index) ? 2 : 0;
  }

  const tokens: TextToken[] = [];
  for (let index = 0; index < pieces.length;) {
    const { start } = pieces[index];
    let count = 1;
    while (count > 0) {
      index += count;
      count = attached(pieces[index - 1], index);
    }
    const { end } = pieces[index - 1];
    tokens.push({ start, end, text: text.slice(start, end) });
  }
  return tokens;
}
