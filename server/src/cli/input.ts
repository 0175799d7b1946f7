import { isUtf8 } from "node:buffer";
import { createReadStream, existsSync, fstatSync, statSync, type Stats } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { decoded, isUndecodable } from "../conllu/chunks";
import { bytesOf } from "../inference/bytes";
import { UTF_8 } from "./encoding-option";
import { Failure } from "./failure";

export const STANDARD_INPUT = "-";
/** Each read costs a switch of threads, so reads are large. */
const READ_BYTES = 1 << 19;
/** A few stray NULs are control characters like any other. */
const BINARY = /\0(?:[^\0]?\0){7}/;
/** For the commands that hold a whole file. */
const MOST_CHARACTERS = 200_000_000;
const OTHER_ENCODING =
  "If it is text, save it as UTF-8, or give its --encoding, such as windows-1252 or utf-16le.";
const BYTE_ORDER_MARKS = { "utf-8": "efbbbf", "utf-16le": "fffe", "utf-16be": "feff" };

export interface InputFile {
  readonly path: string;
  /** The path below the folder that was named, if one was. */
  readonly relative?: string;
}

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

export function statsOf(path: string): Stats | undefined {
  if (path === STANDARD_INPUT) return fstatSync(0);
  return existsSync(path) ? statSync(path) : undefined;
}

/** The files that the arguments name. A folder stands for its files with one of the extensions. */
export function inputFiles(paths: readonly string[], extensions: readonly string[]): InputFile[] {
  if (paths.length === 0) return [{ path: STANDARD_INPUT }];
  return paths.flatMap((path): InputFile[] => {
    if (path === STANDARD_INPUT || !statsOf(path)?.isDirectory()) {
      return [{ path }];
    }
    const patterns = extensions.map((extension) => `**/*${extension}`);
    const found = globSync(patterns, { cwd: path, caseSensitiveMatch: false }).sort();
    if (found.length === 0) {
      throw new Failure(
        `${path} holds no ${extensions.join(" or ")} file. Name one that does, or name the files.`,
      );
    }
    return found.map((relative) => ({ path: join(path, relative), relative }));
  });
}

/** Where a file stops being UTF-8, as words for a message. A pipe cannot be read again to tell. */
async function firstUndecodable(path: string): Promise<string> {
  if (path === STANDARD_INPUT || !statSync(path).isFile()) return "";
  const { createInterface } = await import("node:readline");
  const input = createReadStream(path, "latin1");
  let number = 1;
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    if (!isUtf8(Buffer.from(line, "latin1"))) break;
    number++;
  }
  input.destroy();
  return ` in line ${number}`;
}

async function explain(error: unknown, path: string, encoding: string): Promise<Failure> {
  const { code, message } = error as NodeJS.ErrnoException;
  const undecodable = isUndecodable(error) && encoding === UTF_8;
  const where = undecodable ? await firstUndecodable(path) : "";
  const causes: Record<string, string> = {
    ENOENT: "there is no such file. Check the path.",
    ENOTDIR: "a part of this path is a file, not a folder. Check the path.",
    EACCES: "you may not read it. Check its permissions.",
    ERR_ENCODING_INVALID_ENCODED_DATA: `it is not ${encoding.toUpperCase()} text${where}. ${OTHER_ENCODING}`,
  };
  return new Failure(`${displayName(path)}: ${causes[code ?? ""] ?? message}`);
}

/** Most encodings take any bytes, and would read a file with another's mark as garbage. */
function refuseOtherMark(first: Buffer, encoding: string): void {
  const start = first.toString("hex", 0, 3);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
  if (!marked || marked === new TextDecoder(encoding).encoding) return;
  throw new Error(
    `it is not ${encoding.toUpperCase()} text. As its byte order mark says, give --encoding ${marked}.`,
  );
}

async function* bytesIn(path: string, encoding: string): AsyncGenerator<Buffer> {
  // Node takes a folder on standard input for an empty file.
  if (statsOf(path)?.isDirectory()) throw new Error("it is a folder. Name a file in it.");
  const chunks = path === STANDARD_INPUT ? process.stdin : bytesOf(path, READ_BYTES);
  let isFirst = true;
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    if (isFirst) refuseOtherMark(chunk, encoding);
    isFirst = false;
    yield chunk;
  }
}

/** Streams a file, or standard input, as text. A byte order mark is kept. */
export async function* readChunks(path: string, encoding: string): AsyncGenerator<string> {
  try {
    for await (const chunk of decoded(bytesIn(path, encoding), encoding)) {
      if (chunk.includes("\0") && BINARY.test(chunk)) {
        throw new Error(`it is binary, with NUL characters. ${OTHER_ENCODING}`);
      }
      yield chunk;
    }
  } catch (error) {
    throw await explain(error, path, encoding);
  }
}

/** All the chunks, for a command that cannot stream. */
export async function held(
  path: string,
  chunks: AsyncIterable<string>,
  most = MOST_CHARACTERS,
): Promise<string[]> {
  const pieces: string[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    pieces.push(chunk);
    if ((length += chunk.length) <= most) continue;
    throw new Failure(
      `${displayName(path)}: it has over ${most} characters, which is the most that this command takes. Split it.`,
    );
  }
  return pieces;
}
