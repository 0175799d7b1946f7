/** What the rules on `sent_id`, `parallel_id`, `text`, `newdoc` and `newpar` have in common. */
import type { Line } from "../../conllu/sentence";
import { insertBefore, removeLine } from "../../edit/edit";
import type { Analysis } from "../analysis";
import type { Header, Statement } from "../header";
import { safe, stretch, unsafe, whole, type Fix, type FixContext, type Place } from "../problem";
import { defineRule, type Rule } from "../rule";
import { quoted } from "../wording";

export function valuePlace({ line, value }: Statement): Place {
  return stretch(line, line.text.length - value.length, line.text.length);
}

export function firstRow({ sentence }: Analysis): Line {
  return sentence.lines.find(({ kind }) => kind !== "comment") ?? sentence.lines[0];
}

/** A missing comment is safe to add, unless a stray blank line may have cut it off from these rows. */
export function adding(
  { tree }: Analysis,
  context: FixContext,
  line: Line,
  title: string,
  text: string,
): Fix[] {
  const fix = tree.numbered && !context.afterLooseComments ? safe : unsafe;
  return [fix(title, insertBefore(line, text))];
}

export function inFile(file: string, current: string): string {
  return file === current ? "earlier in this file" : `in ${file}`;
}

/** The rule that a sentence has one such comment at most. */
export function singleRule(
  kind: keyof Header,
  name: string,
  rule: Pick<Rule, "code" | "why" | "example">,
): Rule {
  // A parallel id starts to count once it is alone, and may then upset the numbering of others.
  const copyFix = kind === "parallelIds" ? unsafe : safe;
  return defineRule({
    ...rule,
    level: 2,
    needs: "columns",
    scope: "sentence",
    check({ header }, report) {
      const statements = header[kind];
      for (let at = 1; at < statements.length; at++) {
        const [first, extra] = [statements[0], statements[at]];
        report(whole(extra.line), `The sentence already has a "# ${name}". Keep one.`, () =>
          first.value === extra.value
            ? [copyFix("Remove the copy", removeLine(extra.line))]
            : [extra, first].map(({ line }) =>
                unsafe(`Remove ${quoted(line.text)}`, removeLine(line)),
              ),
        );
      }
    },
  });
}
