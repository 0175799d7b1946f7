import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { explainFeature } from "../../server/src/ud/glossary/features";
import { explainRelation } from "../../server/src/ud/glossary/relations";
import { explainUpos } from "../../server/src/ud/glossary/tags";
import { SHIPPED_REGISTRY } from "../../server/src/ud/registry";

test("every universal tag and relation is explained", () => {
  expect([...SHIPPED_REGISTRY.tags].filter((tag) => !explainUpos(tag)?.meaning)).toEqual([]);
  expect([...SHIPPED_REGISTRY.relations].filter((name) => !explainRelation(name)?.meaning)).toEqual(
    [],
  );
});

test("every feature that the parser can give is explained", () => {
  const { labels } = JSON.parse(readFileSync("models/accurate/model.json", "utf8"));
  const pairs = (labels.feats as string[]).flatMap((feats) =>
    feats === "_" ? [] : feats.split("|"),
  );
  const unexplained = [...new Set(pairs)].filter((pair) => {
    const [name, value] = pair.split("=");
    return (
      (explainFeature(name, value)?.meaning ?? "not a universal value") === "not a universal value"
    );
  });
  expect(unexplained).toEqual([]);
});

test.each([
  ["nsubj:pass", "passive subject", "/u/dep/nsubj-pass.html"],
  ["aux", "auxiliary", "/u/dep/aux_.html"],
  ["det:predet", "predeterminer", "/u/dep/det.html"],
  ["obl:su", "oblique", "/u/dep/obl.html"],
  ["obl:agent:da", "agent of a passive", "/u/dep/obl-agent.html"],
])("%s is the %s", (relation, name, page) => {
  expect(explainRelation(relation)).toMatchObject({
    name,
    link: `https://universaldependencies.org${page}`,
  });
});

test("a feature may have a layer and several values", () => {
  expect(explainFeature("Gender[psor]", "Fem,Masc")).toMatchObject({
    name: "gender of the possessor",
    meaning: "feminine; or masculine",
  });
});

test("a name that every object has is no label", () => {
  const name = "constructor";
  expect([explainUpos(name), explainRelation(name), explainFeature(name, name)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
