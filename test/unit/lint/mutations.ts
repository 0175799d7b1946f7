import { SHIPPED_REGISTRY } from "../../../server/src/ud/registry";
import { Mutator } from "./mutator";

/** Random ways to spoil a CoNLL-U text: slips of the hand, and wrong annotation of every kind. */

const words = (list: string): string[] => list.trim().split(/\s+/);

const [ID, FORM, LEMMA, UPOS, , FEATS, HEAD, DEPREL, DEPS, MISC] = [...Array(10).keys()];
const TAGS = [...SHIPPED_REGISTRY.tags];
const RELATIONS = [
  ...SHIPPED_REGISTRY.relations,
  ...words("goeswith goeswith fixed orphan punct flat:foreign nsubj:outer obl:arg aux:pass"),
];
const FEATURES = words(`
  Typo=Yes Foreign=Yes Poss=Yes Polarity=Neg VerbForm=Fin Mood=Ind PronType=Prs Number=Sing
  Number=Plur,Sing Number=Sing,Plur Number=Sing,Sing Number=Dual Number[psor]=Sing Case=Erg
  ExtPos=ADV ExtPos=ADP ExtPos=PROPN ExtPos=PUNCT ExtPos=DET,PRON ExtPos=NUM,SYM NumType=Card
  Xtra=Junk Emphatic=Yes Made=Up number=Sing Number=sing Number Number=1 Nùmero=Sing`);
const MISCELLANY = [
  ...words(`
    SpaceAfter=No SpaceAfter=No SpaceAfter=Yes SpaceAfter NoSpaceAfter=Yes XSpaceAfter=Nope
    spaceafter=No Gloss=a Gloss=b gloss=a =x Subject=Outer Lang=en Lang=la Lang=he Lang=vi Lang=zz
    Lang=ud Lang= Lang Lang=constructor Translit=a`),
  ...["", " Gloss=a", "Gloss =a", "Gloss= a", "Gloss=a  b"],
];
const MARKERS = ["", "", "", ":di", ":of", ":xsubj", ":a_causa_di", ":על", ":In", ":a:b:c:d", ":_"];
const CHARACTERS = [
  ..."\t\t  \n\r|=:,.-_#019aZ/()\u00a0\u0085\u001f\u2028\u3000\u0301\ufffd\ufeff²٣😀",
];
const COMMENTS = [
  ...["# newdoc", "# newdoc", "# newpar", "# newpar", "# newdoc id = d", "#newpar p1", "# note"],
  ...["# sent_id = x", "# sent_id = a/b", "# sent_id = a/b/c", "# sent_id x", "# sent_id_old = 1"],
  ...["# text =", "# text = x", "#text=x ", "# text_en = x", "# parallel_id = A", "", " ", "stray"],
];
const PARALLEL_IDS = [
  "",
  "",
  "/alt1",
  "/alt2",
  "/part1",
  "/part2",
  "/alt1part1",
  "/alt2part2",
  "/",
];
const DECLARATIONS = words(`
  eid-etype-head-other eid-etype-head-other-identity eid-etype-head-other-identity eid-etype-head
  eid-etype-head-identity-other etype-head-other-x etype-eid-head-other EID`);
const LINKS = words(`
  Bridge=e1<e2 Bridge=e1<e1:part,e1<e1 Bridge=e1 SplitAnte=e2<e1,e3<e1 SplitAnte=e2<e1,e3<e1
  SplitAnte=e1<e1,e2<e1 SplitAnte=e2<e1,e2<e1 SplitAnte=e1<e2 SplitAnte=e1,e2 Entity=e1 Entity=`);

function mistype(m: Mutator): void {
  m.rewrite((text) => {
    const characters = [...text];
    const edges = characters.flatMap((character, at) =>
      /[\t\n]/.test(character) ? [at, at + 1] : [],
    );
    const at = m.below(2) ? (m.pick(edges) ?? 0) : m.below(characters.length);
    characters.splice(at, m.below(2), ...(m.below(5) ? [m.pick(CHARACTERS)] : []));
    return characters.join("");
  });
}

function addMention(m: Mutator): void {
  const first = m.below(3) ? (m.linesLike(/^[2-5]\t/).at(m.below(4)) ?? 0) : m.row();
  const parts = m.pick([
    [""],
    [""],
    [""],
    ["[1/2]", "[2/2]"],
    ["[1/2]", "[2/2]"],
    ["[2/2]"],
    ["[1/1]"],
  ]);
  const entity = m.pick(["e1", "e1", "e2", "e3"]);
  const bracket = (row: number, text: string): void => {
    const misc = m.cell(row, MISC);
    if (!misc.includes("Entity=") || m.below(12) === 0) return m.add(row, MISC, `Entity=${text}`);
    m.set(row, MISC, misc.replace(m.below(2) ? /(?<=Entity=)/ : /(?<=Entity=[^|]*)(?=\||$)/, text));
  };
  for (const [at, part] of parts.entries()) {
    const rest = m.below(4)
      ? "-person-1"
      : m.pick(words("-place-1 -man-1 -person-0 -person-9 -person-1--Q -a-1-b-c-d-e"));
    const [start, length] = [first + 2 * at, m.pick([0, 0, 0, 1, 2, 4])];
    if (m.below(12)) bracket(start, `(${entity}${part}${rest}${length === 0 ? ")" : ""}`);
    if (length > 0 && m.below(12)) bracket(start + length, `${entity}${part})`);
  }
  for (let links = m.pick([0, 0, 1, 1, 2]); links > 0; links--)
    m.add(m.below(6) ? first : m.row(), MISC, m.pick(LINKS));
}

const MUTATIONS: ((m: Mutator, row: number) => void)[] = [
  mistype,
  mistype,
  mistype,
  (m) => void m.remove(m.anyLine()),
  (m) => m.insert(m.anyLine(), m.remove(m.anyLine())),
  (m, row) => m.insert(row + 1, m.remove(row)),
  (m, row) =>
    m.rewrite((text) => text.split("\n").toSpliced(row, 0, text.split("\n")[row]).join("\n")),
  (m, row) => m.insert(row, m.remove(row).replaceAll("\t", " ")),
  (m) =>
    m.rewrite((text) =>
      m.pick([
        text.replaceAll("\n", "\r\n"),
        `\ufeff${text}`,
        text.trimEnd(),
        text.normalize("NFD"),
      ]),
    ),
  (m) => m.insert(m.below(5) ? m.header() : m.anyLine(), m.pick(COMMENTS)),
  (m) =>
    m.rewrite((text) =>
      text.replace(
        /^# sent_id.*/gm,
        (line) => `${m.pick(["# newpar\n", "# newdoc\n", ""]).repeat(1 + m.below(2))}${line}`,
      ),
    ),
  (m) =>
    m.rewrite((text) =>
      text.replace(/^(# sent_id|# text).*/m, (_, key) => `${key} = ${m.pick(["x", "a/b", ""])}`),
    ),
  (m) =>
    m.rewrite((text) =>
      text.replace(/^# text .*/m, (line) => m.pick(["# text =", `${line} `, `${line} x`])),
    ),
  (m) => m.rewrite((text) => text.replace(/^# sent_id.*/gm, "# sent_id = same")),
  (m) =>
    m.rewrite((text) =>
      text.replace(/^(?=# text )/gm, () =>
        `# parallel_id = c/s${m.pick(PARALLEL_IDS)}\n`.repeat(m.below(8) ? 1 : 2),
      ),
    ),
  (m) =>
    m.rewrite((text) =>
      text.replace(/\t_(?=\n\n)/g, "\tSpaceAfter=No").replace(/\n\n(?=#)/, "\n\n# newpar\n"),
    ),
  (m) => m.linesLike(/^\d/).forEach((row) => m.set(row, FEATS, "_")),
  (m) =>
    m
      .linesLike(/^\d+\t/)
      .forEach((row) => m.set(row, DEPS, `${m.cell(row, HEAD)}:${m.cell(row, DEPREL)}`)),
  (m) =>
    m.rewrite((text) =>
      text.replace(/^[^]*?\n\n/, (first) => first.replace(/\t[^\t\n]*(?=\t[^\t\n]*$)/gm, "\t_")),
    ),
  (m, row) => m.set(row, m.below(10), m.pick(["", "_", m.cell(m.row(), m.below(10))])),
  (m, row) =>
    m.set(
      row,
      ID,
      m.pick([m.nearId(row), `0${m.cell(row, ID)}`, `${m.nearId(row)}-${m.nearId(row)}`]),
    ),
  (m, row) =>
    m.insert(
      row,
      `${m.below(2) ? m.cell(row, ID) : m.nearId(row)}-${m.nearId(row)}\t${m.cell(row, FORM)}${"\t_".repeat(8)}`,
    ),
  (m, row) => {
    if (m.below(3) === 0) m.add(m.row(), DEPS, "1:orphan");
    m.insert(
      row + 1,
      `${m.cell(row, ID)}.${m.pick([1, 1, 1, 2])}\tx\tx\t${m.pick(["_", ...TAGS])}\t_\t_\t${m.pick(["_", "_", "_", "1"])}\t_\t${m.nearId(row)}:${m.pick(["conj", "orphan"])}\t${m.pick(["_", "_", "SpaceAfter=No"])}`,
    );
  },
  (m, row) =>
    m.set(
      row,
      m.pick([FORM, LEMMA]),
      m.pick(["a b", "10 000", "10\u00a0000,5", "t ex", "essere", "be", "_"]),
    ),
  (m, row) => m.set(row, UPOS, m.pick(TAGS)),
  (m, row) => m.set(row, UPOS, m.pick(TAGS)),
  (m, row) => m.add(row, FEATS, m.pick(FEATURES)),
  (m, row) => m.add(row, FEATS, m.pick(FEATURES)),
  (m, row) => m.set(row, FEATS, m.pick([m.cell(m.row(), FEATS), m.pick(FEATURES), "_"])),
  (m) =>
    [0, 1].forEach((step) => m.set((m.linesLike(/^\d+-/).at(0) ?? 0) + step, FEATS, "Typo=Yes")),
  (m, row) => m.set(row, HEAD, m.nearId(row)),
  (m, row) => m.set(row, HEAD, m.cell(m.row(), HEAD)),
  (m) => m.set(m.row(/\tpunct\t/), HEAD, m.cell(m.row(), ID)),
  (m, row) => m.set(row, DEPREL, m.pick(RELATIONS)),
  (m, row) => m.set(row, DEPREL, m.pick(RELATIONS)),
  (m, row) => m.set(row, DEPREL, m.pick(RELATIONS) + m.pick(MARKERS)),
  (m, row) => {
    m.set(row, HEAD, m.cell(row - 1, ID));
    m.set(row, DEPREL, m.pick(["goeswith", "goeswith", "fixed", "flat:foreign", "obj", "nsubj"]));
  },
  (m, row) =>
    m.add(
      row,
      DEPS,
      `${m.nearId(row)}${m.pick(["", "", "", ".1"])}:${m.pick([...RELATIONS, "ref", "root"])}${m.pick(MARKERS)}`,
    ),
  (m, row) =>
    m.add(
      row,
      DEPS,
      `${m.cell(row, HEAD)}:${m.pick([m.cell(row, DEPREL), "orphan", "root", "acl", "nope"])}`,
    ),
  (m, row) => m.add(row, MISC, m.pick(MISCELLANY)),
  (m, row) => m.add(row, MISC, m.pick(MISCELLANY)),
  (m) => {
    const lang = m.pick(MISCELLANY.filter((item) => item.startsWith("Lang")));
    for (const row of m.linesLike(/^\d/)) if (m.below(4)) m.add(row, MISC, lang);
  },
];

export function mutate(text: string, seed: number): string {
  const m = new Mutator(text, seed);
  for (let count = m.pick([1, 1, 2, 3]); count > 0; count--) m.pick(MUTATIONS)(m, m.row());
  return m.text;
}

/** Adds CorefUD annotation, right or wrong. */
export function mention(text: string, seed: number): string {
  const m = new Mutator(text, seed);
  for (let count = 1 + m.below(4); count > 0; count--) addMention(m);
  if (m.below(3) === 0) m.rewrite((all) => all.replace(/\n\n(?=#)/, "\n\n# newdoc\n"));
  if (m.below(15) === 0) m.insert(m.header(), `# global.Entity = ${m.pick(DECLARATIONS)}`);
  if (m.below(15) > 0)
    m.insert(
      0,
      `# global.Entity = ${DECLARATIONS[m.below(m.below(5) ? 3 : 99) % DECLARATIONS.length]}`,
    );
  return m.text;
}
