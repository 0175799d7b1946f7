import type { Language } from "../ud/language";
import { SHIPPED_REGISTRY, UNIVERSAL, type Registry } from "../ud/registry";

export const HIGHEST_LEVEL = 5;
/** The levels above this one need a language. */
export const UNIVERSAL_LEVEL = 3;

export interface Settings {
  readonly registry: Registry;
  /** The universal one, where no known language is given or the level needs none. */
  readonly language: Language;
  readonly level: number;
  readonly coref: boolean;
  readonly reports: (code: string) => boolean;
}

export type Options = Partial<Omit<Settings, "language">>;

/** Keep the result for the whole file: what the rules have already passed is cached on it. */
export function settingsFor(languageCode: string | undefined, options: Options = {}): Settings {
  const { registry = SHIPPED_REGISTRY, coref = false, reports = () => true } = options;
  const wanted = options.level ?? HIGHEST_LEVEL;
  const language = wanted > UNIVERSAL_LEVEL ? registry.language(languageCode ?? "") : undefined;
  return {
    registry,
    language: language ?? registry.language(UNIVERSAL)!,
    level: language ? wanted : Math.min(wanted, UNIVERSAL_LEVEL),
    coref,
    reports,
  };
}
