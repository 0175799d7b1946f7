import { homedir } from "node:os";
import * as z from "zod";
import { DEFAULT_LENGTH, DEFAULT_TEMPERATURE, LARGEST_SEED } from "../generate/sample";

/** An empty text is how an editor's settings page says "not set". */
const optionalText = z
  .string()
  .nullish()
  .transform((text) => text?.trim() || undefined);

/** No shell stands between a setting and us to expand a leading tilde. */
const optionalPath = optionalText.transform((path) => path?.replace(/^~(?=[/\\]|$)/, homedir));

const optionalCount = z
  .int()
  .nullish()
  .transform((count) => count ?? undefined);

const schema = z.object({
  language: optionalText,
  validation: z
    .object({
      level: z.int().min(1).max(5).default(5),
      ignore: z.array(z.string()).default([]),
      nonProjective: z.boolean().default(true),
      data: optionalPath,
    })
    .prefault({}),
  hints: z
    .object({ heads: z.boolean().default(true), alignColumns: z.boolean().default(true) })
    .prefault({}),
  parser: z
    .object({
      model: optionalPath.transform((model) => model ?? "accurate"),
      device: z.enum(["auto", "cpu", "gpu"]).default("auto"),
    })
    .prefault({}),
  generator: z
    .object({
      model: optionalPath.transform((model) => model ?? "generator"),
      length: z.int().min(1).default(DEFAULT_LENGTH),
      temperature: z.number().min(0).default(DEFAULT_TEMPERATURE),
      topK: optionalCount.pipe(z.int().min(1).optional()),
      topP: z.number().positive().max(1).default(1),
      seed: optionalCount.pipe(z.int().min(0).max(LARGEST_SEED).optional()),
    })
    .prefault({}),
});

export type Settings = z.infer<typeof schema>;

export const DEFAULT_SETTINGS: Settings = schema.parse({});

/** Reads the `albero` section of what an editor sent. A wrong value gives way to its default. */
export function readSettings(sent: unknown, complain: (message: string) => void): Settings {
  const section: unknown = structuredClone((sent as { albero?: unknown } | null)?.albero ?? {});
  for (;;) {
    const { data, error } = schema.safeParse(section);
    if (data) return data;
    const { path, message } = error.issues[0];
    const keys = path.filter((key) => typeof key === "string");
    complain(`The setting ${["albero", ...keys].join(".")} is ignored. ${message}.`);
    const name = keys.pop();
    if (name === undefined) return DEFAULT_SETTINGS;
    const owner = keys.reduce((inner, key) => (inner as Record<string, unknown>)[key], section);
    delete (owner as Record<string, unknown>)[name];
  }
}
