import { basename, extname, join } from "node:path";
import { asId } from "../../parse/compose";
import { Failure } from "../failure";
import { STANDARD_INPUT, statsOf, type InputFile } from "../input";

export interface Source {
  readonly path: string;
  /** Unique in the run. Standard input has none unless a prefix is given. */
  readonly documentId?: string;
}

/** An output, and the inputs that go into it. With no path it is standard output. */
export interface Target {
  readonly path?: string;
  readonly sources: readonly Source[];
}

export const CONLLU_NAME = /\.conllup?$/i;

function stem({ path, relative = basename(path) }: InputFile): string {
  return relative.slice(0, relative.length - extname(relative).length);
}

function withIds(files: readonly InputFile[], prefix = ""): Source[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const name = file.path === STANDARD_INPUT ? "" : stem(file);
    const wanted = asId([prefix.replace(/-$/, ""), name].filter(Boolean).join("-"));
    let id = wanted;
    for (let copy = 2; taken.has(id); copy++) id = `${wanted}_${copy}`;
    taken.add(id);
    return { path: file.path, documentId: id || undefined };
  });
}

/** Whatever is wrong with a path is explained when it is read or written. */
function refuseOverwriting(targets: readonly Required<Target>[]): void {
  const identity = (path: string): string | undefined => {
    const stats = statsOf(path);
    return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  };
  const inputs = new Set(
    targets.flatMap(({ sources }) => sources.map(({ path }) => identity(path))),
  );
  inputs.delete(undefined);
  const sourceOf = new Map<string, string>();
  for (const { path, sources } of targets) {
    if (inputs.has(identity(path))) {
      throw new Failure(
        `${path} is an input, and parse never overwrites one. Choose another --output.`,
      );
    }
    // Names that differ only in case are one file on Windows and macOS.
    const other = sourceOf.get(path.toLowerCase());
    if (other) {
      throw new Failure(
        `${other} and ${sources[0].path} would both be written to ${path}. Rename one.`,
      );
    }
    sourceOf.set(path.toLowerCase(), sources[0].path);
  }
}

/** Decides which input goes to which output, and refuses a plan that would lose a file. */
export function planTargets(
  files: readonly InputFile[],
  output?: string,
  idPrefix?: string,
): Target[] {
  const sources = withIds(files, idPrefix);
  if (output === undefined || output === "-")
    return sources.map((source) => ({ sources: [source] }));
  const fromFolder = files.some((file) => file.relative !== undefined);
  const isFolder =
    statsOf(output)?.isDirectory() ??
    (/[/\\]$/.test(output) || (fromFolder && !CONLLU_NAME.test(output)));
  const targets = isFolder
    ? files.map((file, index) => ({
        path: join(output, `${file.path === STANDARD_INPUT ? "stdin" : stem(file)}.conllu`),
        sources: [sources[index]],
      }))
    : [{ path: output, sources }];
  refuseOverwriting(targets);
  return targets;
}
