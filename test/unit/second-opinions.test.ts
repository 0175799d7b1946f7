import { expect, test, vi } from "vitest";
import { Range, type Connection, type Diagnostic } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { diagramOf } from "../../server/src/draw/diagram";
import { withLook } from "../../server/src/draw/look";
import { withDoubts } from "../../server/src/draw/opinions";
import { treebankFigure } from "../../server/src/features/figure";
import type { CorpusParser } from "../../server/src/inference/parser";
import { comparing, deciding, reviewing } from "../../server/src/lsp/changes";
import { codeActions } from "../../server/src/lsp/code-actions";
import { Workspace } from "../../server/src/lsp/workspace";
import type { Opinion } from "../../server/src/parse/parser";
import type { Decision, Edits } from "../../server/src/protocol";
import { conlluFrom, sentenceFrom } from "./annotated";

const EATS = "Ugo/PROPN/2/nsubj mangia/VERB/0/root pane/NOUN/2/obj caldo/ADJ/3/amod";
const READS = "Eva/PROPN/2/nsubj legge/VERB/0/root";
const RAINS = "Piove/VERB/0/root";
const WRONG_HEAD = EATS.replace("3/amod", "2/xcomp");
const WRONG_RELATION = READS.replace("nsubj", "obl");

const file = (...sentences: string[]) => sentences.map((words) => conlluFrom(words)).join("");

/** The parser holds `EATS` and `READS` to be right, and is surer of the shorter. */
function opinionsOn(forms: readonly string[]): Opinion[] {
  const { words } = sentenceFrom(forms.length === 4 ? EATS : READS);
  const probability = 1 - forms.length / 50;
  const only = (value: string) => [{ value, probability }];
  return words.map(({ head, deprel, upos, feats, lemma }) => ({
    heads: [{ head: Number(head), probability, relations: only(deprel) }],
    upos: only(upos),
    feats: only(feats),
    lemma: only(lemma),
  }));
}

/** A server whose editor applies each edit at once. */
async function editing(text: string, uri = "untitled:/a.conllu", language = "it") {
  let hints: Diagnostic[] = [];
  const workspace = new Workspace({
    sendNotification: vi.fn(),
    sendDiagnostics: ({ diagnostics }: { diagnostics: Diagnostic[] }) =>
      (hints = diagnostics.filter(({ code }) => code === "parser-disagrees")),
  } as unknown as Connection);
  const opinions = vi.fn(async (sentences: string[][]) => sentences.map(opinionsOn));
  workspace.parser = {
    status: { state: "idle" },
    description: { language },
    opinions,
  } as unknown as CorpusParser;
  const { treebanks, secondOpinions } = workspace;
  const open = (uri: string, text: string) =>
    treebanks.open({ uri, text, version: 1, languageId: "conllu" });
  await open(uri, text);
  const treebank = treebanks.get(uri)!;
  const write = (uri: string, text: string) =>
    treebanks.change({
      textDocument: { uri, version: treebanks.get(uri)!.version + 1 },
      contentChanges: [{ text }],
    });
  const apply = ({ uri, edits }: Edits) => {
    const document = TextDocument.create(uri, "conllu", 0, treebanks.get(uri)!.text);
    write(uri, TextDocument.applyEdits(document, [...edits]));
  };
  const left = () => secondOpinions.on(uri)!.all();
  async function decide(decision: Decision, version = treebank.version) {
    const [{ block, suggestion }] = left();
    const source = { uri, version, line: block.start };
    const outcome = await deciding(workspace, { ...source, key: suggestion.key, decision });
    if ("refusal" in outcome) return outcome.refusal;
    return void apply(outcome);
  }
  const messages = () => left().map(({ suggestion }) => suggestion.message);
  return { workspace, uri, treebank, opinions, open, write, decide, messages, hints: () => hints };
}

test("a review is asked for, and then marks the likeliest mistake first, with its fix", async () => {
  const { workspace, uri, treebank, opinions, hints } = await editing(
    file(WRONG_HEAD, WRONG_RELATION),
  );
  expect(opinions).not.toHaveBeenCalled();
  await reviewing(workspace, uri);
  expect(hints()).toMatchObject([
    {
      severity: 4,
      range: { start: { line: 5 } },
      message: expect.stringContaining("nsubj to obl (96% sure)"),
    },
    { range: { start: { line: 3 } } },
  ]);
  const actions = await codeActions(workspace, {
    textDocument: { uri },
    range: Range.create(3, 0, 3, 0),
    context: { diagnostics: [], only: ["quickfix"] },
  });
  expect(actions).toMatchObject([
    {
      title: 'Attach to "pane" (3) as amod',
      edit: { documentChanges: [{ textDocument: { version: 1 } }] },
    },
  ]);
  const suggestions = workspace.secondOpinions.on(uri)!;
  const { diagram } = treebankFigure(treebank, treebank.blocks()[0], () => undefined, suggestions);
  expect(diagram.suggested).toEqual([
    { dependent: 3, head: 2, relation: "amod", mark: "suggested" },
  ]);
  expect(diagram.arcs[3].mark).toBe("disputed");
  workspace.secondOpinions.stop(uri);
  expect(hints()).toEqual([]);
});

test("a review follows edits, and asks the parser again only about new words", async () => {
  const { workspace, uri, treebank, opinions, write, decide, messages } = await editing(
    file(WRONG_HEAD, WRONG_RELATION),
  );
  await reviewing(workspace, uri);
  expect(await decide("accept", 0)).toContain("has changed meanwhile");
  await decide("skip");
  await decide("accept");
  expect(treebank.text).toBe(file(EATS, WRONG_RELATION));
  expect(messages()).toEqual([]);

  write(uri, file(EATS.replace("2/obj", "2/obl"), WRONG_RELATION.replace("Eva", "eva")));
  expect(messages()).toHaveLength(1);
  await vi.waitFor(() => expect(messages()).toHaveLength(2), 10_000);
  expect(opinions.mock.calls.map(([sentences]) => sentences.length)).toEqual([2, 1]);

  write(uri, conlluFrom(WRONG_HEAD, "checked = yes"));
  expect(messages()).toEqual([]);
});

test("a model of another language reviews and reparses that language alone", async () => {
  const { workspace, uri, hints } = await editing(
    file(WRONG_HEAD),
    "untitled:/en_a-ud-dev.conllu",
    "en",
  );
  expect(await reviewing(workspace, uri)).toBeNull();
  expect(hints()).toHaveLength(1);
  const actions = await codeActions(workspace, {
    textDocument: { uri },
    range: Range.create(0, 0, 0, 0),
    context: { diagnostics: [], only: ["refactor.rewrite"] },
  });
  expect(actions.some(({ title }) => title.startsWith("Reparse"))).toBe(true);
  workspace.treebanks.setLanguage(uri, "it");
  expect((await reviewing(workspace, uri))?.refusal).toContain('model is for "en"');
});

test("a review refuses another language, and ends when the file turns out to be in one", async () => {
  const english = await editing(file(EATS), "untitled:/en_a-ud-dev.conllu");
  expect((await reviewing(english.workspace, english.uri))?.refusal).toContain('model is for "it"');
  const { workspace, uri } = await editing(file(EATS));
  await reviewing(workspace, uri);
  workspace.treebanks.setLanguage(uri, "en");
  expect(workspace.secondOpinions.on(uri)).toBeUndefined();
});

test("a parser that fails ends the review, with its reason", async () => {
  const { workspace, uri, opinions } = await editing(file(EATS));
  opinions.mockRejectedValue(new Error("No model."));
  expect(await reviewing(workspace, uri)).toEqual({ refusal: "The review has stopped. No model." });
  expect(workspace.secondOpinions.on(uri)).toBeUndefined();
});

const named = (id: string, words: string) => conlluFrom(words, `sent_id = ${id}`);
const OURS = named("a", WRONG_HEAD) + named("b", READS) + named("c", "Nevica/VERB/0/root");
const THEIRS = named("z", RAINS) + named("a", EATS) + named("b", READS.replace("PROPN", "NOUN"));

test.each([
  ["accept", THEIRS],
  ["overrule", OURS],
] as const)("to %s every difference makes the two files the same", async (decision, both) => {
  const { workspace, uri, treebank, open, decide, messages, hints } = await editing(OURS);
  const other = { uri: "untitled:/b.conllu", name: "b.conllu" };
  await open(other.uri, THEIRS);
  await comparing(workspace, { uri, other });
  expect(messages()).toEqual([
    'Before this sentence, b.conllu also has "Piove".',
    'For the arc of "caldo" (4), this file has xcomp of "mangia" (2), and b.conllu has amod of "pane" (3).',
    'For the tag of "Eva" (1), this file has PROPN, and b.conllu has NOUN.',
    "This sentence is not in b.conllu.",
  ]);
  for (let left = 4; left > 0; left--) expect(await decide(decision)).toBeUndefined();
  expect([treebank.text, workspace.treebanks.get(other.uri)!.text]).toEqual([both, both]);
  expect([...messages(), ...hints()]).toEqual([]);
});

test("steps go round the differences, and a text such as a commit cannot be overruled", async () => {
  const { workspace, uri, decide } = await editing(file(WRONG_HEAD, WRONG_RELATION));
  await comparing(workspace, { uri, other: { name: "the last commit", text: file(EATS, READS) } });
  const suggestions = workspace.secondOpinions.on(uri)!;
  let line = 0;
  const step = (by: number) => (line = suggestions.step(line, suggestions.current, by)!.line);
  expect([step(0), step(1), step(1), step(-1)]).toEqual([3, 5, 3, 5]);
  expect(await decide("overrule")).toBe("There is no other file to change.");
  expect(await comparing(workspace, { uri, other: { name: "notes.txt", text: "Ciao" } })).toEqual({
    refusal: "There is no CoNLL-U sentence in notes.txt.",
  });
});

test("a parsed tree marks its doubtful arcs, with their probability", () => {
  const { arcs } = withLook(withDoubts(diagramOf(sentenceFrom(READS)), [0.617, 0.99]), {
    doubts: true,
  });
  expect(arcs.map(({ mark, note }) => [mark, note])).toEqual([
    ["doubtful", "61%"],
    [undefined, undefined],
  ]);
});

test("a text that is cut into other sentences is one difference, in either direction", async () => {
  const two = named("a", RAINS) + named("b", READS);
  const one = named("a", "Piove/VERB/0/root Eva/PROPN/3/nsubj legge/VERB/1/parataxis");
  for (const [ours, theirs] of [
    [one, two],
    [two, one],
  ]) {
    const { workspace, uri, treebank, decide, messages } = await editing(ours + named("c", EATS));
    await comparing(workspace, { uri, other: { name: "b", text: theirs + named("c", EATS) } });
    expect(messages()).toEqual([expect.stringContaining("The text is")]);
    await decide("accept");
    expect(treebank.text).toBe(theirs + named("c", EATS));
  }
});
