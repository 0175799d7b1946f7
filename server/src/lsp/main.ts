import { createConnection } from "vscode-languageserver/node";
import { keepHeapSmall } from "../inference/heap";
import { serve } from "./server";

keepHeapSmall();
serve(createConnection(process.stdin, process.stdout));
