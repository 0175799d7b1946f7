import { declaredColumns, eachSentence, readSentences } from "../../../server/src/conllu/read";
import { repairedPieces } from "../../../server/src/cli/fix/patch";
import { Audit, type Finding } from "../../../server/src/lint/audit";
import { permitting, Repairer, sentIdsIn } from "../../../server/src/lint/repair";
import { settingsFor, type Settings } from "../../../server/src/lint/settings";

export const ITALIAN = settingsFor("it", { coref: true });

/** `Il/2/det gatto/3/nsubj dorme/0/root`, each word perhaps with `/UPOS` after its relation. */
export function sentence(words: string): string {
  const tags: Record<string, string> = { det: "DET", punct: "PUNCT", root: "VERB", cc: "CCONJ" };
  const cells = words.split(" ").map((word) => word.split("/"));
  const rows = cells.map(
    ([form, head, relation, upos = tags[relation] ?? "NOUN"], at) =>
      `${at + 1}\t${form}\t_\t${upos}\t_\t_\t${head}\t${relation}\t_\t_\n`,
  );
  return `# sent_id = s1\n# text = ${cells.map(([form]) => form).join(" ")}\n${rows.join("")}\n`;
}

export async function findings(text: string, settings: Settings = ITALIAN): Promise<Finding[]> {
  const found: Finding[] = [];
  const audit = new Audit((finding) => found.push(finding));
  await audit.file("a.conllu", [readSentences(text)], settings);
  audit.end();
  return found;
}

export async function codes(text: string, settings?: Settings): Promise<string[]> {
  return (await findings(text, settings)).map(({ code }) => code);
}

export function repaired(text: string, unsafe: string[] = [], settings = ITALIAN): string {
  const repairer = new Repairer(permitting(unsafe), new Set(sentIdsIn(text)));
  const sentences = eachSentence(text, declaredColumns(text));
  return [...repairedPieces([text], [...repairer.file("a.conllu", sentences, settings)])].join("");
}
