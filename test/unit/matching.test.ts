import { expect, test } from "vitest";
import { matching } from "../../client/webview/matching";

const FINITE = "Mood=Ind|Number=Sing|Person=3";

test.each([
  ["obj", ["iobj", "obj:x", "obj"], ["obj", "obj:x", "iobj"]],
  ["2", ["12 di", "2 gatto", "3 dorme"], ["2 gatto", "12 di"]],
  ["la", ["1 lavoro", "2 la"], ["2 la", "1 lavoro"]],
  ["no", ["ADJ NO", "NOUN"], ["NOUN", "ADJ NO"]],
  ["pass", ["nsubj", "nsubj:pass"], ["nsubj:pass"]],
  ["3 ind", ["Mood=Ind", "Person=3", FINITE], [FINITE]],
])("a list filtered by %s has the closest first", (typed, labels, expected) => {
  const choices = labels.map((label) => ({ label }));
  expect(matching(choices, typed).map(({ label }) => label)).toEqual(expected);
});
