/** What a file name such as `it_isdt-ud-dev.conllu` says. */
export interface ReleaseName {
  /** `it_isdt`, which the files of one treebank share. */
  readonly treebank: string;
  readonly language: string;
}

/** Takes a path or a URI. */
export function releaseName(path: string): ReleaseName | undefined {
  const match = /(?:^|[/\\])(([a-z]{2,3})(?:_\w+)?)-ud[-.][^/\\]*$/.exec(path);
  return match ? { treebank: match[1], language: match[2] } : undefined;
}
