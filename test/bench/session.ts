/** A language server with one input's treebank, and places all over that file. */
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Position, Range } from "vscode-languageserver";
import type { Requests, Source, TreebankFile } from "../../server/src/protocol";
import { TestClient } from "../lsp/client";
import type { Input } from "./inputs";

export interface Place {
  readonly source: Source;
  readonly id: string;
  readonly position: Position;
  /** Empty, at the position. */
  readonly range: Range;
}

/** An item for each turn, such that the first few turns already spread over them all. */
export function spread<T>(items: readonly T[], turn: number): T {
  const golden = (Math.sqrt(5) - 1) / 2;
  return items[Math.floor((((turn + 1) * golden) % 1) * items.length)];
}

export class Session {
  readonly uri: string;
  readonly files: TreebankFile[];
  private version = 1;
  private lines: string[] = [];
  private words: number[] = [];

  private constructor(
    readonly input: Input,
    readonly client: TestClient,
  ) {
    this.uri = pathToFileURL(input.treebank).href;
    this.files = [{ uri: this.uri, name: "train" }];
  }

  static async start(input: Input): Promise<Session> {
    const rootUri = pathToFileURL(dirname(input.treebank)).href;
    return new Session(input, await TestClient.start({ rootUri }));
  }

  get pid(): number {
    return this.client.process.pid!;
  }

  /** Reads the treebank, and gives the work of opening it, up to its diagnostics. */
  opening(): () => Promise<unknown> {
    const text = readFileSync(this.input.treebank, "utf8");
    this.lines = text.split("\n");
    this.words = this.lines.flatMap((line, at) => (/^\d+\t/.test(line) ? [at] : []));
    return () => Promise.all([this.client.open(this.uri, text), this.client.diagnostics(this.uri)]);
  }

  /** The start of a word's cell: by default, each of those from LEMMA to DEPS in turn. */
  place(turn: number, column = 2 + (turn % 7)): Place {
    const line = spread(this.words, turn);
    const cells = this.lines[line].split("\t", column);
    const position = { line, character: cells.join("\t").length + 1 };
    const source = { uri: this.uri, version: this.version, line };
    return { source, id: cells[0], position, range: { start: position, end: position } };
  }

  /** The end of a `sent_id`, on which the checks across sentences depend. */
  endOfId(turn: number): Position {
    let line = spread(this.words, turn);
    while (!this.lines[line].startsWith("# sent_id")) line--;
    return { line, character: this.lines[line].length };
  }

  /** Resolves with the diagnostics that follow. */
  edit(start: Position, removed: number, text: string): Promise<unknown> {
    const { client, uri } = this;
    const end = { ...start, character: start.character + removed };
    this.version++;
    client.notifications.length = 0;
    return Promise.all([client.change(uri, text, { start, end }), client.diagnostics(uri)]);
  }

  ask<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
  ): Promise<Requests[Method][1]> {
    return this.client.connection.sendRequest(method, params);
  }
}
