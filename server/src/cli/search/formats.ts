import { declarationOf, standalone } from "../../conllu/convert";
import { commentValue, isRow, textOf } from "../../conllu/sentence";
import { concordance, lineOf } from "../../query/concordance";
import { ANCHOR } from "../../query/graph";
import type { Query } from "../../query/search";
import { Failure, printable } from "../failure";
import { padding, print, printJsonArray } from "../print";
import type { SearchOptions } from "../search";
import type { Found } from "./found";

type Format = (query: Query, batches: AsyncIterable<Found[]>) => Promise<void>;

/** Room for a line number and the words before a match, so that most matches line up. */
const LEAD = 48;

const text: Format = async ({ nodes }, batches) => {
  const linesOf = ({ file, start, sentence, matches }: Found): string[] =>
    concordance(sentence, nodes, matches).map(({ line, before, match, after }) => {
      const number = `${start + line}: `;
      const space = match === "" ? "" : padding(number + before, LEAD);
      return `${printable(`${file}:${number}${space}${before}${match}${after}`.trimEnd())}\n`;
    });
  for await (const batch of batches) await print(batch.flatMap(linesOf).join(""));
};

/** In characters. Each match in JSON repeats the text of its sentence. */
const MOST_REPEATED = 50_000_000;

function entriesOf({ nodes }: Query, { file, start, sentence, matches }: Found): object[] {
  const sentId = commentValue(sentence, "sent_id") ?? null;
  const text = commentValue(sentence, "text") ?? textOf(sentence);
  if (matches.length * text.length > MOST_REPEATED) {
    throw new Failure(
      `${file}:${start}: JSON would repeat this long sentence for ${matches.length} matches. Choose another --format, or --count.`,
    );
  }
  const node = (index: number): object => {
    const row = sentence.lines[index];
    if (!row || !isRow(row)) return { id: ANCHOR.id, form: ANCHOR.form, line: null };
    return { id: row.id, form: row.form, line: start + index };
  };
  return matches.map((match) => ({
    file,
    line: start + lineOf(sentence, match),
    sentId,
    text,
    nodes: Object.fromEntries(match.lines.map((index, name) => [nodes[name], node(index)])),
  }));
}

const json: Format = (query, batches) => {
  async function* entries(): AsyncGenerator<object[]> {
    for await (const batch of batches) yield batch.flatMap((found) => entriesOf(query, found));
  }
  return printJsonArray(entries());
};

const conllu: Format = async (_, batches) => {
  let declared: string | undefined;
  const written = ({ file, sentence }: Found): string => {
    const declaration = declarationOf(sentence.columns);
    const opening = declared === undefined ? declaration : "";
    if ((declared ??= declaration) === declaration) return opening + standalone(sentence);
    throw new Failure(`${file} has other columns than the files before it. Search it alone.`);
  };
  for await (const batch of batches) await print(batch.map(written).join(""));
};

export const FORMATS: Record<SearchOptions["format"], Format> = { text, json, conllu };
