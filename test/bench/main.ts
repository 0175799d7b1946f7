/** `npm run bench [-- NAME...]`. docs/performance.md has the method. */
import { benchCheck } from "./check";
import { benchEditor } from "./editor";
import { benchGpu } from "./gpu";
import { benchAccurate, benchFast } from "./parse";
import { benchSearch } from "./search";

const BENCHMARKS: Record<string, () => Promise<void>> = {
  accurate: benchAccurate,
  fast: benchFast,
  gpu: benchGpu,
  check: benchCheck,
  search: benchSearch,
  editor: benchEditor,
};

async function main(names: string[]) {
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
    if (!Object.hasOwn(BENCHMARKS, name))
      throw new Error(`Choose among ${Object.keys(BENCHMARKS).join(", ")}.`);
    console.log(`\n${name}`);
    await BENCHMARKS[name]();
  }
}

void main(process.argv.slice(2));
