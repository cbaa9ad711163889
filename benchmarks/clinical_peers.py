"""negspacy and medspaCy, for findings.py. It imports no negframe, so any environment may run it.

python clinical_peers.py status PEER LANG   < records > each one's kinds
python clinical_peers.py doubts LANG        < texts   > each one's scopes of uncertainty
python clinical_peers.py run NOTES.csv TERMS.txt OUT.csv
"""

import csv
import json
import sys
from pathlib import Path

import spacy

KINDS = ("negated", "uncertain", "hypothetical", "historical", "family")


def medspacy_pipeline(lang: str):
    import medspacy
    from loguru import logger

    logger.remove()  # its sentence splitter logs every token
    return medspacy.load(spacy.blank(lang), language_code=lang)


def negspacy_pipeline(lang: str):
    import negspacy.negation  # noqa: F401 (registers the component)
    from negspacy.termsets import termset

    nlp = spacy.blank(lang)
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("negex", config={"neg_termset": termset(f"{lang}_clinical").get_patterns()})
    return nlp


def status(peer: str, lang: str) -> None:
    """Each peer is given the gold span as its one entity."""
    nlp = (medspacy_pipeline if peer == "medspaCy" else negspacy_pipeline)(lang)
    names = {kind: f"is_{kind}" for kind in KINDS} if peer == "medspaCy" else {"negated": "negex"}
    found = []
    for text, span in json.load(sys.stdin):
        doc = nlp.make_doc(text)
        doc.ents = [doc.char_span(*span, label="FINDING", alignment_mode="expand")]
        [entity] = nlp(doc).ents
        found.append([kind for kind, name in names.items() if entity._.get(name)])
    json.dump(found, sys.stdout)


def doubts(lang: str) -> None:
    def edges(doc, tokens: tuple[int, int]) -> list[list[int]]:
        span = doc[slice(*tokens)]
        return [[span.start_char, span.end_char]] if len(span) else []

    found = [
        [
            [edges(doc, modifier.modifier_span), edges(doc, modifier.scope_span)]
            for modifier in doc._.context_graph.modifiers
            if modifier.category == "POSSIBLE_EXISTENCE"
        ]
        for doc in medspacy_pipeline(lang).pipe(json.load(sys.stdin))
    ]
    json.dump(found, sys.stdout)


def run(notes: str, terms: str, output: str) -> None:
    """What `negframe run --terms --per-mention` does, with medspaCy's default pipeline."""
    nlp = medspacy_pipeline("en")
    from medspacy.ner import TargetRule

    listed = Path(terms).read_text("utf-8").splitlines()[1:]
    nlp.get_pipe("medspacy_target_matcher").add([TargetRule(term, term) for term in listed])
    with (
        Path(notes).open(newline="", encoding="utf-8") as source,
        Path(output).open("w", newline="", encoding="utf-8") as target,
    ):
        writer = csv.writer(target)
        writer.writerow(["record", "term", "status", "start", "end"])
        for record, doc in enumerate(nlp.pipe(row["text"] for row in csv.DictReader(source)), 1):
            for entity in doc.ents:
                kinds = "+".join(kind for kind in KINDS if entity._.get(f"is_{kind}"))
                writer.writerow([record, entity.label_, kinds, entity.start_char, entity.end_char])


if __name__ == "__main__":
    {"status": status, "doubts": doubts, "run": run}[sys.argv[1]](*sys.argv[2:])
