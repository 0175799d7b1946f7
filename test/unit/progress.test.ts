import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { showProgress } from "../../server/src/cli/progress";

const [SAVE_CURSOR, RESTORE_CURSOR, CLEAR_LINE] = ["\x1b7", "\x1b8", "\x1b[2K"];

test("a message gets a line of its own, which the bar never goes back to", async () => {
  const terminal = Object.assign(new PassThrough(), { isTTY: true, columns: 80 });
  const progress = showProgress(100, "words", terminal);
  progress.advance(7, 50);
  progress.interrupt(() => terminal.write("a message\n"));
  progress.stop();
  const [before, after] = (await text(terminal.end())).split("a message\n");
  expect(before.endsWith(CLEAR_LINE)).toBe(true);
  expect(after.split(RESTORE_CURSOR)[0]).toContain(SAVE_CURSOR);
  expect(after).toMatch(/50%.* 7 words/);
});
