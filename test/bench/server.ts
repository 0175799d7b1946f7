/** The language server, from its start to its end, with a treebank open. */
import type { Position } from "vscode-languageserver";
import type { Input } from "./inputs";
import { methodOf, ON_OPENING, REQUESTS, type Request } from "./requests";
import { Session } from "./session";
import type { Table } from "./table";
import { observe, peakMegabytes, repeat, type Sample } from "./timing";

const TURNS = 200;

function isEmpty(answer: object | null): boolean {
  return !answer || "refusal" in answer || Object.keys(answer).length === 0;
}

/** Some places have nothing to offer. If none has, the times would be those of doing nothing. */
async function timeRequest(session: Session, method: string, request: Request): Promise<Sample[]> {
  let answer: object | null = null;
  let answered = false;
  const samples = await repeat(request.turns ?? TURNS, async (turn) => {
    const params = await request.params(session, turn);
    const sample = await observe(session.pid, async () => {
      answer = await session.client.connection.sendRequest(method, params);
    });
    answered ||= !isEmpty(answer) || (request.mute === true && !(answer && "refusal" in answer));
    return sample;
  });
  if (!answered) throw new Error(`${method} answered ${JSON.stringify(answer)}.`);
  return samples;
}

/** Types a letter, and deletes it again. */
function timeKeystrokes(session: Session, where: (turn: number) => Position): Promise<Sample[]> {
  return repeat(TURNS, async (turn) => {
    const sample = await observe(session.pid, () => session.edit(where(turn), 0, "x"));
    await session.edit(where(turn), 1, "");
    return sample;
  });
}

async function requests(table: Table, session: Session, cases: Record<string, Request>) {
  const { size } = session.input;
  for (const [key, request] of Object.entries(cases)) {
    if (size === "tenfold" && !request.onDisk) continue;
    const method = methodOf(key);
    const name = key.replace(method, "`$&`");
    await table.fill(name, size, () => timeRequest(session, method, request));
  }
}

export async function benchServer(table: Table, input: Input): Promise<void> {
  const { size } = input;
  const started = performance.now();
  const session = await Session.start(input);
  const start = {
    milliseconds: performance.now() - started,
    megabytes: peakMegabytes(session.pid),
  };
  if (size === "small")
    table.set("`albero lsp`, to the answer to `initialize`", { small: [start] });

  const checking = async (name: string, measure: () => Promise<Sample[]>) => {
    if (size === "tenfold") return;
    await table.fill(name, size, measure);
    table.set(name, { peer: "udvalidate" });
  };
  await checking("opening a treebank, to its diagnostics", async () => [
    await observe(session.pid, session.opening()),
  ]);
  await requests(table, session, ON_OPENING);
  await checking("a keystroke in a word, to its diagnostics", () =>
    timeKeystrokes(session, (turn) => session.place(turn, 1).position),
  );
  await checking("a keystroke in a `sent_id`", () =>
    timeKeystrokes(session, (turn) => session.endOfId(turn)),
  );
  await requests(table, session, REQUESTS);
  const stop = () => session.client.stop();
  await table.fill("`shutdown` and `exit`", size, async () => [await observe(session.pid, stop)]);
}
