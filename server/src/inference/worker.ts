/** The process in which a model runs. Calls take turns batch by batch, so a short one is not kept waiting. */
import type { Writer } from "../generate/writer";
import { annotator, type Annotator } from "../parse/annotate";
import { loadWriter } from "./generator-folder";
import { keepHeapSmall } from "./heap";
import type { Call, Request, Response } from "./messages";
import { raceGpu } from "./race";
import { loadModel } from "./runtime";

let loaded: Promise<Annotator>;
let writer: Writer;
const running = new Map<number, AbortController>();

async function perform({ name, argument }: Call, signal: AbortSignal): Promise<unknown> {
  switch (name) {
    case "raceGpu":
      return raceGpu(argument);
    case "load":
      await (loaded = loadModel(argument).then(annotator));
      return null;
    case "annotate":
      return (await loaded).annotate(argument.sentences, argument, signal);
    case "opinions":
      return (await loaded).opinions(argument.sentences, signal, argument.leastShare);
    case "loadGenerator":
      writer = await loadWriter(argument);
      return null;
    case "read":
      return writer.read(argument);
    case "write":
      return writer.write(argument.draws, argument);
  }
}

function respond(response: Response): void {
  running.delete(response.id);
  if (process.connected) process.send?.(response);
}

keepHeapSmall();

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
