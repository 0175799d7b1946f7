/** The process in which a model runs. Calls take turns batch by batch, so a short one is not kept waiting. */
import { annotator, type Annotator } from "../parse/annotate";
import type { Call, Request, Response } from "./messages";
import { loadModel } from "./runtime";

let loaded: Promise<Annotator>;
const running = new Map<number, AbortController>();

async function perform(call: Call, signal: AbortSignal): Promise<unknown> {
  if (call.name === "load") loaded = loadModel(call.argument).then(annotator);
  const model = await loaded;
  switch (call.name) {
    case "load":
      return null;
    case "annotate":
      return model.annotate(call.argument.sentences, call.argument.decoder, signal);
    case "headChoices":
      return model.headChoices(call.argument);
  }
}

function respond(response: Response): void {
  running.delete(response.id);
  if (process.connected) process.send?.(response);
}

process.on("message", (request: Request) => {
  const { id } = request;
  if (request.name === "cancel") return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  perform(request, controller.signal).then(
    (result) => respond({ id, result }),
    (error: Error) => respond({ id, error: error.message }),
  );
});

process.on("disconnect", () => process.exit());
