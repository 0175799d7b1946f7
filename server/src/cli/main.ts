#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { udtools } from "../ud/release.json";
import { addCheckCommand } from "./check";
import { addConvertCommand } from "./convert";
import { addEvalCommand } from "./eval";
import { reportFailure } from "./failure";
import { addFixCommand } from "./fix";
import { addGenerateCommand } from "./generate";
import { addLspCommand } from "./lsp";
import { addOracleCommand } from "./oracle";
import { addParseCommand } from "./parse";
import { addRenderCommand } from "./render";
import { addReviewCommand } from "./review";
import { addSearchCommand } from "./search";
import { addStatsCommand } from "./stats";

const program = new Command("albero")
  .description("Italian dependency parsing and Universal Dependencies treebanks.")
  .version(`${version} (rules and tables of udtools ${udtools})`)
  .addHelpText("after", '\nExample:\n  echo "Il gatto dorme." | albero parse | albero render')
  .configureOutput({ outputError: (text) => reportFailure(text.replace(/^error: /, "").trim()) })
  .exitOverride();

addCheckCommand(program);
addFixCommand(program);
addParseCommand(program);
addEvalCommand(program);
addRenderCommand(program);
addReviewCommand(program);
addSearchCommand(program);
addStatsCommand(program);
addConvertCommand(program);
addOracleCommand(program);
addGenerateCommand(program);
addLspCommand(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE")
    reportFailure(`standard output cannot be written (${error.message}).`);
  process.exit();
});
// Messages that nobody reads are no reason to drop the job, or to change its status.
process.stderr.on("error", () => undefined);

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) reportFailure(error);
  else if (error.exitCode !== 0) process.exitCode = 2;
});
