import { Option } from "commander";

/** `--format`, which is `text` unless one of the others is chosen. */
export function formatOption(...others: string[]): Option {
  return new Option("--format <format>", "how to print the results")
    .choices(["text", ...others])
    .default("text");
}
