/** `X.upos = ADV`: what a mass edit does to every match. */
import { FIELDS } from "../conllu/sentence";
import { attributeName, MISC_PREFIX } from "./features";
import { readTerm, seesTerm } from "./request";
import { FEATURE, NAME, QueryError, Scanner, type Lexeme } from "./scanner";
import { slotOf } from "./scope";
import type { Query } from "./search";
import { compileTerm, type Value } from "./terms";

export const COLUMNS = ["form", "lemma", "upos", "xpos", "head", "deprel"] as const;

export interface Assignment {
  /** The node's place among the query's nodes. */
  readonly node: number;
  /** One of `COLUMNS`, or a feature as the file spells it. */
  readonly name: string;
  readonly inMisc: boolean;
  /** `_` empties the cell, or removes the feature. */
  readonly value: Value["of"];
}

const UNASSIGNABLE = [...FIELDS, "textform", "__id__"];

function readHead(scanner: Scanner, { scope }: Query): Value["of"] {
  if (scanner.accept("0")) return () => "0";
  const slot = slotOf(scope, scanner.expect(NAME, "the name of a node, or 0"));
  return ({ graph, slots }) => graph.nodes[slots[slot]].id;
}

function readValue(scanner: Scanner, { scope }: Query): Value["of"] {
  if (seesTerm(scanner)) return compileTerm(readTerm(scanner), scope).of;
  const value = scanner.string() ?? scanner.expect(/[^\s;]+/y, "a value").text;
  return () => value;
}

function checkName({ text, offset }: Lexeme): void {
  if (COLUMNS.some((column) => column === text) || !UNASSIGNABLE.includes(text.toLowerCase()))
    return;
  throw new QueryError(`Set one of ${COLUMNS.join(", ")}, or one feature by its name.`, offset);
}

/** Reads assignments that `;` separates. Throws a `QueryError`. */
export function compileAssignments(source: string, query: Query): Assignment[] {
  const scanner = new Scanner(source);
  const assignments = scanner.separated(";", (): Assignment => {
    const owner = scanner.expect(NAME, "the name of a node");
    const node = query.nodeSlots.indexOf(slotOf(query.scope, owner));
    scanner.expect(".", `"." and what to set, as in ${owner.text}.upos = ADV`);
    const feature = scanner.expect(FEATURE, "a column or a feature");
    checkName(feature);
    scanner.expect("=");
    return {
      node,
      name: attributeName(feature.text),
      inMisc:
        feature.text.startsWith(MISC_PREFIX) || /^Spaces?(?:After|Before)$/.test(feature.text),
      value: feature.text === "head" ? readHead(scanner, query) : readValue(scanner, query),
    };
  });
  scanner.expectEnd();
  return assignments;
}
