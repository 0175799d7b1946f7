/** A family is the files of one treebank, such as its train, dev and test, which are checked together. */
import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { streamSentences } from "../conllu/read";
import type { Sibling, Treebank } from "../document/treebank";
import type { Facts } from "../lint/facts";
import { checkSentence } from "../lint/lint";
import { settingsFor } from "../lint/settings";
import { releaseName } from "../ud/file-name";
import { OnDisk, pathOf } from "./treebank-files";

/** A sentence's facts are the same at any level from 2 up, and in any language. */
const FOR_FACTS = settingsFor(undefined, { level: 2 });

/** What its files have in common: their folder and the start of their name. */
function familyOf(path = ""): string | undefined {
  const name = /\.conllu$/i.test(path) ? releaseName(path) : undefined;
  return name && join(dirname(path), name.treebank);
}

async function readFacts(path: string): Promise<Facts[]> {
  const facts: Facts[] = [];
  for await (const batch of streamSentences(createReadStream(path, "utf8"))) {
    for (const sentence of batch) facts.push(checkSentence(sentence, FOR_FACTS).facts);
  }
  return facts;
}

/** Judges each open document against the rest of its family, open or not. */
export class Families {
  private readonly onDisk = new OnDisk(readFacts);
  /** By family, its files that are not open. */
  private readonly closed = new Map<string, readonly Sibling[]>();

  constructor(
    private readonly documents: () => Treebank[],
    private readonly onJudged: (treebank: Treebank) => void,
    private readonly complain: (message: string) => void,
  ) {}

  /** To be called when these files have opened, closed or changed on disk. */
  async read(uris: readonly string[]): Promise<void> {
    for (const family of new Set(uris.map((uri) => familyOf(pathOf(uri))))) {
      if (family === undefined) continue;
      if (this.membersOf(family).length === 0) this.closed.delete(family);
      else this.closed.set(family, await this.readClosed(family));
      this.judge(family);
    }
    this.onDisk.keepOnly((path) => this.closed.has(familyOf(path)!));
  }

  /** To be called when an edit has changed a document's facts. */
  follow(edited: Treebank): void {
    const family = familyOf(pathOf(edited.uri));
    if (family !== undefined) this.judge(family, edited);
  }

  private membersOf(family: string): Treebank[] {
    return this.documents().filter(({ uri }) => familyOf(pathOf(uri)) === family);
  }

  private async readClosed(family: string): Promise<Sibling[]> {
    const folder = dirname(family);
    const open = this.membersOf(family).map(({ name }) => name);
    const closed: Sibling[] = [];
    // A document may be open in a folder that is gone, or that is not there yet.
    for (const name of await readdir(folder).catch(() => [])) {
      const path = join(folder, name);
      if (familyOf(path) !== family || open.includes(name)) continue;
      const facts = await this.onDisk.of(path).catch(({ message }: Error) => {
        this.complain(`${name} is not checked with its treebank. ${message}`);
        return [];
      });
      closed.push({ name, facts });
    }
    return closed;
  }

  private judge(family: string, except?: Treebank): void {
    const members = this.membersOf(family);
    const closed = (this.closed.get(family) ?? []).filter(({ name }) =>
      members.every((member) => member.name !== name),
    );
    for (const member of members) {
      if (member === except) continue;
      const opened = members
        .filter((other) => other !== member)
        .map(({ name, facts }) => ({ name, facts }));
      member.setSiblings([...opened, ...closed].sort((a, b) => (a.name < b.name ? -1 : 1)));
      this.onJudged(member);
    }
  }
}
