import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { modelFolder, readSegmenter } from "../../server/src/inference/folder";
import { paragraphSpans } from "../../server/src/parse/paragraphs";
import type { TextOptions } from "../../server/src/parse/parser";
import { unbroken } from "../../server/src/parse/segment/clean";
import { streamSegments, type SourceSentence } from "../../server/src/parse/segment/stream";
import { segment } from "../../server/src/parse/segment/segment";
import cases from "../fixtures/text.json";
import { anyText } from "./any-text";
import { fuzzing } from "./fuzzing";

const model = readSegmenter(modelFolder("accurate"));

async function sentencesOf(chunks: string[], options: TextOptions = {}) {
  const sentences: SourceSentence[] = [];
  for await (const batch of streamSegments(chunks, model, options)) sentences.push(...batch);
  return sentences;
}

async function cut(text: string, options?: TextOptions) {
  const sentences = await sentencesOf([text], options);
  return sentences
    .map(({ tokens }) =>
      tokens
        .map(({ form, words }) => (words.length > 1 ? `${form}=${words.join("+")}` : form))
        .join(" "),
    )
    .join(" | ");
}

test("fast carries the same segmenter", () => {
  const file = (of: string) => readFileSync(join(modelFolder(of), "segmenter.json"), "utf8");
  expect(file("fast") === file("accurate")).toBe(true);
});

test.each(cases)("$kind", async ({ text, tokens }) => {
  expect(await cut(text)).toBe(tokens);
});

test.each([
  ["«Vieni!» disse Maria. Lui tacque.", "« Vieni ! » disse Maria . | Lui tacque ."],
  ["– Ohi! – gridò la voce.", "– Ohi ! – gridò la voce ."],
  [
    "Dammelo! Vattene. Diglielo tu.",
    "Dammelo=Dam+me+lo ! | Vattene=Vat+te+ne . | Diglielo=Di+glie+lo tu .",
  ],
  ["Vuole andarsene.", "Vuole andarsene=andar+se+ne ."],
  ["Gli dei ridono. Mi dai una mano?", "Gli dei ridono . | Mi dai una mano ?"],
  ["Segna Alessandro Del Piero.", "Segna Alessandro Del Piero ."],
  ["IL CAPO DELLO STATO", "IL CAPO DELLO=DI+LO STATO"],
  ["Era 'bella' negli anni '80.", "Era ' bella ' negli=in+gli anni '80 ."],
  ["Non so perche' lo fa.", "Non so perche' lo fa ."],
  [
    "Scrivi a ada@example.com o vedi https://example.org/a?b=1.",
    "Scrivi a ada@example.com o vedi https://example.org/a?b=1 .",
  ],
  ["Comprò mele, pere, ecc. Poi uscì.", "Comprò mele , pere , ecc. | Poi uscì ."],
  ["1. Apri la porta\n2. Spegni la luce", "1 . Apri la porta | 2 . Spegni la luce"],
  ["Da comprare\n- latte\n- due uova", "Da comprare | - latte | - due uova"],
  ["Una ragazza\nsi siede e legge un libro.", "Una ragazza si siede e legge un libro ."],
  ["Che bello 👨‍👩‍👧", "Che bello 👨‍👩‍👧"],
  ["Che bello 😀 Domani parto.", "Che bello 😀 | Domani parto ."],
  ["Piove. 😀😀 Maria esce. :) Io resto.", "Piove . 😀 😀 | Maria esce . :) | Io resto ."],
  ["😀 Il 🐈 nero ama ❤️ Roma.\n👉 Leggi qui.", "😀 Il 🐈 nero ama ❤️ Roma . | 👉 Leggi qui ."],
  ["Vuole par-\nlar-\r\n  ti del-\nl'anno.", "Vuole parlarti=parlar+ti dell'=di+l' anno ."],
  ["Vive in cit\u00ad\ntà.", "Vive in città ."],
  ["Fra pre-\ne post in Emilia-\nRomagna", "Fra pre - e post in Emilia - Romagna"],
  ["", ""],
  [" \n\u00a0\n\ufeff", ""],
])("%j", async (text, tokens) => {
  expect(await cut(text)).toBe(tokens);
});

describe("a text as people save it is cut like the clean one", () => {
  const clean = "È la fine\nLa città dell'est è là,\nperché dorme. Portamene un po'.\n\nSì.\n";
  const plain = (tokens: string) => tokens.replaceAll("’", "'").replaceAll("\u00ad", "");
  test.each([
    ["a byte order mark", `\ufeff${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["decomposed accents", clean.normalize("NFD")],
    ["no-break spaces", clean.replaceAll(" ", "\u00a0")],
    ["soft hyphens", clean.replace(/(?<=or|el|me)/g, "\u00ad")],
    ["typographic apostrophes", clean.replaceAll("'", "’")],
    ["control characters", `${clean.replace(/(?<=or)/g, "\x07")}\x1a`],
    ["spaces at line ends", clean.replaceAll("\n", " \t\n")],
  ])("%s", async (_, saved) => {
    expect(plain(await cut(saved))).toBe(await cut(clean));
  });
});

test("lines are sentences or paragraphs when asked", async () => {
  const text = "Piove. Resto a\ncasa.";
  expect(await cut(text, { input: "lines" })).toBe("Piove . Resto a | casa .");
  expect(await cut(text, { input: "paragraphs" })).toBe("Piove . | Resto a | casa .");
});

test("only a hyphen that breaks a word is dropped, and each token stands where its span says", async () => {
  const visible = (text: string) =>
    text.replace(/[\p{White_Space}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, "");
  const same = (text: string) => [...visible(unbroken(text)).normalize("NFD")].sort().join("");
  await fc.assert(
    fc.property(anyText, async (text) => {
      const tokens = (await sentencesOf([text])).flatMap((sentence) => sentence.tokens);
      const stretches = tokens.map(({ start, end }) => text.slice(start, end));
      expect(visible(stretches.join(""))).toBe(visible(text));
      expect(tokens.map(({ form }) => same(form))).toEqual(stretches.map(same));
      for (const { form } of tokens) expect(form).toMatch(/^[^\p{White_Space}\p{Cc}]+$/u);
    }),
    fuzzing(3, 1000),
  );
});

test("where the chunks are cut makes no difference", async () => {
  await fc.assert(
    fc.property(anyText, fc.constantFrom("text", "paragraphs", "lines"), async (text, input) => {
      const options = { input, offsets: true };
      expect(await sentencesOf([...text], options)).toEqual(await sentencesOf([text], options));
    }),
    fuzzing(4, 300),
  );
});

test("a paragraph too long to wait for is cut as if it were read whole", async () => {
  const text = cases
    .map((each) => each.text.replaceAll("\n\n", "\r\n"))
    .join(" ")
    .normalize("NFD")
    .repeat(150);
  const streamed = await sentencesOf([text]);
  expect(streamed.map(({ tokens }) => tokens)).toEqual(segment(text, model));
  expect(streamed.filter(({ opensParagraph }) => opensParagraph)).toHaveLength(1);
});

test("TokenRange counts code points from the start of the input", async () => {
  const sentences = await sentencesOf(["😀 sì\n\nNo."], { offsets: true });
  expect(sentences.map(({ ranges }) => ranges)).toEqual([
    ["0:1", "2:4"],
    ["6:8", "8:9"],
  ]);
});

test.each(["a", "a ", "a.", "a-", "a'", "1,", "'", " ", "\u00ad", "w@", "\n ", "😀"])(
  "200,000 times %j come out whole, in sentences of at most 1,200 tokens",
  async (unit) => {
    const sentences = await sentencesOf([unit.repeat(200_000)]);
    const forms = sentences.flatMap(({ tokens }) => tokens.map(({ form }) => form));
    expect(forms.join("")).toBe(unit.replace(/[\s\u00ad]/g, "").repeat(200_000));
    expect(sentences.filter(({ tokens }) => tokens.length > 1200)).toEqual([]);
  },
);

test("paragraphs lie between blank lines", () => {
  const text = " Uno\r\ndue\r\n \r\n\r\nTre \n\n";
  expect(paragraphSpans(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    "Uno\r\ndue",
    "Tre",
  ]);
});
