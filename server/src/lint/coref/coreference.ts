import { attributesOf, type Attribute } from "../../conllu/attributes";
import { isRow, type Row } from "../../conllu/sentence";

import type { Analysis } from "../analysis";
import { item, type Place, type Problem } from "../problem";
import { ruleOf } from "../rules";
import { problemOf } from "../runner";
import { quoted } from "../wording";
import { areMisordered, bracketsOf, isMisnumbered, readMentionId, type Bracket } from "./brackets";
import { Entities } from "./entities";
import { Antecedents, checkBridges } from "./links";
import { Mentions } from "./mentions";
import type { CorefReport } from "./rules";

const NAMES = ["Entity", "Bridge", "SplitAnte"] as const;
type Kind = Lowercase<(typeof NAMES)[number]>;

/** The row's statements, one of each kind, unless they are out of place or repeated. */
function statementsOf(row: Row, report: CorefReport): Partial<Record<Kind, Attribute>> {
  const attributes = attributesOf(row.misc).filter(({ value }) => value !== undefined);
  const groups = NAMES.map((name) => attributes.filter((attribute) => attribute.name === name));
  const [entity, bridge, splitante] = groups.map((group) => group.at(0));
  const first = entity ?? bridge ?? splitante;
  if (!first) return {};
  const repeated = groups.find((group) => group.length > 1);
  const kindOf = ({ name }: Attribute): Kind => name.toLowerCase() as Kind;
  if (row.kind === "range") {
    const message = `A multiword token takes no ${first.name}. Put it on one of its words.`;
    report("entity-mwt", item(row, "misc", first), message);
  } else if (repeated) {
    const [, second] = repeated;
    const message = `${second.name} is given twice. Merge the two.`;
    report(`multiple-${kindOf(second)}-statements`, item(row, "misc", second), message);
  } else if (!entity) {
    const message = `${first.name} needs an Entity beside it. Put it where its mention starts.`;
    report(`${bridge ? "bridge" : "splitante"}-without-entity`, item(row, "misc", first), message);
  } else return { entity, bridge, splitante };
  return {};
}

/** Checks the CorefUD annotation of a treebank's sentences, which it must see in order. */
export class Coreference {
  private readonly entities = new Entities();
  private readonly antecedents = new Antecedents();
  private problems: Problem[] = [];

  private readonly report: CorefReport = (code, place, message) => {
    this.problems.push(problemOf(ruleOf(code), place, message));
  };

  check({ sentence, header }: Analysis): Problem[] {
    this.problems = [];
    for (const statement of header.entityDeclarations)
      this.entities.declare(statement, this.report);
    if (header.newdocs.length > 0) this.entities.startDocument();
    const mentions = new Mentions(this.report);
    let node = 0;
    for (const row of sentence.lines.filter(isRow)) {
      if (row.kind !== "range") node++;
      if (row.misc !== "_") this.checkRow(row, node, mentions);
    }
    mentions.endSentence();
    return this.problems;
  }

  private checkRow(row: Row, node: number, mentions: Mentions): void {
    const { entities, report } = this;
    const { entity, bridge, splitante } = statementsOf(row, report);
    if (!entity) return;
    const place = item(row, "misc", entity);
    if (entities.declaration === undefined) {
      const message = `No "# global.Entity" has been declared. Add one like "# global.Entity = eid-etype-head" above.`;
      return report("entity-without-global-entity", place, message);
    }
    const brackets = bracketsOf(entity.value!);
    if (brackets && !entities.names.includes("eid")) return;
    if (!brackets || areMisordered(brackets)) {
      const message = brackets
        ? `These brackets are out of order. Write them like "e1)(e2(e3)" or "(e3)e1)".`
        : `${quoted(entity.value!)} is no row of brackets. Write one like "(e1-person-1" or "e1)".`;
      report("spurious-entity-statement", place, message);
    }
    const starting = new Set<string>();
    for (const bracket of brackets ?? []) {
      const started = this.checkBracket(bracket, node, place, mentions);
      if (started !== undefined) starting.add(started);
    }
    if (bridge) checkBridges(bridge.value!, item(row, "misc", bridge), report);
    if (splitante) {
      this.antecedents.check(splitante.value!, starting, item(row, "misc", splitante), report);
    }
  }

  /** Returns the entity, if a mention of it starts here. */
  private checkBracket(
    bracket: Bracket,
    node: number,
    place: Place,
    mentions: Mentions,
  ): string | undefined {
    const { entities, report } = this;
    const { opens, closes, text, attributes } = bracket;
    const most = opens ? entities.names.length : 1;
    if (attributes.length > most) {
      const due = opens ? quoted(entities.declaration!) : "the id alone";
      report(
        "too-many-entity-attributes",
        place,
        `${quoted(text)} has too many attributes. It takes ${due}.`,
      );
    }
    const written = (opens ? entities.attribute(bracket, "eid") : undefined) ?? attributes[0];
    const id = readMentionId(written);
    if (isMisnumbered(id)) {
      const message = `${quoted(written)} is no id of a mention. Write one like e1, or e1[1/2] for a part.`;
      report("spurious-entity-id", place, message);
    }
    if (opens) {
      entities.mention(id.entity, bracket, place, report);
      const head = entities.attribute(bracket, "head");
      const isPosition = /^[1-9]\d*$/.test(head ?? "");
      if (head !== undefined && !isPosition) {
        const message = `${quoted(head)} is no head of a mention. Give the position of its head word, from 1.`;
        report("spurious-mention-head", place, message);
      }
      const shared = attributes.toSpliced(entities.names.indexOf("eid"), 1).join("-");
      mentions.start(id, node, shared, isPosition ? Number(head) : 0, place);
    }
    if (closes) mentions.end(id, node, place);
    return opens && id.part === 1 ? id.entity : undefined;
  }
}
