import type { DecoderName } from "../decode/decoders";
import type { Annotation } from "../parse/annotate";
import type { GivenWord } from "../parse/label/word";
import type { HeadChoice } from "../parse/parser";
import type { RuntimeOptions } from "./runtime";

/** What a worker process can be asked, and what it answers. No score matrix is among them. */
export interface Calls {
  load: [RuntimeOptions, null];
  annotate: [
    { sentences: readonly (readonly GivenWord[])[]; decoder: DecoderName },
    Annotation[][],
  ];
  headChoices: [readonly string[], HeadChoice[][]];
}

export type Call = { [Name in keyof Calls]: { name: Name; argument: Calls[Name][0] } }[keyof Calls];

export type Request = { id: number } & (Call | { name: "cancel" });

export type Response = { id: number; result: unknown } | { id: number; error: string };
