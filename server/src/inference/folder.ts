import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { MODEL_FORMAT, modelDescription, type ModelDescription } from "../parse/model";
import { segmenterFile, segmenterModel, type SegmenterModel } from "../parse/segment/model";

export const PACKAGE_FOLDER = dirname(createRequire(__filename).resolve("albero/package.json"));

export const SHIPPED = ["accurate", "fast"];

/** The folder of a shipped model, given its name; any other name is a folder already. */
export function modelFolder(model: string, shipped = SHIPPED): string {
  return shipped.includes(model) ? join(PACKAGE_FOLDER, "models", model) : resolve(model);
}

function reasonOf(cause: unknown): string {
  if (!(cause instanceof z.ZodError)) return (cause as Error).message;
  const [{ path, message }] = cause.issues;
  return path.length > 0 ? `"${path.join(".")}": ${message}` : message;
}

/** The message for a file of a model that cannot be used. */
export function damaged(file: string, cause: unknown): Error {
  return new Error(
    `${file} cannot be loaded (${reasonOf(cause)}). Restore the model's folder, or reinstall Albero.`,
  );
}

export function readModelFile<T>(folder: string, name: string, schema: z.ZodType<T>): T {
  const file = join(folder, name);
  try {
    return schema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    throw damaged(file, error);
  }
}

/** A kind of folder, and the file that describes one. */
interface FolderKind<T> {
  readonly noun: string;
  readonly file: string;
  /** The newest that can be read. */
  readonly format: number;
  readonly schema: z.ZodType<T>;
  readonly shipped: readonly string[];
}

/** The universal VSIX has no runtime, and a tarball has that of the platform that packed it. */
function requireRuntime(): void {
  const { platform, arch } = process;
  if (existsSync(join(PACKAGE_FOLDER, "dist/bin/napi-v6", platform, arch))) return;
  throw new Error(
    `This copy of Albero cannot run models: it has no ONNX Runtime for ${platform}-${arch}. ` +
      "They need Windows, Linux with glibc, or a Mac with Apple silicon, and the package for that platform.",
  );
}

export function describeFolder<T>(folder: string, kind: FolderKind<T>): T {
  const { noun, file, schema, shipped } = kind;
  requireRuntime();
  if (!existsSync(join(folder, file))) {
    throw new Error(
      `${folder} is not a ${noun}: it has no ${file}. Choose ${shipped.join(", ")} or a ${noun}'s folder.`,
    );
  }
  const { format } = readModelFile(folder, file, z.object({ format: z.int() }));
  if (format > kind.format) {
    throw new Error(
      `${folder} is a ${noun} of format ${format}, and this Albero reads formats up to ${kind.format}. Update Albero.`,
    );
  }
  return readModelFile(folder, file, schema);
}

export function readDescription(folder: string): ModelDescription {
  return describeFolder(folder, {
    noun: "model",
    file: "model.json",
    format: MODEL_FORMAT,
    schema: modelDescription,
    shipped: SHIPPED,
  });
}

export function readSegmenter(folder: string): SegmenterModel {
  return segmenterModel(readModelFile(folder, "segmenter.json", segmenterFile));
}
