/** A reason why a command cannot do its job. Its message names the file, the cause and the way out. */
export class Failure extends Error {}

/** Control characters in users' text would drive the terminal, so they are shown by their code. */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function reportFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`albero: ${printable(message.replace(/\s*\n\s*/g, " "))}\n`);
  process.exitCode = 2;
}
