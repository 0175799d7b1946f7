import type { Token } from "../conllu/sentence";
import { seeded } from "../generate/random";
import type { Decide, Question, SegmenterFile, WordLists } from "../parse/segment/model";
import { cliticReading, verbKey } from "../parse/segment/multiword";
import { segment } from "../parse/segment/segment";
import { LAYOUTS, type LaidOut } from "./layouts";
import { HAS_CLITIC, LEXICON_TAGS, type LexiconEntry } from "./lexicon";
import { fit, type Answer } from "./regression";

const SENTENCES_A_PARAGRAPH = 12;

const CARRIES_CLITICS = /:(?:inf\+pres|ger\+pres|impr\+pres\+[12]\+[sp]|part\+past\+[sp]\+[mf])$/;

function collectWords(
  sentences: readonly (readonly Token[])[],
  lexicon: readonly LexiconEntry[],
): WordLists {
  const lowerCaseLead = new Map<string, number>();
  for (const { row } of sentences.flatMap((sentence) => sentence.slice(1))) {
    const word = row.form.toLowerCase().replaceAll("’", "'");
    if (!/^\p{L}+'?$/u.test(word)) continue;
    lowerCaseLead.set(word, (lowerCaseLead.get(word) ?? 0) + (/^\p{Ll}/u.test(row.form) ? 1 : -2));
  }
  const hosts = lexicon.filter(
    ({ tag }) => LEXICON_TAGS.VERB.test(tag) && CARRIES_CLITICS.test(tag),
  );
  const lists = {
    common: new Set([...lowerCaseLead].filter(([, lead]) => lead > 1).map(([word]) => word)),
    verbs: new Set(
      hosts.map(({ form, tag }) =>
        verbKey(tag.includes(":inf") ? form.replace(/r?re$/, "r") : form),
      ),
    ),
    lookalikes: new Set<string>(),
  };
  const wholeWords = [
    ...lexicon
      .filter(({ form, tag }) => !HAS_CLITIC.test(tag) && !form.startsWith("ecco"))
      .map(({ form }) => form),
    ...sentences
      .flat()
      .filter(({ row, words }) => words.length === 1 && row.upos !== "VERB")
      .map(({ row }) => row.form),
  ];
  for (const word of wholeWords.map((form) => form.toLowerCase())) {
    if (cliticReading(word, lists)) lists.lookalikes.add(word);
  }
  return lists;
}

function rightAnswer(paragraph: LaidOut, question: Question, at: number): boolean {
  if (question === "sentence") return paragraph.sentenceEnds.has(at);
  const isJoining = question === "abbreviation" || question === "hyphen";
  return isJoining ? !paragraph.tokenEnds.has(at) : paragraph.multiwordStarts.has(at);
}

/** Segments the treebank's own text with the right answers, and learns from the questions asked. */
export function trainSegmenter(
  sentences: readonly (readonly Token[])[],
  lexicon: readonly LexiconEntry[],
  seed: number,
): SegmenterFile {
  const random = seeded(seed);
  const lists = collectWords(sentences, lexicon);
  const answers = new Map<Question, Answer[]>();
  for (const layout of LAYOUTS) {
    for (let first = 0; first < sentences.length; first += SENTENCES_A_PARAGRAPH) {
      const paragraph = layout(sentences.slice(first, first + SENTENCES_A_PARAGRAPH), random);
      const decide: Decide = (question, features, at) => {
        const yes = rightAnswer(paragraph, question, at);
        if (!answers.has(question)) answers.set(question, []);
        answers.get(question)?.push({ features, yes });
        return yes;
      };
      segment(paragraph.text, { ...lists, decide });
    }
  }
  const joined = (words: ReadonlySet<string>): string => [...words].sort().join(" ");
  return {
    words: {
      common: joined(lists.common),
      verbs: joined(lists.verbs),
      lookalikes: joined(lists.lookalikes),
    },
    weights: Object.fromEntries(
      [...answers].map(([question, all]) => [question, fit(all, random)]),
    ),
  };
}
