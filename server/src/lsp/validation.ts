import { existsSync, watch, type FSWatcher } from "node:fs";
import { settingsFor, type Settings } from "../lint/settings";
import type { Language } from "../protocol";
import { releaseName } from "../ud/file-name";
import { Registry, SHIPPED_REGISTRY } from "../ud/registry";
import { readUdData } from "./ud-data";

/** A `git pull` rewrites several files, one after the other. */
const SETTLE_MS = 300;

/** The user's settings. An empty text means "not set". */
export interface ValidationSettings {
  readonly language?: string;
  readonly level?: number;
  readonly ignore?: readonly string[];
  readonly nonProjective?: boolean;
  readonly data?: string;
}

/** Turns the user's settings into the rules' settings, and follows the data folder that they name. */
export class Validation {
  private registry = SHIPPED_REGISTRY;
  private chosen: ValidationSettings = {};
  private readonly byLanguage = new Map<string | undefined, Settings>();
  private watcher?: FSWatcher;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly onChange: () => void,
    private readonly complain: (message: string) => void,
  ) {}

  async configure(chosen: ValidationSettings): Promise<void> {
    const moved = (chosen.data ?? "") !== (this.chosen.data ?? "");
    this.chosen = chosen;
    if (moved) await this.loadData();
    else this.changed();
  }

  settingsFor(language: string | undefined): Settings {
    let settings = this.byLanguage.get(language);
    if (!settings) {
      const { level, ignore = [], nonProjective = true } = this.chosen;
      const off = new Set(nonProjective ? ignore : [...ignore, "non-projective"]);
      const reports = (code: string): boolean => !off.has(code);
      settings = settingsFor(language, { registry: this.registry, level, reports });
      this.byLanguage.set(language, settings);
    }
    return settings;
  }

  /** Every rule of a language, whatever the user has turned off. */
  strictestFor(language: string): Settings {
    return settingsFor(language, { registry: this.registry });
  }

  /** The one chosen for the document, or else its name's, or else the setting's. */
  languageOf(uri: string, chosen?: string): string | undefined {
    const codes = [chosen, releaseName(uri)?.language, this.chosen.language];
    return codes.find((code) => code && this.registry.knows(code));
  }

  languages(): Language[] {
    const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
    const nameOf = (code: string): string | undefined =>
      /^[a-z]{2,3}$/.test(code) ? names.of(code) : undefined;
    return this.registry.codes.map((code) => ({ code, name: nameOf(code) }));
  }

  private changed(): void {
    this.byLanguage.clear();
    this.onChange();
  }

  private async loadData(): Promise<void> {
    const { data } = this.chosen;
    let registry = SHIPPED_REGISTRY;
    try {
      this.follow(data);
      if (data) registry = new Registry(await readUdData(data));
    } catch (error) {
      this.complain(
        `The built-in UD tables are used instead of albero.validation.data. ${(error as Error).message}`,
      );
    }
    if (data !== this.chosen.data) return;
    this.registry = registry;
    this.changed();
  }

  private follow(folder: string | undefined): void {
    this.watcher?.close();
    if (!folder || !existsSync(folder)) return;
    this.watcher = watch(folder, { persistent: false }, () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.loadData(), SETTLE_MS).unref();
    }).on("error", ({ message }) => this.complain(`${folder}: ${message}`));
  }
}
