/** A treebank's columns and comments, as against Italian that happens to be in one. */
export function isAnnotation(selected: string): boolean {
  return selected === "" || /\t|^#/m.test(selected);
}

/**
 * Keeps only the values of the `# text` comments. The rest of their lines becomes spaces, and other
 * lines become empty, so every word stays at its line and column.
 */
export function sentenceTexts(conllu: string): string {
  return conllu.replace(/^.+$/gm, (line) => {
    const key = /^#\s*text\s*=/.exec(line)?.[0];
    return key ? " ".repeat(key.length) + line.slice(key.length) : "";
  });
}
