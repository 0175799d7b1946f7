import { bestHeads, normalised, type Decoder } from "./arcs";
import { chuLiuEdmonds } from "./chu-liu-edmonds";
import { eisner } from "./eisner";
import { greedy } from "./greedy";

/** It alone compares one word's scores with another's. */
const byProbability: Decoder = (arcs) => greedy(normalised(arcs));

export const DECODERS = { mst: chuLiuEdmonds, eisner, greedy: byProbability, none: bestHeads };

export type DecoderName = keyof typeof DECODERS;
