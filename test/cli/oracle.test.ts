import { expect, test } from "vitest";
import { conlluFrom } from "../unit/annotated";
import { albero } from "./run-albero";

const EATS = conlluFrom(
  "Ugo/PROPN/2/nsubj mangia/VERB/0/root pane/NOUN/2/obj oggi/ADV/2/advmod",
  "sent_id = eats",
);
const CROSSING = conlluFrom("Ne/PRON/3/nmod vedo/VERB/0/root due/NUM/2/obj", "sent_id = crossing");

test.each([
  ["arc-standard", "S S L S R S R R"],
  ["arc-eager", "S L R R D R"],
  ["arc-hybrid", "S L S S R S R R"],
])("%s", (system, expected) => {
  const { stdout } = albero(["oracle", "--system", system], { input: EATS });
  const transitions = stdout.match(/SHIFT|LEFT|RIGHT|DUCE/g)!;
  expect(transitions.map(([initial]) => initial).join(" ")).toBe(expected);
  expect(stdout).toMatch(/\[ROOT Ugo.*\] +\[.*oggi\] +LEFT-ARC\(nsubj\) +mangia → Ugo/);
});

test("a non-projective tree gets a message that names the crossing arcs", () => {
  const input = CROSSING + EATS;
  const message = expect.stringContaining('"due" (3) → "Ne" (1) crosses the root → "vedo" (2)');
  expect(albero(["oracle"], { input })).toMatchObject({ status: 0, stderr: message });
  expect(albero(["oracle", "--sentence", "crossing"], { input })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: message,
  });
});
