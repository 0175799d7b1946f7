import { createConnection } from "vscode-languageserver/node";
import { serve } from "./server";

serve(createConnection(process.stdin, process.stdout));
