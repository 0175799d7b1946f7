import type { Line } from "../../conllu/sentence";
import { setLine } from "../../edit/edit";
import type { Analysis } from "../analysis";
import { unsafe, whole, type Fix, type Place } from "../problem";
import { defineRule, type Rule } from "../rule";
import { CAT, RAIN, spoil } from "../samples";
import { readParallelId, writeParallelId } from "../survey";
import { quoted } from "../wording";
import { inFile, singleRule, valuePlace } from "./comments";

function parallel(sample: string, id: string): string {
  return sample.replace("# text", `# parallel_id = ${id}\n# text`);
}

function idPlace({ header }: Analysis): Place {
  return valuePlace(header.parallelIds[0]);
}

function renaming(line: Line, id: string): Fix[] {
  return [unsafe(`Change to ${quoted(id)}`, setLine(line, `# parallel_id = ${id}`))];
}

const invalidParallelId = defineRule({
  code: "invalid-parallel-id",
  level: 2,
  needs: "columns",
  why: "A parallel id is `corpus/sentence` in lower case, then perhaps `/alt1`, `/part1` or `/alt1part1`.",
  example: spoil(parallel(RAIN, "pud/n1"), "pud/n1", "PUD/n1"),
  scope: "sentence",
  check({ header }, report) {
    for (const { line, value } of header.brokenParallelIds) {
      const message = `This is no parallel id. Write one like "# parallel_id = corpus/s1" or "corpus/s1/alt2".`;
      const id = value
        .replace(/^\s*=?/, "")
        .trim()
        .toLowerCase()
        .replace(/[\s_.]+/g, "-");
      report(whole(line), message, () => renaming(line, id));
    }
  },
});

const multipleParallelId = singleRule("parallelIds", "parallel_id", {
  code: "multiple-parallel-id",
  why: "A sentence translates one sentence of one parallel corpus.",
  example: spoil(parallel(RAIN, "pud/n1"), "# text", "# parallel_id = pud/n2\n# text"),
});

const nonUniqueParallelId = defineRule({
  code: "non-unique-parallel-id",
  level: 2,
  why: "Sentences that translate the same one are told apart by `alt` or `part`.",
  example: spoil(parallel(RAIN, "pud/n1") + parallel(CAT, "pud/n2"), "n2", "n1"),
  scope: "treebank",
  check({ parallelId }, earlier) {
    const file = parallelId === undefined ? undefined : earlier.parallelIds.get(parallelId);
    if (file === undefined) return undefined;
    return `${quoted(parallelId!)} is already used ${inFile(file, earlier.file)}. Number the two with /alt or /part.`;
  },
  place: idPlace,
});

function numberingRule(suffix: "alt" | "part", what: string): Rule {
  return defineRule({
    code: `parallel-id-${suffix}`,
    level: 2,
    why: `The ${what} of a parallel sentence are \`${suffix}1\`, \`${suffix}2\`… in order, and all have a number or none.`,
    example: spoil(
      parallel(RAIN, `pud/n1/${suffix}1`) + parallel(CAT, `pud/n1/${suffix}2`),
      `${suffix}2`,
      `${suffix}3`,
    ),
    scope: "treebank",
    check({ parallelId }, earlier) {
      if (parallelId === undefined || earlier.parallelIds.has(parallelId)) return undefined;
      const id = readParallelId(parallelId);
      const last = earlier.lastParallel.get(id.sentence);
      const due = last ? last[suffix] && last[suffix] + 1 : id[suffix] && 1;
      if (id[suffix] === due) return undefined;
      const message =
        due === undefined
          ? `The last sentence for ${quoted(id.sentence)} has no "${suffix}". Number all of them or none.`
          : `${quoted(parallelId)} is out of sequence: "${suffix}${due}" comes next.`;
      return { message, due: writeParallelId({ ...id, [suffix]: due }) };
    },
    place: idPlace,
    fixes: ({ header }, _, { due }) => renaming(header.parallelIds[0].line, due!),
  });
}

export const PARALLEL_ID_RULES = [
  invalidParallelId,
  multipleParallelId,
  nonUniqueParallelId,
  numberingRule("alt", "alternative translations"),
  numberingRule("part", "parts"),
];
