import { bestHeads } from "./arcs";
import { chuLiuEdmonds } from "./chu-liu-edmonds";
import { eisner } from "./eisner";
import { greedy } from "./greedy";

export const DECODERS = { mst: chuLiuEdmonds, eisner, greedy, none: bestHeads };

export type DecoderName = keyof typeof DECODERS;
