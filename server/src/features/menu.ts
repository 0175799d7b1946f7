/** The lists that the preview shows, and the meaning of a text typed in place of a choice. */
import { attributesOf, enhancedArcsOf } from "../conllu/attributes";
import { FIELDS, nodesOf, tokenOf, type Row } from "../conllu/sentence";
import { usageOf } from "../document/usage";
import { sortedFeatures } from "../edit/cells";
import type { Labels, Operation } from "../edit/operation";
import { attempt, named, Refusal } from "../edit/refusal";
import { spacingsOf } from "../edit/split";
import { FEATURE } from "../lint/labels";
import type { Choice, Menu, Question } from "../protocol";
import { explainFeature } from "../ud/glossary/features";
import { explainRelation } from "../ud/glossary/relations";
import { explainIsdtXpos, explainUpos } from "../ud/glossary/tags";
import { expansions, plainActions, quote, sentenceActions, splits } from "./actions";
import { editsFor } from "./change";
import type { Advisor } from "./code-actions";
import { enhancedRelationsFor, featuresFor, headsFor, languageAt, languageTagsFor } from "./labels";
import {
  bundlesFor,
  readingsFor,
  relationsFor,
  tagPairsFor,
  tagsFor,
  type Reading,
} from "./labels";
import type { Spot } from "./spot";

const CELL_TOPICS = FIELDS.filter((field) => field !== "id");
const RELATION = /^[a-z]+(:\S+)?$/;

function set({ id }: Row, cells: Labels): Operation {
  return { kind: "set", id, cells };
}

function labelChoices(
  row: Row,
  field: "upos" | "xpos" | "deprel",
  labels: readonly string[],
  explain: (label: string) => { name: string } | undefined,
): Choice[] {
  return labels.map((label) => ({
    label,
    detail: explain(label)?.name,
    current: label === row[field],
    change: set(row, { [field]: label }),
  }));
}

export function describeReading({ upos, xpos, feats }: Reading, count: number): string {
  return `${[upos, xpos, feats].filter((cell) => cell !== "_").join(" ")} (${count}×)`;
}

/** FEATS with one `Name=Value` in the place of that name's, or without it if it is there. */
function toggled({ feats }: Row, feature: string): string {
  const own = attributesOf(feats);
  const others = own.filter(({ name }) => !feature.startsWith(`${name}=`));
  const present = own.some(({ text }) => text === feature);
  return sortedFeatures(present ? others : [...others, { text: feature }]);
}

function featureChoices(spot: Spot): Choice[] {
  const { row } = spot;
  const own = attributesOf(row.feats).map(({ text }) => text);
  return [...new Set([...featuresFor(spot), ...own])].map((label) => {
    const [name, value = ""] = label.split("=");
    const current = own.includes(label);
    const detail = current ? "choose to remove" : explainFeature(name, value)?.meaning;
    return { label, detail, current, change: set(row, { feats: toggled(row, label) }) };
  });
}

/** Several features at one stroke, as when a participle turns out to be a finite verb. */
function bundleChoices(spot: Spot): Choice[] {
  return bundlesFor(spot)
    .filter(([feats]) => feats.includes("|") && feats !== spot.row.feats)
    .map(([feats, count]) => ({
      label: feats,
      detail: `in place of all (${count}×)`,
      change: set(spot.row, { feats }),
    }));
}

/** A tag brings along the analysis that the form has with it elsewhere, as a second choice. */
function readingChoices(spot: Spot, field: "lemma" | "upos"): Choice[] {
  return readingsFor(spot).map(({ reading, count }) => ({
    label: field === "lemma" ? reading.lemma : `${reading.upos} ${reading.lemma}`,
    detail: describeReading(reading, count),
    change: set(spot.row, reading),
  }));
}

function arcChoices({ sentence, row }: Spot): Choice[] {
  const { id } = row;
  const nodes = nodesOf(sentence).filter((node) => node !== row);
  const formOf = (head: string): string => nodes.find((node) => node.id === head)?.form ?? "root";
  const own = enhancedArcsOf(row.deps).map(({ text, head, relation }) => ({
    label: text,
    detail: `from ${formOf(head)}: change or remove`,
    current: true,
    question: { topic: "arc", id, head, relation } as const,
  }));
  const added = [...nodes.map((node) => node.id), "0"].map((head) => ({
    label: `${head} ${formOf(head)}`,
    detail: "add an arc",
    question: { topic: "arc", id, head } as const,
  }));
  return [...own, ...added];
}

function enhancing(
  { id, head, relation }: Question & { topic: "arc" },
  deprel?: string,
): Operation {
  const old = relation === undefined ? undefined : `${head}:${relation}`;
  return { kind: "enhance", id, old, arc: deprel === undefined ? undefined : { head, deprel } };
}

function actionChoices(spot: Spot): Choice[] {
  const { treebank, block, row } = spot;
  const { id } = row;
  const name = quote(row.form);
  const asked: Choice[] = [
    { label: `Split ${name}…`, question: { topic: "split", id } },
    { label: `Make ${name} a multiword token…`, question: { topic: "expand", id } },
    { label: `Contract ${name} with the next token…`, question: { topic: "group", id } },
    { label: `Insert a word after ${name}…`, question: { topic: "insert", id } },
    { label: `Insert a word before ${name}…`, question: { topic: "insert", id, before: true } },
  ];
  // An empty node in a file without DEPS stays on the list, since its refusal tells the way.
  const possible = [...plainActions(spot), ...sentenceActions(block)].filter(
    ({ change }) =>
      change.kind === "addEmpty" ||
      !(attempt(() => editsFor(treebank, block, change)) instanceof Refusal),
  );
  const topics = CELL_TOPICS.filter(
    (topic) => row.kind !== "range" || topic === "form" || topic === "misc",
  );
  const cells = topics.map((topic) => ({
    label: `Change ${topic.toUpperCase()}…`,
    question: { topic, id },
  }));
  return [...(row.kind === "word" ? asked : []), ...possible, ...cells];
}

export function menuFor(spot: Spot, question: Question, advisor: Advisor): Menu {
  const { treebank, sentence, row } = spot;
  const of = (what: string): string => `${what} of ${named(row)}`;
  // With no language there is no closed list.
  const open = languageAt(spot) ? undefined : "";
  const explainXpos = treebank.language === "it" ? explainIsdtXpos : (): undefined => undefined;
  switch (question.topic) {
    case "form":
    case "misc":
      return { title: of(question.topic.toUpperCase()), choices: [], text: row[question.topic] };
    case "lemma":
      return { title: of("Lemma"), choices: readingChoices(spot, "lemma"), text: row.lemma };
    case "upos": {
      const tags = labelChoices(row, "upos", tagsFor(spot), explainUpos);
      const pairs = tagPairsFor(spot).map((cells) => ({
        label: `${cells.upos} ${cells.xpos}`,
        detail: explainXpos(cells.xpos)?.name ?? "with this XPOS",
        change: set(row, cells),
      }));
      return { title: of("Tag"), choices: [...tags, ...readingChoices(spot, "upos"), ...pairs] };
    }
    case "xpos": {
      const choices = labelChoices(row, "xpos", languageTagsFor(spot), explainXpos);
      return { title: of("XPOS"), choices, text: row.xpos };
    }
    case "feats":
      return {
        title: of("Features"),
        choices: [...featureChoices(spot), ...bundleChoices(spot)],
        text: "",
      };
    case "deprel": {
      if (row.kind === "empty") return menuFor(spot, { topic: "deps", id: row.id }, advisor);
      // The root has one relation only, until it gets a head.
      if (row.head === "0" && row.deprel === "root")
        return menuFor(spot, { topic: "head", id: row.id }, advisor);
      const relations = [...new Set([...relationsFor(spot, row.head, advisor), "root"])];
      const choices = labelChoices(row, "deprel", relations, explainRelation);
      return { title: of("Relation"), choices, text: open };
    }
    case "head": {
      if (row.kind === "empty") return menuFor(spot, { topic: "deps", id: row.id }, advisor);
      const choices = headsFor(spot, advisor).map(({ head, below }) => ({
        label: head ? `${head.id} ${head.form}` : "0 root",
        detail: below ? `${head!.upos}, now below it: they change places` : head?.upos,
        current: (head?.id ?? "0") === row.head,
        change: { kind: "attach", id: row.id, head: head?.id ?? "0" } as const,
      }));
      return { title: of("Head"), choices };
    }
    case "deps":
      return { title: of("Enhanced arcs"), choices: arcChoices(spot) };
    case "arc": {
      const choices: Choice[] = enhancedRelationsFor(spot, question.head, advisor).map((label) => ({
        label,
        current: label === question.relation,
        change: enhancing(question, label),
      }));
      if (question.relation)
        choices.splice(1, 0, { label: "Remove this arc", change: enhancing(question) });
      return { title: `Enhanced arc from ${question.head} to ${named(row)}`, choices, text: open };
    }
    case "actions":
      return { title: `Edit ${named(row)}`, choices: actionChoices(spot) };
    case "split":
    case "expand": {
      const choices = [...(question.topic === "split" ? splits(spot) : []), ...expansions(spot)];
      const parts = question.topic === "split" ? "Parts" : "Words of a multiword token, in place";
      return { title: `${of(parts)}, with spaces between`, choices, text: row.form };
    }
    case "group": {
      const { row: token, words } = tokenOf(sentence, row);
      const text = token.form + (sentence.words.at(Number(words.at(-1)!.id))?.form ?? "");
      return { title: "The multiword token, as the text spells it", choices: [], text };
    }
    case "insert":
      return {
        title: `The word ${question.before ? "before" : "after"} ${named(row)}`,
        choices: [],
        text: "",
      };
  }
}

/** Typed words that the file knows as this token's get their annotation from there. */
function expanding({ treebank, row }: Spot, forms: readonly string[]): Operation {
  const known = usageOf(treebank)
    .partsOf(row.form)
    .find((parts) => parts.map(({ form }) => form).join(" ") === forms.join(" "));
  return { kind: "expand", id: row.id, parts: known ?? forms.map((form) => ({ form })) };
}

export function answerTo(spot: Spot, question: Question, typed: string): Operation {
  const { sentence, row } = spot;
  const { id } = row;
  const text = typed.trim();
  const forms = text.split(/\s+/);
  const relation = (): string => {
    if (RELATION.test(text)) return text;
    throw new Refusal(`"${text}" is no relation. Write one like obl or obl:agent.`);
  };
  switch (question.topic) {
    case "form":
    case "lemma":
    case "xpos":
    case "misc":
      return set(row, { [question.topic]: text });
    case "feats":
      if (FEATURE.test(text)) return set(row, { feats: toggled(row, text) });
      if (text === "_" || text.split("|").every((feature) => FEATURE.test(feature)))
        return set(row, { feats: sortedFeatures(attributesOf(text)) });
      throw new Refusal(`"${text}" is no feature. Write one like Number=Sing.`);
    case "deprel":
      return set(row, { deprel: relation() });
    case "arc":
      return enhancing(question, relation());
    case "split":
      // "della" typed as "di la" can only mean a multiword token.
      if (row.kind !== "word" || tokenOf(sentence, row).row !== row || spacingsOf(row, forms)) {
        return { kind: "split", id, forms };
      }
      return expanding(spot, forms);
    case "expand":
      return expanding(spot, forms);
    case "group":
      return { kind: "group", id, form: text };
    case "insert":
      return { kind: "insert", id, form: text, before: question.before };
    default:
      throw new Refusal("Choose from the list.");
  }
}
