import { setLine } from "../../edit/edit";
import { UNIVERSAL } from "../../ud/registry";
import type { Analysis } from "../analysis";
import { only, type Statement } from "../header";
import { safe, unsafe, whole, type Fix, type FixContext } from "../problem";
import { defineRule } from "../rule";
import { CAT, RAIN, spoil } from "../samples";
import { SPACES, trim } from "../space";
import { quoted } from "../wording";
import { adding, firstRow, inFile, singleRule, valuePlace } from "./comments";

function freeId(wanted: string, { isTaken }: FixContext): string {
  let id = wanted;
  for (let copy = 2; isTaken(id); copy++) id = `${wanted}-${copy}`;
  return id;
}

function renaming({ line }: Statement, id: string, fix = unsafe): Fix[] {
  return [fix(`Change to "# sent_id = ${id}"`, setLine(line, `# sent_id = ${id}`))];
}

/** `# sent_id_orig = 7` is another comment, which only starts like an id. */
const OTHER_COMMENT = /^[_.-](\w+\s*=.*)/;

export function isMisspeltId(broken: Statement): boolean {
  return !OTHER_COMMENT.test(broken.value);
}

function respelling(analysis: Analysis, broken: Statement, context: FixContext): Fix[] {
  const other = OTHER_COMMENT.exec(broken.value)?.[1];
  if (other !== undefined) {
    const text = `# ${other.replace(/^\w+/, "$&_sent_id")}`;
    return [unsafe(`Change to ${quoted(text)}`, setLine(broken.line, text))];
  }
  const written = trim(broken.value.replace(/^\s*[=:]?/, ""));
  const id = freeId(
    written.replace(SPACES, "_") || `${context.idPrefix}${context.ordinal}`,
    context,
  );
  const certain =
    id === written && /^[\s=:]/.test(broken.value) && analysis.header.sentIds.length === 0;
  return renaming(broken, id, certain ? safe : unsafe);
}

const invalidSentId = defineRule({
  code: "invalid-sent-id",
  level: 2,
  needs: "columns",
  why: "A comment that starts with `sent_id` is `# sent_id = ID`, with no space in or after the id.",
  example: spoil(RAIN, "sent_id =", "sent_id"),
  scope: "sentence",
  check(analysis, report) {
    for (const broken of analysis.header.brokenSentIds) {
      report(
        whole(broken.line),
        /^\s*=\s*\S+\s+$/.test(broken.value)
          ? "The id ends with white space. Remove it."
          : `This is no sentence id. Write "# sent_id = " and an id, with no space in it.`,
        (context) => respelling(analysis, broken, context),
      );
    }
  },
});

const missingSentId = defineRule({
  code: "missing-sent-id",
  level: 2,
  needs: "columns",
  why: "Every sentence has an id, by which people and tools refer to it.",
  example: spoil(RAIN, "# sent_id = s3\n", ""),
  scope: "sentence",
  check(analysis, report) {
    const { sentIds, brokenSentIds, texts } = analysis.header;
    if (sentIds.length > 0) return;
    const line = texts.at(0)?.line ?? firstRow(analysis);
    report(
      whole(line),
      `The sentence has no id. Add "# sent_id = " and one above it.`,
      (context) => {
        if (brokenSentIds.length > 0) return respelling(analysis, brokenSentIds[0], context);
        const text = `# sent_id = ${freeId(`${context.idPrefix}${context.ordinal}`, context)}`;
        return adding(analysis, context, line, `Add "${text}"`, text);
      },
    );
  },
});

const multipleSentId = singleRule("sentIds", "sent_id", {
  code: "multiple-sent-id",
  why: "A sentence has one id.",
  example: spoil(RAIN, "# text", "# sent_id = s4\n# text"),
});

const slashInSentId = defineRule({
  code: "slash-in-sent-id",
  level: 2,
  needs: "columns",
  why: "A slash in an id is kept for files that hold several languages, checked with `--lang ud`.",
  example: spoil(RAIN, "s3", "news/3"),
  scope: "sentence",
  check({ header, settings }, report) {
    const id = only(header.sentIds);
    const allowed = settings.language.code === UNIVERSAL ? 1 : 0;
    if (!id?.value.includes("/") || id.value.split("/").length - 1 <= allowed) return;
    report(valuePlace(id), `The id ${quoted(id.value)} has a slash. Use "-" or "_".`, (context) =>
      renaming(id, freeId(id.value.replaceAll("/", "-"), context)),
    );
  },
});

const nonUniqueSentId = defineRule({
  code: "non-unique-sent-id",
  level: 2,
  why: "An id names one sentence in the whole treebank, across its files.",
  example: spoil(RAIN + CAT, "s1", "s3"),
  scope: "treebank",
  check({ sentId }, earlier) {
    const file = sentId === undefined ? undefined : earlier.sentIds.get(sentId);
    if (file === undefined) return undefined;
    return `The id ${quoted(sentId!)} is already used ${inFile(file, earlier.file)}. Give each sentence its own.`;
  },
  place: ({ header }) => valuePlace(header.sentIds[0]),
  fixes: ({ header: { sentIds } }, context) =>
    renaming(sentIds[0], freeId(sentIds[0].value, context)),
});

export const SENT_ID_RULES = [
  invalidSentId,
  missingSentId,
  multipleSentId,
  slashInSentId,
  nonUniqueSentId,
];
