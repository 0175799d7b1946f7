import { expect, test } from "vitest";
import { follow } from "../../client/src/anchor";

/** The anchor is on "due". Returns what it is on once `old` has become `text`. */
function after(old: string, text: string, rangeOffset = "uno due tre".indexOf(old)) {
  const source = "uno due tre";
  const changed = source.slice(0, rangeOffset) + text + source.slice(rangeOffset + old.length);
  const anchor = follow({ start: 4, end: 7 }, [{ rangeOffset, rangeLength: old.length, text }]);
  return anchor && changed.slice(anchor.start, anchor.end);
}

test("an anchor stays on its text", () => {
  expect(after("uno", "zero e uno")).toBe("due");
  expect(after("uno ", "")).toBe("due");
  expect(after("tre", "")).toBe("due");
});

test("an anchor takes in what is typed within it or at its ends", () => {
  expect(after("ue", "odici")).toBe("dodici");
  expect(after("due", "sei")).toBe("sei");
  expect(after("", "mila", 7)).toBe("duemila");
  expect(after("", "venti", 4)).toBe("ventidue");
  expect(after("o d", "")).toBe("ue");
});

test("an anchor is lost with its text", () => {
  expect(after("due", "")).toBeUndefined();
  expect(after("uno due tre", "altro")).toBeUndefined();
});
