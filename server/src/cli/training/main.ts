import { Command } from "commander";
import { calibrate } from "./calibrate";
import { writeCorpus } from "./corpus";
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

program
  .command("corpus")
  .description("cut raw text into the sentences that a teacher labels for its student")
  .argument("<run>", "the folder of the student's run")
  .requiredOption("--teacher <folder>", "the teacher's run, or its model folder")
  .requiredOption("--text <files...>", "raw text, a paragraph a line")
  .requiredOption("--dev <file>", "the treebank on which the model is chosen")
  .option("--treebanks <files...>", "treebanks whose words join the text, without their labels", [])
  .option("--seed <number>", "a positive integer", Number, 1)
  .action(writeCorpus);

program
  .command("calibrate")
  .description("fit the temperatures that turn a model's scores into honest probabilities")
  .argument("<model>", "the model's folder, whose model.json is rewritten")
  .requiredOption("--dev <file>", "a treebank that the model was not trained on")
  .action(calibrate);

void program.parseAsync();
