import type { Line, Sentence } from "../conllu/sentence";

/** A comment that says something to the validator. */
export interface Statement {
  readonly line: Line;
  readonly value: string;
}

/** The comments before a sentence's rows, sorted by what they state. */
export type Header = Readonly<Record<keyof typeof SHAPES, readonly Statement[]>>;

function comment(shape: string): RegExp {
  const source = `^\\ufeff?#\\s*${shape}$`;
  return new RegExp(
    source.replaceAll("\\s", "\\p{White_Space}").replaceAll("\\S", "\\P{White_Space}"),
    "su",
  );
}

const SHAPES = {
  texts: comment("text\\s*=\\s*(.*)"),
  sentIds: comment("sent_id\\s*=\\s*(\\S+)"),
  parallelIds: comment(
    "parallel_id\\s*=\\s*([a-z]+/[-0-9a-z]+(?:/(?=.)(?:alt[1-9]\\d*)?(?:part[1-9]\\d*)?)?)",
  ),
  // The official validator takes no notice of the longer `# newdoc id = x`.
  newdocs: comment("newdoc((?:\\s+\\S+)?)"),
  newpars: comment("newpar((?:\\s+\\S+)?)"),
  entityDeclarations: comment("global\\.Entity\\s*=\\s*(.+)"),
  brokenSentIds: /^\ufeff?# ?sent_id(.*)/s,
  brokenParallelIds: /^\ufeff?# ?parallel_id(.*)/s,
};
const KINDS = Object.keys(SHAPES) as (keyof Header)[];

const NONE: readonly Statement[] = [];
const EMPTY = Object.fromEntries(KINDS.map((kind) => [kind, NONE])) as Header;

export function headerOf(sentence: Sentence): Header {
  const header = { ...EMPTY };
  for (const line of sentence.lines) {
    if (line.kind !== "comment") break;
    for (const kind of KINDS) {
      const value = SHAPES[kind].exec(line.text)?.[1];
      if (value === undefined) continue;
      if (header[kind] === NONE) header[kind] = [{ line, value }];
      else (header[kind] as Statement[]).push({ line, value });
      break;
    }
  }
  return header;
}

/** The statement, if there is exactly one. */
export function only(statements: readonly Statement[]): Statement | undefined {
  return statements.length === 1 ? statements[0] : undefined;
}
