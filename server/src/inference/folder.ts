import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { MODEL_FORMAT, modelDescription, type ModelDescription } from "../parse/model";
import { segmenterFile, segmenterModel, type SegmenterModel } from "../parse/segment/model";

export const PACKAGE_FOLDER = dirname(createRequire(__filename).resolve("albero/package.json"));

export const SHIPPED = ["accurate", "fast"];

/** The folder of a shipped model, given its name; any other name is a folder already. */
export function modelFolder(model: string): string {
  return SHIPPED.includes(model) ? join(PACKAGE_FOLDER, "models", model) : resolve(model);
}

/** The message for a file of a model that cannot be used. */
export function damaged(file: string, cause: unknown): Error {
  const reason =
    cause instanceof z.ZodError
      ? `"${cause.issues[0].path.join(".")}": ${cause.issues[0].message}`
      : (cause as Error).message;
  return new Error(
    `${file} cannot be loaded (${reason}). Restore the model's folder, or reinstall Albero.`,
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

export function readDescription(folder: string): ModelDescription {
  if (!existsSync(join(folder, "model.json"))) {
    throw new Error(
      `${folder} is not a model: it has no model.json. Choose ${SHIPPED.join(", ")} or a model's folder.`,
    );
  }
  const { format } = readModelFile(folder, "model.json", z.object({ format: z.int() }));
  if (format > MODEL_FORMAT) {
    throw new Error(
      `${folder} is a model of format ${format}, and this Albero reads formats up to ${MODEL_FORMAT}. Update Albero.`,
    );
  }
  return readModelFile(folder, "model.json", modelDescription);
}

export function readSegmenter(folder: string): SegmenterModel {
  return segmenterModel(readModelFile(folder, "segmenter.json", segmenterFile));
}
