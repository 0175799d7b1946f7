"""Prints how long spaCy takes over the paragraphs on standard input, at its best batch size.

The pipeline is `it_core_news_sm` without its entity recogniser, if that is installed. Otherwise
it is spaCy's `efficiency` configuration, trained here once on the treebank in the given folder. Its
training is short, which makes no difference to its speed. Each core gets a process of its own
and an equal part of the text, and no output is written.
"""

import json
import os
import subprocess
import sys
import time
from multiprocessing import get_context
from pathlib import Path

PUBLISHED = "it_core_news_sm"
TRAINED = Path(".tools/spacy")
COMPONENTS = "tagger,morphologizer,parser,trainable_lemmatizer"
EPOCHS = 3
BATCH_SIZES = (16, 64, 256)
SAMPLE_PARAGRAPHS = 256


def train(treebank):
    def run(*arguments):
        command = [sys.executable, "-m", "spacy", *map(str, arguments)]
        subprocess.run(command, check=True, stdout=sys.stderr)

    TRAINED.mkdir(parents=True, exist_ok=True)
    config = TRAINED / "config.cfg"
    run("init", "config", config, "-F", "-l", "it", "-p", COMPONENTS, "-o", "efficiency")
    settings = ["--training.max_epochs", EPOCHS, "--training.eval_frequency", 1000]
    for part in ("train", "dev"):
        (file,) = treebank.glob(f"*-{part}.conllu")
        run("convert", file, TRAINED, "--n-sents", 10, "--merge-subtokens")
        settings += [f"--paths.{part}", TRAINED / f"{file.stem}.spacy"]
    run("train", config, "--output", TRAINED, *settings)
    (TRAINED / "model-last").rename(TRAINED / "model")


def seconds(paragraphs, batch_size):
    started = time.perf_counter()
    for _ in nlp.pipe(paragraphs, batch_size=batch_size):
        pass
    return time.perf_counter() - started


os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
started = time.perf_counter()
import spacy  # noqa: E402 (its import is part of the start-up)

importing = time.perf_counter() - started
is_published = spacy.util.is_package(PUBLISHED)
if not is_published and not (TRAINED / "model").exists():
    train(Path(sys.argv[1]))
started = time.perf_counter()
nlp = spacy.load(PUBLISHED if is_published else TRAINED / "model", exclude=["ner"])
start_up = importing + time.perf_counter() - started

paragraphs = sys.stdin.read().split("\n\n")
sample = paragraphs[:SAMPLE_PARAGRAPHS]
seconds(sample, BATCH_SIZES[0])  # fills its caches, which would count against the first size
best = min(BATCH_SIZES, key=lambda size: seconds(sample, size))
cores = len(os.sched_getaffinity(0))
with get_context("fork").Pool(cores) as pool:
    times = pool.starmap(seconds, [(paragraphs[part::cores], best) for part in range(cores)])
name = PUBLISHED if is_published else "the efficiency configuration, trained on ISDT"
pipeline = f"{name} (spaCy {spacy.__version__}, batches of {best})"
print(json.dumps({"pipeline": pipeline, "seconds": sum(times) / cores, "startUp": start_up}))
