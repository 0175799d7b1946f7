import { basename } from "node:path";
import * as vscode from "vscode";
import type { ParserStatus } from "../../server/src/protocol";
import type { Server } from "./server";

function describe(status: ParserStatus): { text: string; tooltip: string } {
  const model = basename(status.model);
  switch (status.state) {
    case "idle":
      return {
        text: `$(type-hierarchy) ${model} · idle`,
        tooltip: "The parser loads its model when it is next needed.",
      };
    case "loading":
      return {
        text: `$(loading~spin) ${model}`,
        tooltip: "The parser is loading its model.",
      };
    case "ready": {
      const device = status.device.toUpperCase();
      const why = status.whyNoGpu ? `, because ${status.whyNoGpu}` : "";
      return {
        text: `$(type-hierarchy) ${model} · ${device}`,
        tooltip: `The parser runs the model ${status.model} on the ${device}${why}.`,
      };
    }
    case "failed":
      return { text: `$(error) ${model} · failed`, tooltip: status.reason };
  }
}

/** The status bar's items for the parser's model and device, and for Analyse This Text. */
export function registerStatus(context: vscode.ExtensionContext, server: Server): void {
  const { Right } = vscode.StatusBarAlignment;
  const model = vscode.window.createStatusBarItem("albero.model", Right, 102);
  model.name = "Albero: Parser";
  model.command = {
    title: "Parser Settings",
    command: "workbench.action.openSettings",
    arguments: ["albero.parser"],
  };
  const analysis = vscode.window.createStatusBarItem("albero.analysis", Right, 101);
  analysis.name = "Albero: Analysis";
  analysis.text = "Analysing Italian";
  analysis.tooltip = "Hover on a word to see its analysis. Click to turn this off.";
  analysis.command = "albero.analyseText";
  let status: ParserStatus | undefined;

  function update(): void {
    const document = vscode.window.activeTextEditor?.document;
    const relevant = status && (status.state !== "idle" || (document && server.knows(document)));
    model[relevant ? "show" : "hide"]();
    analysis[document && server.isAnalysed(document) ? "show" : "hide"]();
  }

  context.subscriptions.push(
    model,
    analysis,
    vscode.window.onDidChangeActiveTextEditor(update),
    server.onAnalysisChange(update),
    server.on("albero/status", (news) => {
      status = news;
      Object.assign(model, describe(news));
      const failure = new vscode.ThemeColor("statusBarItem.errorBackground");
      model.backgroundColor = news.state === "failed" ? failure : undefined;
      update();
    }),
  );
}
