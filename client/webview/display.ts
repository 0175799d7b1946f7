import type { Look } from "../../server/src/draw/look";

/** How the page shows its trees. */
export interface Display extends Look {
  readonly wrap: boolean;
  /** Shrinks the whole tree into view, whatever `wrap` and `zoom` say. */
  readonly fit: boolean;
  readonly zoom: number;
  readonly help?: boolean;
}

export type Switch = Exclude<keyof Display, "zoom">;

export const DEFAULT_DISPLAY: Display = { wrap: true, doubts: true, fit: false, zoom: 1 };

const ZOOMS = [0.4, 0.55, 0.7, 0.85, 1, 1.2, 1.5, 2, 3];

export function switched(display: Display, name: Switch): Display {
  const on = !display[name];
  return { ...display, [name]: on, ...(name === "fit" && { zoom: 1 }) };
}

export function zoomed(display: Display, step: 1 | -1): Display {
  return {
    ...display,
    fit: false,
    zoom: ZOOMS[ZOOMS.indexOf(display.zoom) + step] ?? display.zoom,
  };
}
