import { access, constants } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import { declaredColumns, eachSentence } from "../../conllu/read";
import { permitting, Repairer, sentIdsIn } from "../../lint/repair";
import { RULES } from "../../lint/rules";
import { counted } from "../../lint/wording";
import { languageRefusal, rulesAndPaths, selectTreebanks } from "../check/selection";
import { Failure, printable } from "../failure";
import type { FixOptions } from "../fix";
import { displayName, readText, STANDARD_INPUT } from "../input";
import { applyRepairs, unifiedDiff } from "./patch";

function refuseAdvisory(codes: readonly string[]): void {
  const advisory = RULES.filter((rule) => rule.advisory).map(({ code }) => code);
  const code = codes.find((code) => [...advisory, "parser-disagrees"].includes(code));
  if (code === undefined) return;
  throw new Failure(
    `${code} is never fixed in bulk, since the annotation may well be right. Use the editor's quick fixes.`,
  );
}

/** Replaces the file in one step, through any link and with its permissions. */
async function replace(path: string, text: string): Promise<void> {
  try {
    // A rename would get past the permissions of a read-only file.
    await access(path, constants.W_OK);
    await writeFileAtomic(path, text);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(
      `${path}: it cannot be replaced (${code}), and is unchanged. Check its permissions and its folder's, or leave out --write.`,
    );
  }
}

/** On a terminal, control characters in the user's text are shown by their code. */
function print(text: string): void {
  process.stdout.write(process.stdout.isTTY ? text.replace(/[^\r\n]+/g, printable) : text);
}

export async function fix(named: readonly string[], options: FixOptions): Promise<void> {
  const unsafe = rulesAndPaths(options.unsafe);
  refuseAdvisory(unsafe.rules);
  const treebanks = await selectTreebanks([...named, ...unsafe.paths], options);
  const refusal = languageRefusal(treebanks);
  if (refusal) throw refusal;
  if (options.write && treebanks.flat().some(({ path }) => path === STANDARD_INPUT)) {
    throw new Failure(
      "standard input: --write has no file to replace. Name one, or leave out --write.",
    );
  }
  for (const files of treebanks) {
    const texts: string[] = [];
    for (const { path } of files) texts.push(await readText(path));
    const repairer = new Repairer(permitting(unsafe.rules), new Set(texts.flatMap(sentIdsIn)));
    for (const [index, { path, settings }] of files.entries()) {
      const text = texts[index];
      const repairs = [...repairer.file(path, eachSentence(text, declaredColumns(text)), settings)];
      if (options.diff) print(unifiedDiff(printable(path), text, repairs));
      else if (!options.write) print(applyRepairs(text, repairs));
      if (!options.write || repairs.length === 0) continue;
      await replace(path, applyRepairs(text, repairs));
      process.stderr.write(
        `${printable(displayName(path))}: fixed ${counted(repairs.length, "sentence")}.\n`,
      );
    }
  }
}
