import { Option, type Command } from "commander";
import { commentValue, type Sentence } from "../conllu/sentence";
import {
  advance,
  SYSTEMS,
  type Configuration,
  type Step,
  type System,
} from "../decode/transitions";
import { shorten } from "../draw/measure";
import { derivationOf } from "../query/derivation";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { Failure, printable } from "./failure";
import { displayName, STANDARD_INPUT } from "./input";
import { note, print, table } from "./print";
import { readTreebank } from "./treebank";

interface OracleOptions extends EncodingOption {
  readonly system: System;
  readonly sentence?: string;
}

/** How many words are shown of the stack's top and of the buffer's front. */
const SHOWN = 6;

function stepTable({ words }: Sentence, system: System, steps: readonly Step[]): string {
  const forms = ["ROOT", ...words.map(({ form }) => shorten(form))];
  const cells = ({ stack, next }: Configuration): string[] => {
    const top = stack.slice(-SHOWN).map((word) => forms[word]);
    const front = forms.slice(next, next + SHOWN);
    if (stack.length > SHOWN) top.unshift("…");
    if (next + SHOWN < forms.length) front.push("…");
    return [`[${top.join(" ")}]`, `[${front.join(" ")}]`];
  };
  const rows = steps.map((step, at) => {
    const { transition, arc } = step;
    if (!arc) return [at + 1, ...cells(step), transition];
    const labelled = `${transition}(${words[arc.dependent - 1].deprel})`;
    return [at + 1, ...cells(step), labelled, `${forms[arc.head]} → ${forms[arc.dependent]}`];
  });
  const last = steps.at(-1)!;
  const end = ["", ...cells(advance(system, last, last.transition))];
  return table([["Step", "Stack", "Buffer", "Transition", "Arc"], ...rows, end], "rllll");
}

async function printOracles(
  path: string,
  { system, sentence: wanted, encoding }: OracleOptions,
): Promise<void> {
  const name = displayName(path);
  // A sentence without steps is only noted, unless no sentence has any.
  let refusal: string | undefined;
  let printed = 0;
  for await (const batch of readTreebank(path, encoding)) {
    for (const { sentence, start } of batch) {
      const id = commentValue(sentence, "sent_id");
      if (sentence.words.length === 0 || (wanted !== undefined && id !== wanted)) continue;
      const derivation = derivationOf(sentence, system);
      if ("reason" in derivation) {
        if (refusal) note(refusal);
        refusal = `${name}:${start}: ${derivation.reason}`;
        continue;
      }
      const heading = id === undefined ? "" : `# sent_id = ${printable(id)}\n`;
      await print(
        (printed++ ? "\n" : "") + heading + stepTable(sentence, system, derivation.steps),
      );
    }
  }
  if (printed > 0) return refusal ? note(refusal) : undefined;
  if (refusal) throw new Failure(`${refusal} Choose another sentence.`);
  if (wanted !== undefined) {
    throw new Failure(`${name} has no sentence with the id "${wanted}". Give a sent_id in it.`);
  }
}

export function addOracleCommand(program: Command): void {
  addEncodingOption(program.command("oracle"))
    .description("Show the transitions that build each tree, step by step.")
    .argument("[file]", "a CoNLL-U file, or - for standard input", STANDARD_INPUT)
    .addOption(
      new Option("--system <name>", "the transition system").choices(SYSTEMS).default(SYSTEMS[0]),
    )
    .option("--sentence <id>", "show only the sentence with this sent_id")
    .addHelpText(
      "after",
      "\nExample:\n  albero oracle treebank.conllu --sentence s1 --system arc-eager",
    )
    .action(printOracles);
}
