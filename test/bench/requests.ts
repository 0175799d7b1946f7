/** Every request of the language server, in the order in which they are timed. */
import { readFileSync } from "node:fs";
import { Range } from "vscode-languageserver";
import { FIX_ALL, QUICK_FIX } from "../../server/src/features/code-actions";
import { REPARSE } from "../../server/src/features/rewrites";
import type { Figure, Requests } from "../../server/src/protocol";
import { MASS_EDIT, REQUEST } from "./inputs";
import type { Session } from "./session";

export interface Request<Params = object> {
  /** Whatever it does to get them is not timed. */
  readonly params: (session: Session, turn: number) => Params | Promise<Params>;
  /** The most times that it can be sent before it finds its work done. */
  readonly turns?: number;
  /** Its answer is empty even when it has done its work. */
  readonly mute?: boolean;
  /** It reads a file that is not open too, which may be larger than an editor allows. */
  readonly onDisk?: boolean;
}

const FORM = 1;
const SCREEN_LINES = 50;
const START = { line: 0, character: 0 };
const SENTENCE = "Ogni mattina la ragazza porta dell'acqua al vecchio albero sulla collina.";
const CONLLU = readFileSync("examples/it_esempi-ud-dev.conllu", "utf8");

const ofFile = ({ uri }: Session) => ({ uri, textDocument: { uri } });
const atCell = (session: Session, turn: number, column?: number) => {
  const place = session.place(turn, column);
  return { ...ofFile(session), ...place, ...place.source };
};
const atForm = (session: Session, turn: number) => atCell(session, turn, FORM);
const onScreen = (session: Session, turn: number) => {
  const from = session.place(turn).position.line;
  const to = from + SCREEN_LINES;
  return { ...ofFile(session), from, to, range: Range.create(from, 0, to, 0) };
};
const actions = (only?: string[]) => (session: Session, turn: number) => ({
  ...atCell(session, turn),
  context: { diagnostics: [], only },
});
const stepping = ({ uri }: Session) => ({ uri, line: 0, by: 0 });

async function atProblem(session: Session, turn: number) {
  const diagnostics = await session.client.diagnostics(session.uri);
  const { range } = diagnostics[turn % diagnostics.length];
  return { ...ofFile(session), range, context: { diagnostics: [], only: [QUICK_FIX] } };
}

async function skipping(session: Session) {
  const position = (await session.ask("albero/stepToSuggestion", stepping(session)))!;
  const figure = await session.ask("albero/figure", { uri: session.uri, position });
  const { source, suggestions } = figure as Required<Figure>;
  return { ...source, key: suggestions[0].key, decision: "skip" as const };
}

/** A key is a method, and then after a comma what sets this case apart. Ours are all required. */
type Cases = { [Method in keyof Requests]: Request<Requests[Method][0]> } & Record<string, Request>;

/** The server counts labels for completion in the seconds after a file has opened. */
export const ON_OPENING: Record<string, Request> = {
  "textDocument/completion, just after opening": { params: atCell, turns: 1 },
};

export const REQUESTS: Cases = {
  "textDocument/completion": { params: atCell },
  "textDocument/hover": { params: atCell },
  "textDocument/definition": { params: atForm },
  "textDocument/references": { params: atForm },
  "textDocument/documentHighlight": { params: atForm },
  "textDocument/prepareRename": { params: atForm },
  "textDocument/rename": { params: (...at) => ({ ...atForm(...at), newName: "gatto" }) },
  "textDocument/inlayHint": { params: onScreen },
  "textDocument/documentSymbol": { params: ofFile },
  "textDocument/foldingRange": { params: ofFile },
  "textDocument/codeAction": { params: actions() },
  "textDocument/codeAction, on a problem": { params: atProblem },
  "textDocument/codeAction, all safe fixes": { params: actions([FIX_ALL]), mute: true },
  "workspace/symbol": { params: () => ({ query: "281" }), onDisk: true },
  "albero/language": { params: ofFile },
  "albero/languages": { params: () => ({}) },
  "albero/checked": { params: ofFile },
  "albero/sentenceStarts": { params: onScreen },
  "albero/figure": { params: atCell },
  "albero/step": { params: (...at) => ({ ...atCell(...at), step: "next" }) },
  "albero/menu": {
    params(session, turn) {
      const topics = ["deprel", "head", "upos", "feats", "lemma", "deps", "actions"] as const;
      const cell = atCell(session, turn);
      return { ...cell, question: { id: cell.id, topic: topics[turn % topics.length] } };
    },
  },
  "albero/change": {
    params(session, turn) {
      const cell = atCell(session, turn);
      return { ...cell, change: { kind: "attach", id: cell.id, head: "1" } };
    },
  },
  "albero/derivation": { params: (...at) => ({ ...atCell(...at), system: "arc-standard" }) },
  "albero/append": { params: ({ uri }) => ({ uri, conllu: CONLLU, opensDocument: false }) },
  "albero/search": {
    params: ({ files }) => ({ files, request: REQUEST, most: 200 }),
    onDisk: true,
  },
  "albero/changeMatches": { params: ({ files }) => ({ files, ...MASS_EDIT }) },
  "albero/statistics": { params: ({ files }) => ({ files }), onDisk: true },
  "albero/compare": {
    params: ({ uri, input }) => ({
      uri,
      other: { name: "other", text: readFileSync(input.other, "utf8") },
    }),
    turns: 1,
    mute: true,
  },
  "albero/stepToSuggestion": { params: stepping },
  "albero/decide": { params: skipping, turns: 20 },
  "albero/continue": { params: () => ({ prompt: SENTENCE, job: 1 }), turns: 1, mute: true },
  "albero/parse": { params: () => ({ text: SENTENCE, start: START }) },
  "workspace/executeCommand, a reparse": {
    params: (session, turn) => ({ command: REPARSE, arguments: [session.place(turn).source, []] }),
    mute: true,
  },
  // It comes last, since it changes the model.
  "albero/review": {
    async params({ client, uri }) {
      await client.configure({ parser: { model: "fast" } });
      return { uri };
    },
    turns: 1,
    mute: true,
  },
};

export function methodOf(key: string): string {
  return key.split(",")[0];
}
