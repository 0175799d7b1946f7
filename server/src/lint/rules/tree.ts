import { attachment, reattachments } from "../heads";
import { cell } from "../problem";
import { defineRule } from "../rule";
import { CAT, spoil } from "../samples";
import { listed, named } from "../wording";

export const headSelfLoop = defineRule({
  code: "head-self-loop",
  level: 2,
  fatal: true,
  needs: "ids",
  why: "A word depends on another word, or on the root.",
  example: spoil(CAT, "2\tdet", "1\tdet"),
  scope: "sentence",
  check(analysis, report) {
    for (const cycle of analysis.tree.cycles) {
      if (cycle.length > 1) continue;
      const word = analysis.word(cycle[0]);
      report(
        cell(word.row, "head"),
        `${named(word)} is its own head. Give it another word, or 0 if it is the root.`,
        (context) => reattachments(analysis, [word], context),
      );
    }
  },
});

export const multipleRoots = defineRule({
  code: "multiple-roots",
  level: 2,
  fatal: true,
  needs: "ids",
  why: "A sentence is one tree, so exactly one word depends on the artificial root.",
  example: spoil(CAT, "3\tnsubj", "0\troot"),
  scope: "sentence",
  check(analysis, report) {
    if (analysis.tree.roots.length < 2) return;
    const roots = analysis.tree.roots.map((position) => analysis.word(position));
    const main = roots.find(({ relation }) => relation === "root") ?? roots[0];
    for (const extra of roots) {
      if (extra === main) continue;
      report(
        cell(extra.row, "head"),
        `${named(extra)} is a second root; ${named(main)} is already one. Attach one to the other.`,
        (context) => {
          const likeliest = reattachments(analysis, [extra, main], context);
          const mutual = [attachment(extra, main, context), attachment(main, extra, context)];
          return [...likeliest.slice(0, 1), ...mutual, ...likeliest.slice(1)];
        },
      );
    }
  },
});

export const nonTree = defineRule({
  code: "non-tree",
  level: 2,
  fatal: true,
  needs: "ids",
  why: "Every word reaches the root through its heads, so there is a root and there is no cycle.",
  example: spoil(CAT, "3\tnsubj", "1\tnsubj"),
  scope: "sentence",
  check(analysis, report) {
    const { tree, words, empties } = analysis;
    if (words.length === 0) {
      report(
        cell(empties[0].row, "id"),
        "The sentence has only empty nodes. It needs a word as its root.",
      );
    }
    for (const cycle of tree.cycles) {
      if (cycle.length === 1) continue;
      const members = cycle.map((position) => analysis.word(position));
      const fault = cycle.length === 2 ? "depend on each other" : "form a cycle";
      const outcome =
        tree.roots.length === 0
          ? "and the sentence has no root. Give one word the head 0"
          : "so they never reach the root. Attach one of them outside the cycle";
      const message = `${listed(members, "and", named)} ${fault}, ${outcome}.`;
      for (const [at, word] of members.entries()) {
        report(cell(word.row, "head"), message, (context) => {
          const fromHere = [...members.slice(at), ...members.slice(0, at)];
          return reattachments(analysis, fromHere, context, cycle[0]);
        });
      }
    }
  },
});
