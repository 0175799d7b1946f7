import { Command } from "commander";
import { writeExamples } from "./examples";
import { writeWordModels } from "./words";

const program = new Command("npm run dataset --").description(
  "Prepares what a model is trained on. See docs/training.md.",
);

program
  .command("examples")
  .description("encode treebanks as training examples")
  .argument("<run>", "the folder of this training run")
  .requiredOption("--train <file>", "the treebank whose labels the model learns")
  .requiredOption("--dev <file>", "the treebank on which the model is chosen")
  .requiredOption("--tokenizer <file>", "the encoder's tokenizer.json")
  .option("--extra <files...>", "treebanks with other conventions", [])
  .option("--text <files...>", "raw text that decides which pieces are kept", [])
  .option("--vocabulary <size>", "how many pieces to keep", Number, 26_000)
  .option("--lang <code>", "the language of the treebanks", "it")
  .action(writeExamples);

program
  .command("words")
  .description("train the segmenter, and list the known lemmas")
  .argument("<run>", "the folder of this training run")
  .requiredOption("--train <file>", "the treebank whose tokens and lemmas it learns")
  .requiredOption("--lexicon <file>", "Morph-it!: form, lemma and tag, separated by tabs")
  .option("--seed <number>", "a positive integer", Number, 1)
  .action(writeWordModels);

program.parse();
