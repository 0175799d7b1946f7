import { LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { CancellationToken, Connection, Hover, HoverParams } from "vscode-languageserver";
import { escapeMarkdown } from "../draw/markdown";
import type { Corpus } from "../features/corpus";
import { treebankFigure } from "../features/figure";
import { treebankHover } from "../features/hover";
import { countChecked, stepFrom } from "../features/navigation";
import { parseProse } from "../features/parse";
import { figureInProse, hoverInProse } from "../features/prose";
import { changeMatches, search } from "../features/search";
import { chartsOf } from "../features/statistics";
import { continueText } from "../inference/generator";
import type { Requests } from "../protocol";
import {
  appending,
  comparing,
  deciding,
  deriving,
  menuOf,
  outcomeOf,
  refusing,
  reviewing,
} from "./changes";
import { corpusOf } from "./corpus";
import type { Workspace } from "./workspace";

type Handlers = {
  [Method in keyof Requests]: (
    params: Requests[Method][0],
    signal: AbortSignal,
  ) => Requests[Method][1] | Promise<Requests[Method][1]>;
};

/** A failure, such as a model's, reaches the client in its own words. */
async function answer(
  token: CancellationToken,
  work: (signal: AbortSignal) => unknown,
): Promise<unknown> {
  const cancellation = new AbortController();
  if (token.isCancellationRequested) cancellation.abort();
  token.onCancellationRequested(() => cancellation.abort());
  try {
    return await work(cancellation.signal);
  } catch (error) {
    const { RequestCancelled, RequestFailed } = LSPErrorCodes;
    const code = token.isCancellationRequested ? RequestCancelled : RequestFailed;
    throw new ResponseError(code, (error as Error).message);
  }
}

/** An edit of its passage has stopped the parse. */
function isOvertaken({ name }: Error): boolean {
  return name === "AbortError";
}

async function hover(
  { treebanks, texts, theme }: Workspace,
  { textDocument: { uri }, position }: HoverParams,
): Promise<Hover | null> {
  const prose = texts.get(uri);
  if (prose) {
    return hoverInProse(prose, position, theme).catch((error: Error) =>
      isOvertaken(error)
        ? null
        : { contents: { kind: "markdown", value: escapeMarkdown(error.message) } },
    );
  }
  const treebank = treebanks.get(uri);
  const block = treebank?.blockAt(position.line);
  return block ? treebankHover(block, position, treebank?.language, theme) : null;
}

function ownHandlers(workspace: Workspace): Handlers {
  const { treebanks, texts, secondOpinions, advice, validation } = workspace;
  const corpus = (signal: AbortSignal): Corpus => corpusOf(treebanks, signal);
  return {
    "albero/figure": ({ uri, position }) => {
      const prose = texts.get(uri);
      if (prose) {
        return figureInProse(prose, position).catch((error: Error) => {
          if (isOvertaken(error)) return null;
          throw error;
        });
      }
      const treebank = treebanks.get(uri);
      const block = treebank?.blockAt(position.line);
      if (!treebank || !block) return null;
      void advice.prefetch(treebank, block);
      const figure = treebankFigure(
        treebank,
        block,
        advice.advisorFor(treebank),
        secondOpinions.on(uri),
      );
      return figure.diagram.words.length > 0 || figure.diagram.refused ? figure : null;
    },
    "albero/sentenceStarts": ({ uri, from, to }) =>
      (treebanks.get(uri)?.blocksIn(from, to) ?? []).map(({ start }) => start),
    "albero/menu": (params) => menuOf(workspace, params),
    "albero/change": (params, signal) => {
      treebanks.expectEdit(params.uri);
      return outcomeOf(workspace, params, signal);
    },
    "albero/append": (params) => appending(workspace, params),
    "albero/step": ({ uri, position, step }) => {
      const treebank = treebanks.get(uri);
      return treebank ? stepFrom(treebank, position, step) : null;
    },
    "albero/review": ({ uri }) => reviewing(workspace, uri),
    "albero/compare": (params) => comparing(workspace, params),
    "albero/decide": (params) => deciding(workspace, params),
    "albero/stepToSuggestion": ({ uri, line, key, by }) =>
      secondOpinions.on(uri)?.step(line, key, by) ?? null,
    "albero/derivation": (params) => deriving(workspace, params),
    "albero/search": (params, signal) => refusing(() => search(corpus(signal), params)),
    "albero/changeMatches": (params, signal) =>
      refusing(() => changeMatches(corpus(signal), params)),
    "albero/statistics": ({ files }, signal) => refusing(() => chartsOf(corpus(signal), files)),
    "albero/checked": ({ uri }) => countChecked(treebanks.get(uri)),
    "albero/parse": async ({ job, ...source }, signal) => {
      const { parser } = workspace;
      const sentences = await parseProse(parser, source, signal, (done) => {
        if (job !== undefined) workspace.notify("albero/progress", { job, done });
      });
      return { sentences, language: parser.description.language };
    },
    "albero/continue": async ({ prompt, job }, signal) => {
      for await (const text of continueText(prompt, { ...workspace.settings.generator, signal })) {
        workspace.notify("albero/written", { job, text });
      }
      return null;
    },
    "albero/language": ({ uri }) =>
      validation.languages().find(({ code }) => code === treebanks.get(uri)?.language) ?? null,
    "albero/languages": () => validation.languages(),
  };
}

export function answerRequests(connection: Connection, workspace: Workspace): void {
  connection.onHover((params) => hover(workspace, params));
  for (const [method, handler] of Object.entries(ownHandlers(workspace))) {
    connection.onRequest(method, (params: never, token: CancellationToken) =>
      answer(token, (signal) => handler(params, signal)),
    );
  }
}
