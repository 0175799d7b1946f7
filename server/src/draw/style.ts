import { FONT_FAMILY, FONT_SIZE } from "./measure";

export interface Palette {
  readonly text: string;
  readonly muted: string;
  readonly line: string;
  /** Nouns, pronouns and the arcs of core arguments. */
  readonly nominal: string;
  readonly verbal: string;
  readonly modifier: string;
  readonly accent: string;
  readonly error: string;
  readonly warning: string;
  readonly crossing: string;
}

/** For pictures that cannot read the editor's colours: a hover's, or an exported file. */
export const PALETTES = {
  light: {
    text: "#1f2328",
    muted: "#59636e",
    line: "#848d97",
    nominal: "#0b62c4",
    verbal: "#8040c8",
    modifier: "#1a7f37",
    accent: "#0b62c4",
    error: "#d1242f",
    warning: "#9a6700",
    crossing: "#bc4c00",
  },
  dark: {
    text: "#e6e6e6",
    muted: "#a8afb8",
    line: "#848d97",
    nominal: "#64b0ff",
    verbal: "#c8a2f5",
    modifier: "#89d185",
    accent: "#64b0ff",
    error: "#ff6b6b",
    warning: "#e3b341",
    crossing: "#f5a04c",
  },
} as const satisfies Record<string, Palette>;

export type Theme = keyof typeof PALETTES;

/** Plain CSS with no variables, which drawing programs and converters do not all read. */
export function stylesheet(palette: Palette): string {
  const { text, muted, line, nominal, verbal, modifier, accent, error, warning, crossing } =
    palette;
  const arc = (name: string, colour: string, width: number): string =>
    `.arc.${name} .line{stroke:${colour};stroke-width:${width}}
.arc.${name} .tip,.arc.${name} rect,.arc.${name} text{fill:${colour}}`;
  const word = (name: string, colour: string): string =>
    `.word.${name} rect{fill:${colour};fill-opacity:.12;stroke:${colour}}`;
  return `svg.tree{font-family:${FONT_FAMILY};text-anchor:middle}
.word rect{fill:${text};fill-opacity:0}
.form{font-size:${FONT_SIZE.form}px;fill:${text}}
.tag{font-size:${FONT_SIZE.tag}px;fill:${muted}}
.nominal .tag{fill:${nominal}}
.verbal .tag{fill:${verbal}}
.modifier .tag{fill:${modifier}}
.lemma{font-size:${FONT_SIZE.lemma}px;font-style:italic;fill:${muted}}
.feature{font-size:${FONT_SIZE.tag}px;fill:${muted}}
.word.empty rect{stroke:${line};stroke-dasharray:3 3}
.drop{stroke:${line};stroke-opacity:.6;stroke-dasharray:1 3}
.id{font-size:${FONT_SIZE.id}px;fill:${muted}}
.token text{font-size:${FONT_SIZE.token}px;fill:${text}}
.token path,.line{fill:none;stroke:${line};stroke-width:1}
.tip{fill:${line}}
.arc rect{fill:${line};fill-opacity:.14}
.arc text{font-size:${FONT_SIZE.label}px;fill:${text}}
.arc.punctuation text,.note{fill:${muted}}
.note{font-style:italic}
.onward{fill:none;stroke:${line};stroke-width:2;stroke-linecap:round;stroke-dasharray:0 4}
${arc("core", nominal, 1.2)}
${arc("root", verbal, 1.2)}
.enhanced .arc:not(.error):not(.suggested) .line{stroke:${modifier}}
.enhanced .arc:not(.error):not(.suggested) .tip,.enhanced .arc:not(.error):not(.suggested) rect,.enhanced .arc:not(.error):not(.suggested) text{fill:${modifier}}
.arc.repeats{opacity:.5}
${word("active", accent)}
.arc.active rect{fill-opacity:.24}
.arc.doubtful .line{stroke-width:1.6;stroke-dasharray:1 4;stroke-linecap:round}
.arc.doubtful rect{fill-opacity:0;stroke:${line};stroke-dasharray:2 2}
${arc("disputed", crossing, 1.8)}
${arc("suggested", verbal, 1.8)}
.arc.suggested .line{stroke-dasharray:7 3}
.arc.suggested rect{stroke:${verbal}}
.word.disputed rect{stroke:${crossing};stroke-dasharray:7 3}
${arc("warning", warning, 1.8)}
${arc("crossing", crossing, 1.8)}
.arc.crossing .line{stroke-dasharray:5 3}
${arc("error", error, 2)}
.arc.error rect{stroke:${error}}
.arc.active .line{stroke-width:2.4}
${word("warning", warning)}
${word("error", error)}`;
}
