/** The rules of CorefUD, which annotates mentions of entities in MISC. */
import type { Place, Severity } from "../problem";
import { defineRule } from "../rule";
import { MENTIONS, PARTS, RAIN, SOFA, spoil, type Example } from "../samples";

const DECLARATION = "# global.Entity = eid-etype-head\n";
const NAMED_RAIN = RAIN.replace("_\n\n", "Entity=(e9-event-1)\n\n");
const SPLIT = "SplitAnte=e1<e3,e2<e3";
const BRIDGED = MENTIONS.replace("(e4-object-3", "(e4-object-3|Bridge=e1<e4");
const ADA = "(e2-person-1)";

const DESCRIBED = {
  "spurious-global-entity": [
    "`global.Entity` names the attributes of a mention, each once: `eid-etype-head`, then `other` if it is used.",
    spoil(PARTS, "eid-etype-head", "eid-etype-head-head"),
  ],
  "global-entity-mismatch": [
    "A treebank declares the same attributes throughout.",
    spoil(PARTS + DECLARATION + RAIN, "head\n# sent_id = s3", "head-other\n# sent_id = s3"),
  ],
  "entity-without-global-entity": [
    "Mentions can be read only after `global.Entity` has named their attributes.",
    spoil(PARTS, DECLARATION, ""),
  ],
  "entity-mwt": [
    "Mentions are made of words, so a multiword token carries none.",
    spoil(DECLARATION + SOFA, "_\n2\t", "Entity=(e1-place-1)\n2\t"),
  ],
  "multiple-entity-statements": [
    "One `Entity` holds all the brackets of a word.",
    spoil(MENTIONS, ADA, `${ADA}|Entity=(e5-person-1)`),
  ],
  "multiple-bridge-statements": [
    "One `Bridge` holds all the bridging links of a word, with commas between them.",
    spoil(BRIDGED, "e1<e4", "e1<e4|Bridge=e2<e4"),
  ],
  "multiple-splitante-statements": [
    "One `SplitAnte` holds all the antecedents, with commas between them.",
    spoil(MENTIONS, ",e2<e3", "|SplitAnte=e2<e3"),
  ],
  "bridge-without-entity": [
    "A bridging link stands where a mention starts.",
    spoil(BRIDGED, "|Bridge=e1<e4", "", "root\t_\t_", "root\t_\tBridge=e1<e4"),
  ],
  "splitante-without-entity": [
    "Split antecedents stand where a mention starts.",
    spoil(MENTIONS, "Entity=(e3-person-1)|", ""),
  ],
  "spurious-entity-statement": [
    "`Entity` is a row of brackets: closing ones, then opening ones, then mentions of one word. With no opening ones, the latter come first.",
    spoil(MENTIONS, ADA, "e2"),
  ],
  "too-many-entity-attributes": [
    "An opening bracket has no more attributes than were declared, and a closing one only the id.",
    spoil(MENTIONS, ADA, "(e2-person-1-a-b-c)"),
  ],
  "spurious-entity-id": [
    "A part of a discontinuous mention is numbered `[1/2]`, `[2/2]` and so on, out of two at least.",
    spoil(MENTIONS, "(e2-", "(e2[1/1]-"),
  ],
  "misplaced-mention-part": [
    "The parts of a discontinuous mention come in order.",
    spoil(PARTS, "[1/2]", "[2/2]"),
  ],
  "mention-attribute-mismatch": [
    "All parts of a discontinuous mention have the same attributes.",
    spoil(PARTS, "[2/2]-object-2", "[2/2]-object-1"),
  ],
  "internal-error": [
    "A part of a discontinuous mention closes before the last part does. The id is the official validator's.",
    spoil(PARTS, "object-2)", "object-2", "[2/2]-object-2)", "[2/2]-object-2)e1[1/2])"),
  ],
  "entity-across-newdoc": [
    "An entity belongs to one document.",
    spoil(`${PARTS}# newdoc\n${NAMED_RAIN}`, "e9-event", "e1-object"),
  ],
  "spurious-entity-type": [
    "The type of an entity comes from a fixed list.",
    spoil(MENTIONS, "e2-person", "e2-persona"),
  ],
  "spurious-mention-head": [
    "The head of a mention is the position of one of its words, from 1.",
    spoil(MENTIONS, ADA, "(e2-person-0)"),
  ],
  "entity-type-mismatch": [
    "All mentions of an entity give it the same type.",
    spoil(PARTS + NAMED_RAIN, "e9", "e1"),
  ],
  "entity-identity-mismatch": [
    "All mentions of an entity give it the same identity.",
    spoil(MENTIONS, ADA, "(e1-person-1--Ada)"),
  ],
  "ill-nested-entities": [
    "A closing bracket closes a mention that is open.",
    spoil(MENTIONS, "=e4)", "=e4)e5)"),
  ],
  "ill-nested-entities-warning": [
    "Mentions usually nest, so the one opened last closes first.",
    spoil(MENTIONS, "(e3-person-1)", "(e3-person-1", "=e4)", "=e4)e3)"),
    "warning",
  ],
  "mention-head-out-of-range": [
    "The head of a mention is one of its own words.",
    spoil(MENTIONS, "object-3", "object-4"),
  ],
  "same-span-entity-mentions": [
    "One stretch of words is one mention.",
    spoil(MENTIONS, ADA, `${ADA}(e5-person-1)`),
  ],
  "crossing-mentions-same-entity": [
    "Two mentions of one entity are apart, or one is inside the other.",
    spoil(
      PARTS,
      "root\t_\t_",
      "root\t_\tEntity=(e1-object-1",
      "[2/2]-object-2)",
      "[2/2]-object-2)e1)",
    ),
  ],
  "cross-sentence-mention": [
    "A mention ends in the sentence where it starts, with all its parts.",
    spoil(MENTIONS, "Entity=e4)", "_"),
  ],
  "spurious-bridge-statement": [
    "`Bridge` is a list of `source<target`, each perhaps with `:type`.",
    spoil(BRIDGED, "e1<e4", "e1>e4"),
  ],
  "spurious-splitante-statement": [
    "`SplitAnte` is a list of `antecedent<entity`.",
    spoil(MENTIONS, "e1<e3", "e1>e3"),
  ],
  "spurious-splitante-relation": [
    "An entity is not its own antecedent.",
    spoil(MENTIONS, "e1<e3", "e3<e3"),
  ],
  "misplaced-splitante-statement": [
    "Antecedents are given where a mention of their entity starts.",
    spoil(MENTIONS, SPLIT, "SplitAnte=e1<e4,e2<e4"),
  ],
  "repeated-splitante-relation": [
    "Each antecedent is listed once.",
    spoil(MENTIONS, "e2<e3", "e1<e3"),
  ],
  "only-one-split-antecedent": [
    "A split antecedent has two parts at least. With one, the two are the same entity.",
    spoil(MENTIONS, ",e2<e3", ""),
  ],
  "split-antecedent-mismatch": [
    "An entity's antecedents are given once. The official validator refuses even an equal second list.",
    spoil(MENTIONS + NAMED_RAIN, "(e9-event-1)", "(e3-person-1)|SplitAnte=e1<e3,e4<e3"),
  ],
} satisfies Record<string, [why: string, example: Example, severity?: Severity]>;

export type CorefReport = (code: keyof typeof DESCRIBED, place: Place, message: string) => void;

export const COREF_RULES = Object.entries(DESCRIBED).map(([code, [why, example, severity]]) =>
  defineRule({ code, level: "coref", scope: "coref", why, example, severity }),
);
