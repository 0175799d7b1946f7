export const UD_SITE = "https://universaldependencies.org";

/** What a label means, in Markdown. */
export interface Entry {
  readonly name: string;
  readonly meaning: string;
  readonly link: string;
}

/** Makes a look-up of texts written as "name: meaning". */
export function table(
  texts: Readonly<Record<string, string>>,
): (key: string, link: string) => Entry | undefined {
  return (key, link) => {
    if (!Object.hasOwn(texts, key)) return undefined;
    const [name, ...meaning] = texts[key].split(": ");
    return { name, meaning: meaning.join(": "), link };
  };
}
