import { detached } from "../../conllu/detached";
import type { Place } from "../problem";
import { quoted } from "../wording";
import type { CorefReport } from "./rules";

const ID = "[^(< :>)]+";

/** Checked between each `<` and the next: an id may hold a comma, so one pattern would backtrack. */
function listTest(suffix: string): (statement: string) => boolean {
  const [first, middle, last] = [ID, `${ID}${suffix},${ID}`, ID + suffix].map(
    (shape) => new RegExp(`^${shape}$`),
  );
  return (statement) => {
    const pieces = statement.split("<");
    const shapeAt = (at: number): RegExp =>
      at === 0 ? first : at < pieces.length - 1 ? middle : last;
    return pieces.length > 1 && pieces.every((piece, at) => shapeAt(at).test(piece));
  };
}

const isBridgeList = listTest("(:[a-z]+)?");
const isAntecedentList = listTest("");

export function checkBridges(statement: string, place: Place, report: CorefReport): void {
  if (isBridgeList(statement)) return;
  const message = `${quoted(statement)} is no list of links. Write one like e1<e2 or e1<e2:part,e3<e2.`;
  report("spurious-bridge-statement", place, message);
}

/** Checks `SplitAnte` statements, and remembers the entities that have had one. */
export class Antecedents {
  private readonly given = new Set<string>();

  /** `starting` holds the entities of the mentions that start on this word. */
  check(statement: string, starting: ReadonlySet<string>, place: Place, report: CorefReport): void {
    if (!isAntecedentList(statement)) {
      const message = `${quoted(statement)} is no list of antecedents. Write one like e1<e3,e2<e3.`;
      return report("spurious-splitante-statement", place, message);
    }
    const seen = new Set<string>();
    const counts = new Map<string, number>();
    for (const link of statement.split(",")) {
      const [antecedent, entity] = link.split("<");
      if (!antecedent || !entity) continue;
      if (antecedent === entity) {
        const message = `${quoted(link)} makes an entity its own antecedent. Name another.`;
        report("spurious-splitante-relation", place, message);
      } else if (!starting.has(entity)) {
        const message = `No mention of ${quoted(entity)} starts here. Move ${quoted(link)} to where one does.`;
        report("misplaced-splitante-statement", place, message);
      }
      if (seen.has(link)) {
        report(
          "repeated-splitante-relation",
          place,
          `${quoted(link)} is given twice. Give it once.`,
        );
      }
      seen.add(link);
      counts.set(entity, (counts.get(entity) ?? 0) + 1);
    }
    for (const [entity, count] of counts) {
      if (count === 1) {
        const message = `${quoted(entity)} has only one antecedent. Give it two or more.`;
        report("only-one-split-antecedent", place, message);
      }
      if (this.given.has(entity)) {
        const message = `The antecedents of ${quoted(entity)} were given before. Give them once.`;
        report("split-antecedent-mismatch", place, message);
      }
      this.given.add(detached(entity));
    }
  }
}
