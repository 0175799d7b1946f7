import { describe, expect, test } from "vitest";
import { collectCharacters, textOf } from "../../server/src/dataset/characters";
import { plainText } from "../../server/src/generate/alphabet";
import { qualityOf } from "../../server/src/generate/quality";
import { draws, LARGEST_SEED, sample, type Sampling } from "../../server/src/generate/sample";
import { startWriter } from "../../server/src/generate/writer";

const scoresFor = (...shares: number[]) => Float32Array.from(shares, Math.log);

describe("sampling", () => {
  /** How many of a hundred evenly spread draws fall on each choice. */
  function counts(sampling: Sampling) {
    const found = [0, 0, 0, 0];
    for (let draw = 0.005; draw < 1; draw += 0.01) {
      found[sample(scoresFor(0.1, 0.4, 0.2, 0.3), sampling, draw)]++;
    }
    return found;
  }

  test.each([
    [{ temperature: 1 }, [10, 40, 20, 30]],
    [{ temperature: 0.5 }, [3, 53, 14, 30]],
    [{ temperature: 0 }, [0, 100, 0, 0]],
    [{ temperature: 1e-9 }, [0, 100, 0, 0]],
    [{ temperature: 1, topK: 2 }, [0, 57, 0, 43]],
    [{ temperature: 1, topK: 99 }, [10, 40, 20, 30]],
    [{ temperature: 1, topP: 0.75 }, [0, 44, 22, 34]],
    [{ temperature: 1, topP: 0.01 }, [0, 100, 0, 0]],
    [{ temperature: 1, topK: 2, topP: 0.5 }, [0, 100, 0, 0]],
  ])("%j draws in the proportions %j", (sampling, wanted) => {
    expect(counts(sampling)).toEqual(wanted);
  });

  test("small seeds start anywhere, and the largest does not stall", () => {
    const tenths = Array.from({ length: 50 }, (_, seed) => Math.floor(10 * draws(seed)()));
    expect(new Set(tenths).size).toBe(10);
    expect(new Set(Array.from({ length: 5 }, draws(LARGEST_SEED))).size).toBe(5);
  });
});

describe("a writer", () => {
  // After "a" it expects "b", and after anything else "a", but the unknown is always likeliest.
  const network = async (id: number) => (id === 2 ? scoresFor(4, 1, 1, 2) : scoresFor(4, 1, 2, 1));
  const start = () => startWriter(network, ["\n", "a", "b"]);

  test("goes on from what it read, and never writes the unknown character", async () => {
    const writer = await start();
    await writer.read("🐈a");
    expect(await writer.write([0, 0, 0], { temperature: 1 })).toBe("bab");
  });

  test("counts the bits of a text", async () => {
    const bits = expect.closeTo(2 + 3 + 1, 5);
    expect(await (await start()).read("aa🐈")).toEqual({ bits, characters: 3, unknown: 1 });
  });
});

test("typography and blank lines are evened out, and accents stay", () => {
  expect(plainText("\ufeff– L’ho  detto… \r\n\r\n“Perche\u0301”\t")).toBe(
    '- L\'ho detto...\n"Perché" ',
  );
});

test("training text gets today's accents, and its end is held out", () => {
  const { alphabet, train, dev } = collectCharacters(["Perchè piú caffè?", "Nè tè, nè canapè!"]);
  expect(textOf(train, alphabet)).toBe("\nPerché più caffè?\nNé tè, né canapè");
  expect(textOf(dev, alphabet)).toBe("\n!");
});

test("a sample's words are looked up, and its repeated and copied runs are found", () => {
  const lexicon = new Set(["l'", "oca", "va", "via"]);
  const sample = "L'oca va via. L'oca va via, zzz 'via'";
  expect(qualityOf(sample, lexicon, "Via via: va via l'oca, e va.")).toEqual({
    words: 10,
    known: 9 / 10,
    repeated: 1 / 7,
    longestCopy: 4,
  });
  expect(qualityOf("no no no no", lexicon, "no no sì no no no").longestCopy).toBe(3);
});
