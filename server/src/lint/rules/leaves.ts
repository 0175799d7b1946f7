/** The rules that function words have few dependents of their own. */
import { LEAF_DEPENDENTS } from "../../ud/syntax";
import type { Node } from "../analysis";
import { attachment, reattachments } from "../heads";
import { cell } from "../problem";
import { defineRule, type Rule } from "../rule";
import { AGAIN, CAT, LATE, MEAL, NAMES, SPLIT, spoil, WINE, type Example } from "../samples";
import { listed, named } from "../wording";

interface Leaf {
  readonly relations: readonly string[];
  readonly exception?: (word: Node, dependent: Node) => boolean;
  readonly example: Example;
}

function isNegation({ relation, upos, labels }: Node): boolean {
  const polarity = labels.features.get("Polarity");
  return relation === "advmod" && (upos === "PART" || upos === "ADV") && polarity === "Neg";
}

function leafRule({ relations, exception, example }: Leaf): Rule {
  const allowed = LEAF_DEPENDENTS.get(relations[0])!;
  const demand =
    allowed.length === 0 ? "no dependents" : `only ${listed(allowed, "or")} as dependents`;
  const negatable = relations[0] !== "punct";
  return defineRule({
    code: `leaf-${relations.join("-")}`,
    level: 3,
    needs: "tree",
    why: `A word attached as ${listed(relations, "or", (name) => `\`${name}\``)} takes ${demand}${negatable ? ", apart from a negation" : ""}. Others belong to its head.`,
    example,
    scope: "node",
    when: ({ relation }) => relations.includes(relation),
    check(word, report, analysis) {
      if (word.isLeaf) return;
      for (const dependent of word.dependents) {
        if (allowed.includes(dependent.relation)) continue;
        if ((negatable && isNegation(dependent)) || exception?.(word, dependent)) continue;
        report(
          cell(dependent.row, "head"),
          `${named(dependent)} is the ${dependent.relation} of ${named(word)}, but a word attached as ${word.relation} takes ${demand}.`,
          (context) => [
            ...(word.head ? [attachment(dependent, word.head, context)] : []),
            ...reattachments(analysis, [dependent], context),
          ],
        );
      }
    },
  });
}

const LEAVES: Leaf[] = [
  {
    relations: ["mark", "case"],
    example: spoil(LATE, "6\texpl", "2\texpl"),
  },
  {
    relations: ["aux", "cop"],
    example: spoil(MEAL, "3\tnsubj", "2\tnsubj"),
  },
  {
    relations: ["det"],
    exception: (word, { relation }) =>
      word.feature("Poss") === "Yes" && ["appos", "acl", "nmod"].includes(relation),
    example: spoil(CAT, "2\tdet", "3\tdet", "3\tnsubj", "1\tnsubj"),
  },
  {
    relations: ["clf"],
    example: spoil(WINE, "1\tobj", "1\tclf"),
  },
  {
    relations: ["cc"],
    example: spoil(MEAL, "6\tcc", "4\tcc", "4\tconj", "5\tnmod"),
  },
  { relations: ["fixed"], example: spoil(AGAIN, "_\t1\tadvmod", "_\t3\tadvmod") },
  {
    relations: ["goeswith"],
    // Punctuation in the gap of a non-projective arc may have nowhere else to go.
    exception: (word, { relation }) => relation === "punct" && word.isNonProjective,
    example: spoil(SPLIT, "_\t1\tadvmod", "_\t3\tadvmod"),
  },
  {
    relations: ["punct"],
    example: spoil(NAMES, "4\tpunct", "1\tpunct", "1\tappos", "3\tappos"),
  },
];

export const LEAF_RULES = LEAVES.map(leafRule);
