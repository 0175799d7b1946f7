import type { Place } from "../problem";
import { counted, quoted } from "../wording";
import type { MentionId } from "./brackets";
import type { CorefReport } from "./rules";

/** The first and last node of a stretch, counting words and empty nodes alike. */
type Stretch = readonly [first: number, last: number];

interface Open {
  readonly id: MentionId;
  readonly first: number;
  readonly head: number;
  readonly place: Place;
}

/** A discontinuous mention whose last part has not closed yet. */
interface Unfinished {
  readonly id: MentionId;
  readonly attributes: string;
  readonly place: Place;
  readonly stretches: Stretch[];
  lastPart: number;
}

function size(stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, [first, last]) => sum + Math.max(0, last - first + 1), 0);
}

/** The same nodes, in as few stretches as can be. */
function merged(stretches: readonly Stretch[]): Stretch[] {
  const result: [number, number][] = [];
  for (const [first, last] of stretches.toSorted((a, b) => a[0] - b[0])) {
    const previous = result.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else result.push([first, last]);
  }
  return result;
}

function cross(a: readonly Stretch[], b: readonly Stretch[]): boolean {
  const shared = size(
    a.flatMap((x) => b.map((y): Stretch => [Math.max(x[0], y[0]), Math.min(x[1], y[1])])),
  );
  return shared > 0 && shared < size(a) && shared < size(b);
}

function keyOf({ entity, parts }: MentionId): string {
  return `${entity} ${parts}`;
}

/** Matches the brackets of one sentence, and checks the stretches that they enclose. */
export class Mentions {
  private readonly open: Open[] = [];
  private readonly unfinished = new Map<string, Unfinished[]>();
  private readonly byEntity = new Map<string, Stretch[][]>();
  private readonly byExtent = new Map<string, MentionId>();

  constructor(private readonly report: CorefReport) {}

  /** `attributes` is what all parts of the mention must share, and `head` 0 if it has none. */
  start(id: MentionId, node: number, attributes: string, head: number, place: Place): void {
    this.open.push({ id, first: node, head, place });
    if (id.parts === 1) return;
    const pending = this.unfinished.get(keyOf(id)) ?? [];
    const earlier = pending.at(-1);
    if (id.part > 1 && id.part !== (earlier?.lastPart ?? 0) + 1) {
      const due = `${(earlier?.lastPart ?? 0) + 1}/${id.parts}`;
      const message = `${quoted(id.written)} is out of order: part ${due} comes next.`;
      this.report("misplaced-mention-part", place, message);
    } else if (id.part > 1 && attributes !== earlier?.attributes) {
      const message = `This part has the attributes ${quoted(attributes)}. Give it the first part's, ${quoted(earlier!.attributes)}.`;
      this.report("mention-attribute-mismatch", place, message);
    }
    if (id.part > 1 && earlier) return;
    pending.push({ id, attributes, place, stretches: [], lastPart: id.part });
    this.unfinished.set(keyOf(id), pending);
  }

  end(id: MentionId, node: number, place: Place): void {
    const at = this.open.findLastIndex((mention) => mention.id.written === id.written);
    const innermost = this.open.at(-1)?.id.written;
    if (innermost !== undefined && innermost !== id.written) {
      const message = `${quoted(id.written)} closes while ${quoted(innermost)} is still open. Close that first.`;
      this.report("ill-nested-entities-warning", place, message);
    }
    if (at < 0) {
      const message = `No mention ${quoted(id.written)} is open here. Open it, or remove this bracket.`;
      return this.report("ill-nested-entities", place, message);
    }
    const [mention] = this.open.splice(at, 1);
    const stretch: Stretch = [mention.first, node];
    const stretches = id.parts === 1 ? [stretch] : this.addPart(id, stretch, place);
    if (id.part === id.parts) this.complete(mention, stretches, place);
  }

  endSentence(): void {
    for (const { id, place } of [...this.open, ...[...this.unfinished.values()].flat()]) {
      const message = `The mention ${quoted(id.written)} is not complete at the end of its sentence. Close it there.`;
      this.report("cross-sentence-mention", place, message);
    }
  }

  private addPart(id: MentionId, stretch: Stretch, place: Place): Stretch[] {
    const pending = this.unfinished.get(keyOf(id)) ?? [];
    if (pending.length === 0) {
      const message = `${quoted(id.written)} closes after its mention's last part. Close it before that opens.`;
      this.report("internal-error", place, message);
      pending.push({ id, attributes: "", place, stretches: [], lastPart: id.part });
      this.unfinished.set(keyOf(id), pending);
    }
    const whole = pending.at(-1)!;
    whole.lastPart = id.part;
    whole.stretches.push(stretch);
    if (id.part === id.parts) pending.pop();
    return whole.stretches;
  }

  private complete(mention: Open, stretches: Stretch[], place: Place): void {
    const { id, first, head } = mention;
    if (head > size(stretches)) {
      const message = `The head of ${quoted(id.written)} is word ${head}, but the mention has ${counted(size(stretches), "word")}.`;
      this.report("mention-head-out-of-range", mention.place, message);
    }
    const nodes = merged(stretches);
    const extent = `${first} ${size(stretches)} ${nodes.join()}`;
    const twin = this.byExtent.get(extent);
    if (twin) {
      const message = `${quoted(id.written)} covers the same words as ${quoted(twin.written)}. Keep one, or change its extent.`;
      this.report("same-span-entity-mentions", place, message);
    } else this.byExtent.set(extent, id);

    const others = this.byEntity.get(id.entity) ?? [];
    // Mentions complete in order, so only those at the end of the list can reach this one.
    const reaching = others.slice(
      others.findLastIndex((other) => other.at(-1)![1] < nodes[0][0]) + 1,
    );
    if (reaching.some((other) => cross(other, nodes))) {
      const message = `This mention of ${quoted(id.entity)} partly overlaps another. Nest them, or keep them apart.`;
      this.report("crossing-mentions-same-entity", place, message);
    }
    others.push(nodes);
    this.byEntity.set(id.entity, others);
  }
}
