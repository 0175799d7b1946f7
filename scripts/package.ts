import { createVSIX } from "@vscode/vsce";
import { TARGET, VSIX } from "./vsix";

createVSIX({
  target: TARGET,
  packagePath: VSIX,
  // Everything is bundled.
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
}).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
