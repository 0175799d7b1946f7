import { Command, Option } from "commander";
import { DECODERS } from "../../decode/decoders";
import { reportFailure } from "../failure";
import { wholeNumber } from "../number-options";
import { calibrate } from "./calibrate";
import { writeCorpus } from "./corpus";
import { compareDecoders } from "./decoders";
import { writeExamples } from "./examples";
import { runExperiment } from "./experiment";
import { runGenerator } from "./generator";
import { writeWordModels } from "./words";

const count = wholeNumber(1);

const program = new Command("npm run dataset --").description(
  "Prepares what a model is trained on, and measures it. See docs/training.md and docs/theses.md.",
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
  .option("--vocabulary <size>", "how many pieces to keep", count, 26_000)
  .option("--lang <code>", "the language of the treebanks", "it")
  .action(writeExamples);

program
  .command("words")
  .description("train the segmenter, and list the known lemmas")
  .argument("<run>", "the folder of this training run")
  .requiredOption("--train <file>", "the treebank whose tokens and lemmas it learns")
  .option("--lexicon <file>", "Morph-it!: form, lemma and tag, separated by tabs")
  .option("--seed <number>", "a positive integer", count, 1)
  .action(writeWordModels);

program
  .command("corpus")
  .description("cut raw text into the sentences that a teacher labels for its student")
  .argument("<run>", "the folder of the student's run")
  .requiredOption("--teacher <folder>", "the teacher's run, or its model folder")
  .requiredOption("--text <files...>", "raw text, a paragraph a line")
  .requiredOption("--dev <file>", "the treebank on which the model is chosen")
  .option("--treebanks <files...>", "treebanks whose words join the text, without their labels", [])
  .option("--seed <number>", "a positive integer", count, 1)
  .action(writeCorpus);

program
  .command("calibrate")
  .description("fit the temperatures that turn a model's scores into honest probabilities")
  .argument("<model>", "the model's folder, whose model.json is rewritten")
  .requiredOption("--dev <file>", "a treebank that the model was not trained on")
  .action(calibrate);

program
  .command("experiment")
  .description("train, export and score a preset; the same command resumes")
  .argument("<preset>", "one of those in models/training/presets.py")
  .argument("<run>", "a folder that all presets share for one treebank and one encoder")
  .requiredOption("--train <file>", "the treebank that the model learns")
  .requiredOption("--dev <file>", "the treebank that stops training and chooses its best epoch")
  .option("--test <file>", "a treebank that is only scored")
  .option(
    "--encoder <name>",
    "a name on the Hugging Face hub, or a folder",
    "FacebookAI/xlm-roberta-base",
  )
  .option("--seeds <count>", "how many models to train", count, 1)
  .option("--epochs <count>", "at most, if not the preset's", count)
  .addOption(
    new Option("--decoder <name>", "how scores become a tree")
      .choices(Object.keys(DECODERS))
      .default("greedy"),
  )
  .option("--lang <code>", "the treebank's language, if its name does not tell")
  .action(runExperiment);

program
  .command("decoders")
  .description("compare the decoders' accuracy, broken trees and time")
  .argument("<model>", "accurate, fast, or a model's folder")
  .requiredOption("--dev <file>", "the treebank to parse from its own words")
  .action(compareDecoders);

program
  .command("generator")
  .description("train, export and measure a text generator; the same command resumes")
  .argument("<preset>", "generator, thesis or tiny")
  .argument("<run>", "the folder of this training run")
  .requiredOption("--text <files...>", "the text to learn, a paragraph a line")
  .requiredOption("--unseen <file>", "a text that is only scored")
  .requiredOption("--lexicon <file>", "Morph-it!, which says which of a sample's words exist")
  .action(runGenerator);

program.parseAsync().catch(reportFailure);
