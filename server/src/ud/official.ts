import * as z from "zod/mini";
import type { LanguageTable, Tables } from "./tables";

const names = z.array(z.string());
const byName = <T extends z.ZodMiniType>(entry: T): z.ZodMiniRecord<z.ZodMiniString, T> =>
  z.record(z.string(), entry);

const feature = z.object({
  permitted: z.number(),
  uvalues: names,
  lvalues: names,
  unused_uvalues: names,
  unused_lvalues: names,
  byupos: byName(byName(z.coerce.number())),
});
const auxiliary = z.object({ functions: z.array(z.object({ function: z.string() })) });

/** The files of the official validator's `data` folder, and as much of each as we read. */
const folder = z.object({
  "upos.json": z.object({ upos: names }),
  "udeprels.json": z.object({ udeprels: names }),
  "feats.json": z.object({ features: byName(byName(feature)) }),
  "deprels.json": z.object({ deprels: byName(byName(z.object({ permitted: z.number() }))) }),
  "edeprels.json": z.object({ edeprels: byName(byName(z.object({ extends: names }))) }),
  "data.json": z.object({ auxiliaries: byName(byName(auxiliary)) }),
  "tospace.json": z.object({ expressions: byName(byName(z.unknown())) }),
});

export const OFFICIAL_FILES = Object.keys(folder.shape);

function keysWhere<T>(record: Record<string, T> = {}, test: (entry: T) => boolean): string[] {
  return Object.keys(record).filter((key) => test(record[key]));
}

function featureTable(entry: z.infer<typeof feature>): string | null {
  if (entry.permitted === 0) return null;
  const { uvalues, lvalues, unused_uvalues, unused_lvalues, byupos } = entry;
  const tagsByValues = new Map<string, string[]>();
  for (const [tag, counts] of Object.entries(byupos)) {
    const values = keysWhere(counts, (count) => count !== 0).join();
    tagsByValues.set(values, [...(tagsByValues.get(values) ?? []), tag]);
  }
  return [
    [...uvalues, ...lvalues, ...unused_uvalues, ...unused_lvalues].join(),
    ...[...tagsByValues].map(([values, tags]) => `${tags.join()}=${values}`),
  ].join(" ");
}

function languageTable(files: z.infer<typeof folder>, code: string): LanguageTable {
  const features = Object.entries(files["feats.json"].features[code] ?? {});
  const markers = files["edeprels.json"].edeprels[code] ?? {};
  const extended = new Set(Object.values(markers).flatMap((marker) => marker.extends));
  const markersOf = (relation: string): string =>
    keysWhere(markers, (marker) => marker.extends.includes(relation)).join(" ");
  const lemmasThat = (serve: (use: string) => boolean): string[] =>
    keysWhere(files["data.json"].auxiliaries[code], ({ functions }) =>
      functions.some((use) => serve(use.function)),
    );
  const relations = files["deprels.json"].deprels[code];
  return {
    features: Object.fromEntries(features.map(([name, entry]) => [name, featureTable(entry)])),
    relations: keysWhere(relations, ({ permitted }) => permitted > 0).join(" "),
    markers: Object.fromEntries([...extended].map((relation) => [relation, markersOf(relation)])),
    // A pronoun that serves only as a copula is tagged PRON, so it is no auxiliary.
    auxiliaries: lemmasThat((use) => use !== "cop.PRON"),
    copulas: lemmasThat((use) => use.startsWith("cop.")),
    spaced: Object.keys(files["tospace.json"].expressions[code] ?? {}),
  };
}

/** Our tables from the parsed `OFFICIAL_FILES`, by name. Throws if one has another shape. */
export function tablesFromOfficial(contents: Record<string, unknown>): Tables {
  const { data: files, error } = folder.safeParse(contents);
  if (!files) {
    const [file, ...path] = error.issues[0].path.map(String);
    throw new Error(`${file} has an unexpected value at "${path.join(".")}"`);
  }
  const codes = Object.keys({
    ...files["feats.json"].features,
    ...files["deprels.json"].deprels,
    ...files["edeprels.json"].edeprels,
    ...files["data.json"].auxiliaries,
    ...files["tospace.json"].expressions,
  });
  return {
    tags: files["upos.json"].upos.join(" "),
    relations: files["udeprels.json"].udeprels.join(" "),
    languages: Object.fromEntries(codes.sort().map((code) => [code, languageTable(files, code)])),
  };
}
