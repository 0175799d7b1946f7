import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { glob } from "tinyglobby";
import { URI } from "vscode-uri";
import { BYTE_ORDER_MARK } from "../conllu/sentence";
import { idsOfLines, type SentenceId } from "../features/outline";

export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === "file" ? parsed.fsPath : undefined;
}

/** Whether the file on disk, if there is one, starts with a byte order mark. */
export async function startsWithMark(path: string): Promise<boolean> {
  const start = await buffer(createReadStream(path, { end: 2 })).catch(() => "");
  return start.toString() === BYTE_ORDER_MARK;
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
