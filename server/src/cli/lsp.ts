import { Option, type Command } from "commander";

export function addLspCommand(program: Command): void {
  program
    .command("lsp")
    .description("Run the language server, for any editor.")
    .option("--stdio", "talk over standard input and output, which is also the default")
    // Many clients add this. The server's library reads it from the arguments itself.
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .addHelpText("after", "\nExample:\n  albero lsp --stdio")
    .action(async () => {
      await import("../lsp/main");
    });
}
