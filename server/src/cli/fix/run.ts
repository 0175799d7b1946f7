import { declaredColumns, inWholeLines, sentencesIn } from "../../conllu/read";
import { permitting, Repairer, sentIdsIn } from "../../lint/repair";
import { RULES } from "../../lint/rules";
import { languageRefusal, rulesAndPaths, selectTreebanks } from "../check/selection";
import { Failure } from "../failure";
import type { FixOptions } from "../fix";
import { held } from "../input";
import { treebankChunks } from "../treebank-text";
import { checkDelivery, deliver } from "./deliver";

function refuseAdvisory(codes: readonly string[]): void {
  const advisory = RULES.filter((rule) => rule.advisory).map(({ code }) => code);
  const code = codes.find((code) => [...advisory, "parser-disagrees"].includes(code));
  if (code === undefined) return;
  throw new Failure(
    `${code} is never fixed in bulk, since the annotation may well be right. Use the editor's quick fixes.`,
  );
}

export async function fix(named: readonly string[], options: FixOptions): Promise<void> {
  const unsafe = rulesAndPaths(options.unsafe);
  refuseAdvisory(unsafe.rules);
  const treebanks = await selectTreebanks([...named, ...unsafe.paths], options);
  const refusal = languageRefusal(treebanks);
  if (refusal) throw refusal;
  checkDelivery(
    treebanks.flat().map(({ path }) => path),
    options,
  );
  for (const files of treebanks) {
    const texts: string[][] = [];
    for (const { path } of files)
      texts.push(await held(path, inWholeLines(treebankChunks(path, options.encoding))));
    const taken = new Set(texts.flat().flatMap(sentIdsIn));
    const repairer = new Repairer(permitting(unsafe.rules), taken);
    for (const [index, { path, settings }] of files.entries()) {
      const pieces = texts[index];
      const sentences = sentencesIn(pieces, declaredColumns(pieces[0]));
      const repairs = [...repairer.file(path, sentences, settings)];
      await deliver({ path, pieces, repairs }, options, "fixed");
    }
  }
}
