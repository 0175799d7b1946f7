import { detached } from "../../conllu/detached";
import type { Statement } from "../header";
import { whole, type Place } from "../problem";
import { listed, quoted } from "../wording";
import type { Bracket } from "./brackets";
import type { CorefReport } from "./rules";

const TYPES =
  "person place organization animal plant object substance time number abstract event other".split(
    " ",
  );

interface Entity {
  readonly type: string;
  readonly identity: string;
  readonly document: number;
}

function isSoundDeclaration(names: readonly string[]): boolean {
  return (
    names.slice(0, 3).join("-") === "eid-etype-head" &&
    names.indexOf("other", 4) < 0 &&
    new Set(names).size === names.length
  );
}

/** The declared attributes of mentions, and what the treebank has said of each entity so far. */
export class Entities {
  declaration?: string;
  /** Empty if the declaration cannot be read. */
  names: readonly string[] = [];
  private document = 0;
  private readonly known = new Map<string, Entity>();

  startDocument(): void {
    this.document++;
  }

  declare({ line, value }: Statement, report: CorefReport): void {
    if (this.declaration === undefined) {
      this.declaration = detached(value);
      if (/^[a-z]+(-[a-z]+)*$/.test(value)) this.names = this.declaration.split("-");
      if (isSoundDeclaration(this.names)) return;
      const message = `${quoted(value)} should be eid-etype-head, then "other" if it is used, then any more names, each once.`;
      report("spurious-global-entity", whole(line), message);
    } else if (value !== this.declaration) {
      const message = `${quoted(value)} differs from the first declaration. Repeat ${quoted(this.declaration)}.`;
      report("global-entity-mismatch", whole(line), message);
    }
  }

  attribute({ attributes }: Bracket, name: string): string | undefined {
    return attributes[this.names.indexOf(name)];
  }

  /** Checks what an opening bracket says of its entity. */
  mention(id: string, bracket: Bracket, place: Place, report: CorefReport): void {
    const type = this.attribute(bracket, "etype") ?? "";
    const identity = this.attribute(bracket, "identity") ?? "";
    if (type !== "" && !TYPES.includes(type)) {
      const message = `${quoted(type)} is no entity type. Use ${listed(TYPES, "or")}.`;
      report("spurious-entity-type", place, message);
    }
    const first = this.known.get(id);
    if (!first) {
      const { document } = this;
      this.known.set(detached(id), {
        type: detached(type),
        identity: detached(identity),
        document,
      });
      return;
    }
    if (first.document !== this.document) {
      const message = `${quoted(id)} is an entity of an earlier document. Give this one a new id.`;
      report("entity-across-newdoc", place, message);
    }
    const differs = (what: string, here: string, there: string): string =>
      `${quoted(id)} has the ${what} ${quoted(here)} here, but ${quoted(there)} at its first mention. Use one.`;
    if (type !== first.type)
      report("entity-type-mismatch", place, differs("type", type, first.type));
    if (identity !== first.identity) {
      report("entity-identity-mismatch", place, differs("identity", identity, first.identity));
    }
  }
}
