import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { glob } from "tinyglobby";
import { URI } from "vscode-uri";
import { streamSentences } from "../conllu/read";
import { BYTE_ORDER_MARK } from "../conllu/sentence";
import { idsOfLines, type SentenceId } from "../features/outline";
import type { Facts } from "../lint/facts";
import { checkSentence } from "../lint/lint";
import { settingsFor } from "../lint/settings";
import { releaseName } from "../ud/file-name";

/** A file on disk that belongs to the treebank of an open document. */
export interface TreebankFile {
  readonly name: string;
  readonly path: string;
}

/** A sentence's facts are the same at any level from 2 up, and in any language. */
const FOR_FACTS = settingsFor(undefined, { level: 2 });

export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === "file" ? parsed.fsPath : undefined;
}

/** What the files of one treebank have in common: their folder and the start of their name. */
export function treebankOf(uri: string): string | undefined {
  const path = pathOf(uri);
  const name = path?.endsWith(".conllu") ? releaseName(path) : undefined;
  return name && join(dirname(path!), name.treebank);
}

/** The files on disk of the treebank that `treebankOf` has named. */
export async function filesOf(treebank: string): Promise<TreebankFile[]> {
  const folder = dirname(treebank);
  // A document may be open in a folder that is gone, or that is not there yet.
  const names = await readdir(folder).catch(() => []);
  return names
    .map((name) => ({ name, path: join(folder, name) }))
    .filter(({ path }) => treebankOf(URI.file(path).toString()) === treebank);
}

/** Whether the file on disk, if there is one, starts with a byte order mark. */
export async function startsWithMark(path: string): Promise<boolean> {
  const start = await buffer(createReadStream(path, { end: 2 })).catch(() => "");
  return start.toString() === BYTE_ORDER_MARK;
}

export async function readFacts(path: string): Promise<Facts[]> {
  const facts: Facts[] = [];
  for await (const batch of streamSentences(createReadStream(path, "utf8"))) {
    for (const sentence of batch) facts.push(checkSentence(sentence, FOR_FACTS).facts);
  }
  return facts;
}

/** What `read` finds in files that are not open, read again only when a file has changed. */
export class OnDisk<T> {
  private readonly known = new Map<string, { stamp: string; found: Promise<T> }>();

  constructor(private readonly read: (path: string) => Promise<T>) {}

  async of(path: string): Promise<T> {
    const { mtimeMs, size } = await stat(path);
    const stamp = `${mtimeMs} ${size}`;
    if (this.known.get(path)?.stamp !== stamp)
      this.known.set(path, { stamp, found: this.read(path) });
    return this.known.get(path)!.found;
  }

  keepOnly(isWanted: (path: string) => boolean): void {
    for (const path of this.known.keys()) if (!isWanted(path)) this.known.delete(path);
  }
}

/** The sentence ids of a workspace's treebanks. */
export class IdsOnDisk {
  private readonly files = new OnDisk((path) =>
    idsOfLines(createInterface({ input: createReadStream(path, "utf8"), crlfDelay: Infinity })),
  );

  /** By URI, for each file that is not `open`. One that cannot be read has none. */
  async below(
    folders: readonly string[],
    open: readonly string[],
  ): Promise<Map<string, SentenceId[]>> {
    const options = { absolute: true, caseSensitiveMatch: false, ignore: ["**/node_modules"] };
    const found = await Promise.all(
      folders.map((cwd) => glob("**/*.{conllu,conllup}", { cwd, ...options })),
    );
    const paths = new Set(found.flat().map((path) => URI.file(path).fsPath));
    for (const uri of open) paths.delete(pathOf(uri) ?? "");
    this.files.keepOnly((path) => paths.has(path));
    const ids = new Map<string, SentenceId[]>();
    for (const path of paths)
      ids.set(URI.file(path).toString(), await this.files.of(path).catch(() => []));
    return ids;
  }
}
