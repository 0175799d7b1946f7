import { continueText, scoreText, type GenerateOptions } from "../../inference/generator";
import { UTF_8, type EncodingOption } from "../encoding-option";
import { Failure } from "../failure";
import { displayName, held, readChunks } from "../input";
import { print, table } from "../print";
import { showProgress } from "../progress";

export interface GenerateCommandOptions extends GenerateOptions, EncodingOption {
  readonly prompt?: string;
  readonly perplexity?: string;
}

/** More than any novel has, and a quarter of an hour's work. */
const MOST_SCORED = 5_000_000;

/** The rows of a table that says how well a model foresees a file. */
export async function perplexityRows(
  path: string,
  model: string,
  encoding = UTF_8,
): Promise<(string | number)[][]> {
  const text = (await held(path, readChunks(path, encoding), MOST_SCORED)).join("");
  const progress = showProgress(text.length, "characters");
  const { bits, characters, unknown } = await scoreText(text, model, (read) =>
    progress.advance(read, read),
  ).finally(() => progress.stop());
  if (characters === 0) {
    throw new Failure(`${displayName(path)} has no text to score. Name a file that does.`);
  }
  return [
    ["Characters", characters],
    ["Outside the alphabet", unknown],
    ["Bits per character", (bits / characters).toFixed(3)],
    ["Perplexity", (2 ** (bits / characters)).toFixed(3)],
  ];
}

export async function runGenerate(options: GenerateCommandOptions): Promise<void> {
  const { prompt = "", perplexity, model, encoding } = options;
  if (perplexity !== undefined)
    return print(table(await perplexityRows(perplexity, model, encoding), "lr"));
  // The prompt waits for the first characters, so that a model that fails prints nothing.
  let opening = prompt;
  for await (const text of continueText(prompt, options)) {
    await print(opening + text);
    opening = "";
  }
  await print("\n");
}
