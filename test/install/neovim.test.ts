import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { ALBERO, folderWith } from "../cli/run-albero";
import { program } from "../editor/program";

// The fix comes after a letter that is longer in UTF-8 than in UTF-16.
const treebank = (features: string) => `# sent_id = 1
# text = La città dorme
1	La	il	DET	_	Definite=Def|PronType=Art	2	det	_	_
2	città	città	NOUN	_	${features}	3	nsubj	_	_
3	dorme	dormire	VERB	_	_	0	root	_	_

`;

test("Neovim, set up as the manual says, shows diagnostics and hover, and applies a fix", () => {
  const [, setUp] = /```lua\n([^]*?)```/.exec(readFileSync("docs/installing.md", "utf8"))!;
  const file = "it_mine-ud-dev.conllu";
  const folder = folderWith({ "init.lua": setUp, [file]: treebank("Number=Sing|Gender=Fem") });
  symlinkSync(ALBERO, join(folder, "albero"));
  const output = execFileSync(
    program("nvim", "ALBERO_NVIM"),
    ["--clean", "-n", "-u", "init.lua", "-l", resolve("test/install/neovim.lua"), file],
    {
      cwd: folder,
      env: { ...process.env, PATH: folder + delimiter + process.env.PATH, XDG_STATE_HOME: folder },
      encoding: "utf8",
    },
  );
  expect(JSON.parse(output)).toEqual({
    before: ["4: unsorted-features"],
    hover: expect.stringMatching(/common noun[^]*▸.*città/),
    after: [],
  });
  expect(readFileSync(join(folder, file), "utf8")).toBe(treebank("Gender=Fem|Number=Sing"));
});
