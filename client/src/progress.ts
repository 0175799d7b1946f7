import * as vscode from "vscode";
import type { Parse } from "../../server/src/protocol";
import { plainPosition } from "./places";
import type { Server } from "./server";

let jobs = 0;

/** A number that tells one request's notifications from another's. */
export function nextJob(): number {
  return ++jobs;
}

/** Parses a text that begins at `start`. A `long` one gets a notice with its progress and Cancel. */
export function requestParse(
  server: Server,
  { start, ...source }: { text: string; start: vscode.Position; languageId?: string },
  cancellation: vscode.CancellationTokenSource,
  long: boolean,
): Promise<Parse> {
  const job = nextJob();
  const params = { ...source, start: plainPosition(start), job };
  const request = server.request("albero/parse", params, cancellation.token);
  if (!long) return request;
  const location = vscode.ProgressLocation.Notification;
  void vscode.window.withProgress(
    { location, title: "Parsing", cancellable: true },
    async (progress, token) => {
      token.onCancellationRequested(() => cancellation.cancel());
      let reported = 0;
      const listener = server.onProgress(({ job: other, done }) => {
        if (other !== job) return;
        progress.report({
          increment: 100 * (done - reported),
          message: `${Math.round(100 * done)}%`,
        });
        reported = done;
      });
      await Promise.allSettled([request]);
      listener.dispose();
    },
  );
  return request;
}
