/** A `data` folder in the official validator's format, for a made-up language "xx". */
export function udData(auxiliary: string): Record<string, string> {
  const permitted = { permitted: 1 };
  const files = {
    "upos.json": { upos: ["AUX", "VERB"] },
    "udeprels.json": { udeprels: ["root"] },
    "feats.json": { features: {} },
    "deprels.json": { deprels: { xx: { root: permitted } } },
    "edeprels.json": { edeprels: {} },
    "data.json": { auxiliaries: { xx: { [auxiliary]: { functions: [{ function: "Tense" }] } } } },
    "tospace.json": { expressions: {} },
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, json]) => [`data/${name}`, JSON.stringify(json)]),
  );
}
