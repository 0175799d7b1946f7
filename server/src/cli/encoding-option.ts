import { InvalidArgumentError, type Command } from "commander";
import { Failure } from "./failure";

export const UTF_8 = "utf-8";

export interface EncodingOption {
  readonly encoding: string;
}

function standardName(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError("Give an encoding such as windows-1252, macintosh or utf-16le.");
  }
}

/** Output is UTF-8, so a second run, or a UTF-8 file among the others, would be garbled for good. */
function refuseChanges(command: Command): void {
  const { encoding, write, diff } = command.opts<EncodingOption & Record<string, unknown>>();
  if (encoding === UTF_8 || !(write || diff)) return;
  throw new Failure(
    `--write and --diff take only UTF-8 files. Make one first: albero fix --encoding ${encoding} OLD > NEW`,
  );
}

/** `--encoding`, for every command that reads a file. */
export function addEncodingOption(command: Command): Command {
  return command
    .option("--encoding <name>", "the input's encoding, such as windows-1252", standardName, UTF_8)
    .hook("preAction", refuseChanges);
}
