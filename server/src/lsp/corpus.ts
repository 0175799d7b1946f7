/** The sentences of some files: as they are in the editor if they are open, or else on disk. */
import { createReadStream } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { decoded, isUndecodable } from "../conllu/chunks";
import { streamSentences } from "../conllu/read";
import { Refusal } from "../edit/refusal";
import type { Corpus } from "../features/corpus";
import { pathOf } from "./treebank-files";
import type { Treebanks } from "./treebanks";

/** Other requests are answered after so many sentences. */
const BATCH = 2000;

export function corpusOf(treebanks: Treebanks, signal: AbortSignal): Corpus {
  return async ({ uri, name }, visit) => {
    let line = 0;
    const open = treebanks.get(uri);
    if (open) {
      const { version } = open;
      // Lines are counted here, since an edit meanwhile would move the blocks.
      for (const [index, block] of open.blocks().entries()) {
        visit(block.sentence, line);
        line += block.lineCount;
        if (index % BATCH === BATCH - 1) await setImmediate(undefined, { signal });
      }
      return version;
    }
    try {
      const bytes = createReadStream(pathOf(uri) ?? "", { signal });
      for await (const batch of streamSentences(decoded(bytes))) {
        for (const sentence of batch) {
          visit(sentence, line);
          line += sentence.lines.length;
        }
      }
    } catch (error) {
      if (isUndecodable(error)) {
        throw new Refusal(`${name} is not UTF-8 text. Open it, and save it as UTF-8.`);
      }
      const { syscall, code } = error as NodeJS.ErrnoException;
      throw syscall ? new Refusal(`${name} cannot be read (${code}).`) : error;
    }
    return undefined;
  };
}
