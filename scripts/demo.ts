/** `npm start`: parses an example text, draws its trees, and checks a broken treebank. */
import { spawnSync } from "node:child_process";

const TEXT = "examples/testo.txt";
const BROKEN = "examples/it_broken-ud-dev.conllu";
const FOUND_ERRORS = 1;

function albero(args: string[], input = "", expectedStatus = 0): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/albero.js", ...args], {
    input,
    encoding: "utf8",
  });
  if (status !== expectedStatus) process.exitCode = 1;
  return stdout + stderr;
}

console.log(`$ albero parse ${TEXT} | albero render\n`);
const parsed = albero(["parse", TEXT]);
console.log(process.exitCode ? parsed : albero(["render"], parsed));
console.log(`$ albero check ${BROKEN}\n`);
console.log(albero(["check", BROKEN], "", FOUND_ERRORS));
