/** From the arguments of `check` and `fix` to treebanks, settings and rules. */
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DORMANT_CODES, RULES } from "../../lint/rules";
import {
  HIGHEST_LEVEL,
  settingsFor,
  UNIVERSAL_LEVEL,
  type Options,
  type Settings,
} from "../../lint/settings";
import { nearest, quoted } from "../../lint/wording";
import { releaseName } from "../../ud/file-name";
import { Registry, SHIPPED_REGISTRY, unregisteredLanguage } from "../../ud/registry";
import type { RuleOptions } from "../check";
import { Failure } from "../failure";
import { inputFiles, STANDARD_INPUT } from "../input";
import { TREEBANK_EXTENSIONS } from "../treebank";

const CODES = [...RULES.map(({ code }) => code), ...DORMANT_CODES, "parser-disagrees"];

export interface TreebankFile {
  readonly path: string;
  readonly settings: Settings;
  /** It got a lower level than was asked for, for want of a language. */
  readonly lacksLanguage: boolean;
}

/** An option that takes a list also swallows the paths after it, so those are given back. */
export function rulesAndPaths(values: readonly string[] = []): {
  rules: string[];
  paths: string[];
} {
  const isPath = (value: string): boolean =>
    !CODES.includes(value) &&
    (value === STANDARD_INPUT || /[./\\]/.test(value) || existsSync(value));
  const rules = values.filter((value) => !isPath(value)).flatMap((value) => value.split(","));
  const unknown = rules.find((code) => !CODES.includes(code));
  if (unknown !== undefined || (values.length > 0 && rules.length === 0)) {
    const written = unknown ?? values[0];
    const [meant] = nearest(written, CODES);
    const advice = meant ? `Did you mean ${meant}?` : "docs/rules.md lists the rules.";
    throw new Failure(`${quoted(written)} is no rule. ${advice}`);
  }
  return { rules, paths: values.filter(isPath) };
}

async function registryOf({ udData }: RuleOptions): Promise<Registry> {
  if (udData === undefined) return SHIPPED_REGISTRY;
  const { readUdData } = await import("../../lsp/ud-data");
  return new Registry(await readUdData(udData));
}

/**
 * The files, grouped into treebanks. Files named one by one are one treebank, as they are to the
 * official validator, and so are those of one folder, unless their UD names tell them apart.
 */
function groups(paths: readonly string[]): string[][] {
  const files = new Map(
    inputFiles(paths, TREEBANK_EXTENSIONS).map((file) => [resolve(file.path), file]),
  );
  const keyOf = (path: string): string | undefined => {
    const name = releaseName(path);
    return name && resolve(dirname(path), name.treebank);
  };
  const named = [...files.values()].filter(({ relative }) => relative === undefined);
  const namedKey = named.map(({ path }) => keyOf(path)).find(Boolean) ?? "";
  const byKey = new Map<string, string[]>();
  for (const { path, relative } of files.values()) {
    const key = keyOf(path) ?? (relative === undefined ? namedKey : resolve(dirname(path)));
    if (!byKey.get(key)?.push(path)) byKey.set(key, [path]);
  }
  return [...byKey.values()];
}

/** The failure for a `--lang` that UD does not know, if one was given. */
export function languageRefusal(treebanks: readonly TreebankFile[][]): Failure | undefined {
  const { registry, language } = treebanks[0][0].settings;
  if (registry.knows(language.code)) return undefined;
  return new Failure(
    `UD knows no language ${quoted(language.code)}. Give its UD code, such as "it", or newer tables with --ud-data, or --level ${UNIVERSAL_LEVEL}.`,
  );
}

export async function selectTreebanks(
  paths: readonly string[],
  options: RuleOptions,
  choices: Pick<Options, "coref" | "reports"> = {},
): Promise<TreebankFile[][]> {
  const registry = await registryOf(options);
  const level = Number(options.level ?? HIGHEST_LEVEL);
  const { lang } = options;
  const settingsIn = (code: string | undefined): Settings => {
    const settings = settingsFor(code, { ...choices, registry, level });
    const unknown = lang !== undefined && settings.level < level;
    return unknown ? { ...settings, level, language: unregisteredLanguage(lang) } : settings;
  };
  const byLanguage = new Map<string | undefined, Settings>();
  return groups(paths).map((group) =>
    group.map((path) => {
      const language = lang ?? releaseName(path)?.language;
      const settings = byLanguage.get(language) ?? settingsIn(language);
      byLanguage.set(language, settings);
      return { path, settings, lacksLanguage: settings.level < level };
    }),
  );
}
