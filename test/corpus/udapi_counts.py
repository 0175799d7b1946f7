"""Prints as JSON how often some Grew requests match a treebank, by loops over Udapi's trees.

Usage: udapi_counts.py FILE [REQUEST...]. With no request, it counts all that it knows.
"""

import gc
import json
import re
import sys
from collections.abc import Callable
from itertools import combinations, pairwise, permutations
from typing import Any

from udapi.core.document import Document


def span(word: Any) -> list[int]:
    return sorted([word.ord, word.parent.ord])


def cross(first: Any, second: Any) -> bool:
    (a, b), (c, d) = sorted([span(first), span(second)])
    return a < c < b < d


def differ(first: Any, second: Any, feature: str) -> bool:
    values = {first.feats[feature], second.feats[feature]}
    return len(values - {""}) == 2


def has(word: Any, relation: str) -> bool:
    return any(child.deprel == relation for child in word.children)


# Each takes a sentence's words.
COUNTERS: dict[str, Callable[[list[Any]], int]] = {
    "pattern { V [upos=VERB]; V -[nsubj]-> S; V << S } without { V -[obj]-> O }": lambda words: sum(
        s.deprel == "nsubj"
        and s.parent.upos == "VERB"
        and s.parent.ord < s.ord
        and not has(s.parent, "obj")
        for s in words
    ),
    "pattern { X [] }": lambda words: len(words) + 1,
    "pattern { X [upos=NOUN|PROPN, Number<>Sing] }": lambda words: sum(
        w.upos in ("NOUN", "PROPN") and w.feats["Number"] not in ("", "Sing") for w in words
    ),
    "pattern { X [upos=VERB, !Mood, Tense]|[upos=AUX, Mood=Sub] }": lambda words: sum(
        (w.upos == "VERB" and not w.feats["Mood"] and w.feats["Tense"] != "")
        or (w.upos == "AUX" and w.feats["Mood"] == "Sub")
        for w in words
    ),
    'pattern { X [lemma=re".*\\(zione\\|ità\\)"] }': lambda words: sum(
        w.lemma.endswith(("zione", "ità")) for w in words
    ),
    "pattern { X [form=/(per|poi)ch[eéè]/i] }": lambda words: sum(
        bool(re.fullmatch("(per|poi)ch[eéè]", w.form, re.IGNORECASE)) for w in words
    ),
    "pattern { X [SpaceAfter=No]; Y [upos<>PUNCT]; X < Y }": lambda words: sum(
        x.misc["SpaceAfter"] == "No" and y.upos != "PUNCT" for x, y in pairwise(words)
    ),
    "pattern { H -[1=nsubj]-> D }": lambda words: sum(w.udeprel == "nsubj" for w in words),
    "pattern { H -[^punct|det|case]-> D }": lambda words: sum(
        w.deprel not in ("punct", "det", "case") for w in words
    ),
    "pattern { H -[2=pass]-> D }": lambda words: sum(w.sdeprel == "pass" for w in words),
    "pattern { N -[amod]-> A; N -[amod]-> B }": lambda words: sum(
        len(list(permutations([c for c in w.children if c.deprel == "amod"], 2))) for w in words
    ),
    "pattern { N -[amod]-> A } without { N -[amod]-> B }": lambda words: sum(
        [c.deprel for c in w.children].count("amod") == 1 for w in words
    ),
    "pattern { V [upos=VERB] } with { V -[obl]-> O; O -[case]-> C; C [lemma=di] }": lambda words: (
        len(
            {
                c.parent.parent.ord
                for c in words
                if (c.deprel, c.lemma, c.parent.deprel) == ("case", "di", "obl")
                and c.parent.parent.upos == "VERB"
            }
        )
    ),
    "pattern { V [upos=VERB] } without { V -[obj]-> * } without { * -[root]-> V }": lambda words: (
        sum(w.upos == "VERB" and not has(w, "obj") and w.deprel != "root" for w in words)
    ),
    "pattern { N -[det]-> D; N.Gender <> D.Gender }": lambda words: sum(
        w.deprel == "det" and differ(w, w.parent, "Gender") for w in words
    ),
    "pattern { A [upos=NOUN]; B [upos=NOUN]; A.lemma = B.lemma; A << B }": lambda words: sum(
        a.lemma == b.lemma for a, b in combinations([w for w in words if w.upos == "NOUN"], 2)
    ),
    "pattern { V [upos=VERB]; P [PronType=Rel]; V ->> P }": lambda words: sum(
        p.feats["PronType"] == "Rel" for v in words if v.upos == "VERB" for p in v.descendants
    ),
    "pattern { H -[nmod]-> D; length(H,D) > 10 }": lambda words: sum(
        w.deprel == "nmod" and abs(w.ord - w.parent.ord) > 10 for w in words
    ),
    "pattern { e: A -[nmod]-> B; f: C$ -> D$; e >< f }": lambda words: sum(
        cross(b, d) for b in words if b.deprel == "nmod" for d in words
    ),
    "global { is_not_projective }": lambda words: any(w.is_nonprojective() for w in words),
    'pattern { X [upos=AUX] } global { text = re".*\\?" }': lambda words: sum(
        w.upos == "AUX" and w.root.text.endswith("?") for w in words
    ),
    "pattern { H -[E:nsubj]-> D } without { H -[nsubj]-> D }": lambda words: sum(
        arc["deprel"] == "nsubj" and not (arc["parent"] is w.parent and w.deprel == "nsubj")
        for w in words + words[0].root.empty_nodes
        for arc in w.deps
    ),
    'pattern { X [textform="_"]; X [upos=PRON] }': lambda words: sum(
        w.upos == "PRON" and w.multiword_token is not None and w is not w.multiword_token.words[0]
        for w in words
    ),
}

if __name__ == "__main__":
    gc.disable()  # As udapy does, for speed.
    path, *requests = sys.argv[1:]
    sentences = [list(tree.descendants) for tree in Document(path).trees]
    counts = {request: sum(map(COUNTERS[request], sentences)) for request in requests or COUNTERS}
    print(json.dumps(counts))
