/** The prose of a Markdown text, and the way back from it to the source. */
import { GFM, parser } from "@lezer/markdown";
import { decodeHTMLStrict } from "entities/decode";
import type { Span } from "../conllu/cells";
import { indexAt } from "./bisect";

/** A stretch of the source, which stands in its paragraph's text from `at` on. */
interface Run extends Span {
  readonly at: number;
  /** An entity, an escape or a line break, whose text has no places of its own in the source. */
  readonly replaced: boolean;
}

/** A paragraph, a heading or a table's cell. Its span is in the source. */
export interface MarkdownParagraph extends Span {
  /** What to parse. It has no blank line. */
  readonly text: string;
  readonly runs: readonly Run[];
}

type Node = ReturnType<typeof parser.parse>["topNode"];

/** Its search for a hard break is quadratic in a run of spaces, and a soft one reads the same. */
const MARKDOWN = parser.configure([GFM, { remove: ["HardBreak"] }]);
const FRONT_MATTER =
  /^\ufeff?(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=[\w#"'[])[^]*?[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|$)/;
const PROSE_BLOCK = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
const WRAPS_PROSE = /^(?:Emphasis|StrongEmphasis|Strikethrough|Link)$/;
const CODE_TAG = /^<(\/?)(?:code|kbd|samp|tt|script|style)\b/i;
/** With the space that stands for a CR or a backslash. */
const AFTER_BLANK = /\n ?\n$/;
/** A footnote's mark, or the kind of one of GitHub's alerts. */
const LABEL = /^\[[\^!]/;

/**
 * The parser knows no front matter, no line end but LF, and no space after the rule of a table.
 * Every word keeps its offset.
 */
function prepared(source: string): string {
  return source
    .replace(FRONT_MATTER, (matter) => "\n".repeat(matter.length))
    .replace(/\\?\r\n|\\[\r\n]|\r|^\ufeff/g, (end) => "\n".padStart(end.length))
    .replace(/([-:] ?)\|( +)$/gm, "$1$2|");
}

function paragraphOf(block: Node, source: string): MarkdownParagraph | undefined {
  const runs: Run[] = [];
  let text = "";
  let inCode = false;
  let lineIsBlank = true;

  function add(start: number, end: number, replacement?: string): void {
    let piece = replacement ?? source.slice(start, end);
    // What was skipped may have been all that its line held.
    if (lineIsBlank) piece = piece.trimStart();
    if (inCode || piece === "") return;
    const replaced = replacement !== undefined;
    runs.push({ at: text.length, start: replaced ? start : end - piece.length, end, replaced });
    text += piece;
    lineIsBlank = piece.includes("\n", piece.trimEnd().length);
  }

  function addInline(node: Node): void {
    const { name, from, to } = node;
    const written = source.slice(from, to);
    if (name === "Escape") add(from, to, written.slice(1));
    else if (name === "Entity") add(from, to, decodeHTMLStrict(written).replace(/\s/g, " "));
    else if (WRAPS_PROSE.test(name) && !LABEL.test(written)) addContent(node);
    else if (name === "HTMLTag") {
      if (/^<br\b/i.test(written)) add(from, to, "\n");
      const closing = CODE_TAG.exec(written)?.[1];
      if (closing !== undefined) inCode = closing === "";
    }
  }

  function addContent(node: Node): void {
    let from = node.from;
    for (let child = node.firstChild; child; child = child.nextSibling) {
      add(from, child.from);
      // A link's text ends at its bracket.
      if (child.name === "LinkMark" && source[child.from] === "]") return;
      addInline(child);
      from = child.to;
    }
    add(from, node.to);
  }

  addContent(block);
  text = text.trimEnd();
  if (text === "") return undefined;
  return { ...sourceSpan({ runs }, { start: 0, end: text.length }), text, runs };
}

/** What lies between two top-level blocks that follow a blank line, and so reads the same alone. */
interface Section {
  readonly text: string;
  /** Their places count from the section's start. */
  readonly paragraphs: readonly MarkdownParagraph[];
}

function shifted({ text, runs, start, end }: MarkdownParagraph, by: number): MarkdownParagraph {
  const moved = runs.map((run) => ({ ...run, start: run.start + by, end: run.end + by }));
  return { text, runs: moved, start: start + by, end: end + by };
}

function sectionsOf(source: string): Section[] {
  const sections: Section[] = [];
  let paragraphs: MarkdownParagraph[] = [];
  let start = 0;
  const cut = (end: number): void => {
    sections.push({ text: source.slice(start, end), paragraphs });
    [paragraphs, start] = [[], end];
  };
  MARKDOWN.parse(source).iterate({
    enter({ name, node, from }) {
      const isCut = from > start + 1 && AFTER_BLANK.test(source.slice(Math.max(from - 3, 0), from));
      if (isCut && node.parent?.type.isTop) cut(from);
      if (!PROSE_BLOCK.test(name)) return true;
      const paragraph = paragraphOf(node, source);
      if (paragraph) paragraphs.push(shifted(paragraph, -start));
      return false;
    },
  });
  cut(source.length);
  return sections;
}

/** Reads one version of a text after another, and parses only around what has changed. */
export class MarkdownReader {
  private sections: Section[] = [];
  private markdown?: string;

  /** Leaves out front matter, code, HTML, images, addresses and all marks. */
  paragraphsOf(markdown: string): MarkdownParagraph[] {
    let end = 0;
    return this.read(markdown).flatMap(({ text, paragraphs }) => {
      end += text.length;
      return paragraphs.map((paragraph) => shifted(paragraph, end - text.length));
    });
  }

  /** Those of the section that has this offset. */
  paragraphsAround(markdown: string, at: number): MarkdownParagraph[] {
    let start = 0;
    for (const { text, paragraphs } of this.read(markdown)) {
      const end = start + text.length;
      if (at < end || end === markdown.length)
        return paragraphs.map((paragraph) => shifted(paragraph, start));
      start = end;
    }
    return [];
  }

  private read(markdown: string): Section[] {
    if (markdown !== this.markdown) this.sections = this.reread(prepared(markdown));
    this.markdown = markdown;
    return this.sections;
  }

  private reread(source: string): Section[] {
    const old = this.sections;
    let [first, from] = [0, 0];
    // A section ends where it does because of the next one, which has to be unchanged too.
    const isKept = (): boolean =>
      first + 2 < old.length && source.startsWith(old[first].text + old[first + 1].text, from);
    while (isKept()) from += old[first++].text.length;
    let [last, to] = [old.length, source.length];
    const precedes = ({ text }: Section): boolean =>
      to - text.length > from && source.endsWith(text, to);
    while (last > first && precedes(old[last - 1])) to -= old[--last].text.length;
    // If the first of the unchanged sections is still one, so are the rest. An open fence is not.
    const witness = old.at(last)?.text;
    const window = witness === undefined ? [] : sectionsOf(source.slice(from, to) + witness);
    const rest =
      witness !== undefined && window.at(-1)?.text === witness
        ? [...window.slice(0, -1), ...old.slice(last)]
        : sectionsOf(source.slice(from));
    return [...old.slice(0, first), ...rest];
  }
}

export function markdownParagraphs(markdown: string): MarkdownParagraph[] {
  return new MarkdownReader().paragraphsOf(markdown);
}

/** Where a stretch of a paragraph's text, such as a word, stands in the source. */
export function sourceSpan({ runs }: Pick<MarkdownParagraph, "runs">, { start, end }: Span): Span {
  const [first, last] = [start, Math.max(start, end - 1)].map(
    (place) => runs[indexAt(runs, ({ at }) => at, place)],
  );
  return {
    start: first.replaced ? first.start : first.start + start - first.at,
    end: last.replaced ? last.end : last.start + end - last.at,
  };
}
