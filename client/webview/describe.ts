import type { Arc, Diagram } from "../../server/src/draw/diagram";

function describeArc({ words }: Diagram, { head, relation, note }: Arc): string {
  if (head !== undefined)
    return `${relation} of ${words[head].form} ${words[head].id}${note ? `, ${note}` : ""}`;
  return note ? `${relation}, ${note}` : relation;
}

/** A word with its head and relation first, for a screen reader or a tooltip. */
export function describeWord(diagram: Diagram, index: number): string[] {
  const { id, form, lemma, upos, feats, empty, mark } = diagram.words[index];
  const arc = diagram.arcs.find(({ dependent }) => dependent === index);
  const enhanced = diagram.enhanced?.filter(
    ({ dependent, repeats }) => dependent === index && !repeats,
  );
  const token = diagram.tokens.find(({ first, last }) => first <= index && index <= last);
  return [
    `${form} ${id}`,
    empty ? "empty node" : arc ? describeArc(diagram, arc) : "no head",
    arc?.mark ?? mark,
    ...(enhanced ?? []).map(
      (each) =>
        `${each.mark === "suggested" ? "suggested" : "enhanced"} ${describeArc(diagram, each)}`,
    ),
    upos,
    lemma && `lemma ${lemma}`,
    token && `part of ${token.form}`,
    ...feats.split("|"),
  ].filter((part): part is string => !!part);
}
