import { afterAll, beforeAll, expect, test } from "vitest";
import { CancellationTokenSource, LSPErrorCodes } from "vscode-languageserver";
import { albero } from "../cli/run-albero";
import { TestClient } from "./client";

const prompt = "Era una notte";
let client: TestClient;
beforeAll(async () => void (client = await TestClient.start()));
afterAll(() => client.stop());

const partsOf = (job: number) =>
  client.notifications
    .map(({ params }) => params as { job?: number; text: string })
    .filter((params) => params.job === job)
    .map(({ text }) => text);

test("the settings give the text of the command's options, in parts", async () => {
  await client.configure({
    generator: { length: 250, temperature: 1, topK: 9, topP: 0.9, seed: 3 },
  });
  await client.connection.sendRequest("albero/continue", { prompt, job: 1 });
  const options = ["--length=250", "--temperature=1", "--top-k=9", "--top-p=0.9", "--seed=3"];
  const { stdout } = albero(["generate", "--prompt", prompt, ...options]);
  expect(partsOf(1).length).toBeGreaterThan(1);
  expect(`${prompt}${partsOf(1).join("")}\n`).toBe(stdout);
});

test("a text can be cancelled halfway", async () => {
  await client.configure({ generator: { length: 1e9, seed: null, topK: null } });
  const source = new CancellationTokenSource();
  const request = client.connection.sendRequest(
    "albero/continue",
    { prompt, job: 2 },
    source.token,
  );
  await client.notification<{ job: number }>("albero/written", ({ job }) => job === 2);
  source.cancel();
  await expect(request).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
});
