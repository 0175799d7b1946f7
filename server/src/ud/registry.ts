import { readLanguage, type Language } from "./language";
import shipped from "./registered.json";
import type { LanguageTable, Tables } from "./tables";

/** The code that stands for no language in particular: only what is universal. */
export const UNIVERSAL = "ud";

const NOTHING: LanguageTable = {
  features: {},
  relations: "",
  markers: {},
  auxiliaries: [],
  copulas: [],
  spaced: [],
};

/** A language that UD does not know has registered nothing, so it permits nothing. */
export function unregisteredLanguage(code: string): Language {
  return readLanguage(code, NOTHING);
}

/** UD's universal labels and its languages, each unpacked when first asked for. */
export class Registry {
  readonly tags: ReadonlySet<string>;
  readonly relations: ReadonlySet<string>;
  private readonly unpacked = new Map<string, Language>();

  constructor(private readonly tables: Tables) {
    this.tags = new Set(tables.tags.split(" "));
    this.relations = new Set(tables.relations.split(" "));
  }

  get codes(): string[] {
    return Object.keys(this.tables.languages);
  }

  knows(code: string): boolean {
    return code === UNIVERSAL || Object.hasOwn(this.tables.languages, code);
  }

  /** The language with this code, unless UD knows none. */
  language(code: string): Language | undefined {
    if (!this.unpacked.has(code) && this.knows(code)) {
      const table = this.tables.languages[code] ?? { ...NOTHING, relations: this.tables.relations };
      this.unpacked.set(code, readLanguage(code, table));
    }
    return this.unpacked.get(code);
  }
}

export const SHIPPED_REGISTRY = new Registry(shipped);
