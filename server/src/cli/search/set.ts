import { writeSentence } from "../../conllu/write";
import type { Repair } from "../../lint/repair";
import { compileAssignments } from "../../query/assignment";
import { massEdit } from "../../query/mass-edit";
import { newBudget, type Query } from "../../query/search";
import { checkDelivery, deliver, type ChangedFile, type Delivery } from "../fix/deliver";
import { displayName } from "../input";
import { readTreebankExactly } from "../treebank";
import { compiled, inSentence, type Sources } from "./found";

/** Changes every file, or none if any sentence refuses. */
export async function setAll(
  query: Query,
  written: readonly string[],
  { paths, encoding }: Sources,
  delivery: Delivery,
): Promise<void> {
  checkDelivery(paths, delivery);
  const assignments = written.flatMap((source) =>
    compiled("--set", source, (text) => compileAssignments(text, query)),
  );
  const budget = newBudget();
  const files: ChangedFile[] = [];
  for (const path of paths) {
    const repairs: Repair[] = [];
    const pieces: string[] = [];
    let offset = 0;
    for await (const batch of readTreebankExactly(path, encoding)) {
      const texts = batch.map(({ sentence, start }) => {
        const edited = inSentence(displayName(path), start, () =>
          massEdit(sentence, query, assignments, budget),
        );
        const before = writeSentence(sentence);
        const after = edited === sentence ? before : writeSentence(edited);
        if (after !== before) repairs.push({ line: start - 1, offset, before, after });
        offset += before.length;
        return before;
      });
      pieces.push(texts.join(""));
    }
    files.push({ path, pieces, repairs });
  }
  for (const file of files) await deliver(file, delivery, "changed");
}
