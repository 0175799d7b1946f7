import { expect, onTestFinished, test } from "vitest";
import * as protocol from "vscode-languageserver";
import { COMMANDS } from "../bench/commands";
import { methodOf, REQUESTS } from "../bench/requests";
import { albero } from "../cli/run-albero";
import { TestClient } from "./client";

test("the benchmark times every command", () => {
  const [, listing] = albero(["--help"]).stdout.split("Commands:");
  const offered = listing.match(/(?<=^ {2})\w+(?= \[options)/gm)!;
  const timed = new Set(["lsp", ...Object.keys(COMMANDS).map((words) => words.split(" ")[0])]);
  expect(timed).toEqual(new Set(offered));
});

// The compiler sees to Albero's own requests.
test("the benchmark times every standard request that the server answers", async () => {
  const client = await TestClient.start();
  onTestFinished(() => client.stop());
  const standard = Object.entries(protocol)
    .flatMap(([name, value]) =>
      name.endsWith("Request") ? ((value as { method?: string }).method ?? []) : [],
    )
    .filter((method) => method !== "initialize" && method !== "shutdown");
  const answered = new Set<string>();
  for (const method of standard) {
    const isKnown = await client.connection.sendRequest(method, {}).then(
      () => true,
      ({ code }: protocol.ResponseError) => code !== protocol.ErrorCodes.MethodNotFound,
    );
    if (isKnown) answered.add(method);
  }
  const timed = Object.keys(REQUESTS).map(methodOf);
  expect(new Set(timed.filter((method) => !method.startsWith("albero/")))).toEqual(answered);
});
