/** The page's line to its panel in the extension. */
import type { PageOrder, PageRequests, PanelView, ReportView } from "../../server/src/protocol";
import { rasterise } from "./png";
import type { Display } from "./display";

/** What survives a reload of the window. */
interface State extends Pick<PanelView, "preview"> {
  readonly display?: Display;
}

const vscode = acquireVsCodeApi<State>();
const waiting = new Map<number, (reply: never) => void>();
let tickets = 0;

export function ask<Kind extends keyof PageRequests>(
  kind: Kind,
  request: PageRequests[Kind][0],
): Promise<PageRequests[Kind][1]> {
  const ticket = ++tickets;
  vscode.postMessage({ ...request, kind, ticket });
  return new Promise((resolve) => waiting.set(ticket, resolve));
}

export function remembered(): State {
  return vscode.getState() ?? {};
}

export function remember(state: State): void {
  vscode.setState({ ...remembered(), ...state });
}

export function listen(page: {
  show?: (view: PanelView) => void;
  report?: (view: ReportView) => void;
}): void {
  addEventListener("message", ({ data: order }: MessageEvent<PageOrder>) => {
    if (order.kind === "show") page.show?.(order.view);
    if (order.kind === "report") page.report?.(order.view);
    if (order.kind === "rasterise") void rasterise(order.svg).then((data) => ask("png", { data }));
    if (order.kind === "reply") {
      waiting.get(order.ticket)?.(order.reply as never);
      waiting.delete(order.ticket);
    }
  });
  void ask("ready", {});
}
