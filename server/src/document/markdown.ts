/** The prose of a Markdown text, and the way back from it to the source. */
import { GFM, parser } from "@lezer/markdown";
import { decodeHTMLStrict } from "entities/lib/decode.js";
import type { Span } from "../parse/parser";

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

const MARKDOWN = parser.configure(GFM);
const FRONT_MATTER =
  /^\ufeff?(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=[\w#"'[])[^]*?[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|$)/;
const PROSE_BLOCK = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
const WRAPS_PROSE = /^(?:Emphasis|StrongEmphasis|Strikethrough|Link)$/;
const CODE_TAG = /^<(\/?)(?:code|kbd|samp|tt|script|style)\b/i;
/** A footnote's mark, or the kind of one of GitHub's alerts. */
const LABEL = /^\[[\^!]/;

/**
 * The parser knows no front matter, no line end but LF, and no space after the rule of a table.
 * Every word keeps its offset.
 */
function prepared(source: string): string {
  return source
    .replace(FRONT_MATTER, (matter) => "\n".repeat(matter.length))
    .replace(/\\?\r\n|\r|^\ufeff/g, (end) => "\n".padStart(end.length))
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
    else if (name === "HardBreak") add(from, to, "\n");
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

/** Leaves out front matter, code, HTML, images, addresses and all marks. */
export function markdownParagraphs(markdown: string): MarkdownParagraph[] {
  const source = prepared(markdown);
  const paragraphs: MarkdownParagraph[] = [];
  MARKDOWN.parse(source).iterate({
    enter({ name, node }) {
      if (!PROSE_BLOCK.test(name)) return true;
      const paragraph = paragraphOf(node, source);
      if (paragraph) paragraphs.push(paragraph);
      return false;
    },
  });
  return paragraphs;
}

/** Where a stretch of a paragraph's text, such as a word, stands in the source. */
export function sourceSpan({ runs }: Pick<MarkdownParagraph, "runs">, { start, end }: Span): Span {
  const first = runs.findLast(({ at }) => at <= start)!;
  const last = runs.findLast(({ at }) => at < end) ?? first;
  return {
    start: first.replaced ? first.start : first.start + start - first.at,
    end: last.replaced ? last.end : last.start + end - last.at,
  };
}
