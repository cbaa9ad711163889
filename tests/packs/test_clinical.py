"""A finding's whole status. The packs' own examples try each kind of scope alone."""

import pytest

import negframe

KINDS = {"uncertain", "hypothetical", "historical", "family"}
NOTES = [
    ("en", "Pneumonia cannot be ruled out.", {"pneumonia": ["uncertain"]}),
    ("en", "No findings to suggest pneumonia.", {"pneumonia": ["negated"]}),
    ("en", "The patient with diabetes has no fever.", {"diabetes": [], "fever": ["negated"]}),
    ("en", "Afebrile, with a cough.", {"febrile": ["negated"], "cough": []}),
    ("en", "No history of gout.", {"gout": ["negated", "historical"]}),
    ("en", "No family history of gout.", {"gout": ["negated", "family"]}),
    ("en", "She says that the rash is worse. I hope the itch stops.", {"rash": [], "itch": []}),
    (
        "en",
        "PMH:\n- asthma\nFamily history:\n- gout\nDenies:\n- fever\nCough. Return if rash.",
        {
            "asthma": ["historical"],
            "gout": ["family"],
            "fever": ["negated"],
            "cough": [],
            "rash": ["hypothetical"],
        },
    ),
    ("en", "If the patient has fever, stop it.", {"fever": ["hypothetical"]}),
    ("en", "Do not drive if dizzy.", {"dizzy": ["hypothetical"]}),
    ("en", "The colonoscopy was negative.", {"colonoscopy": []}),
    ("en", "Pus from the wound was not seen.", {"pus": ["negated"]}),
    ("es", "La biopsia permite descartar linfoma.", {"linfoma": ["negated"], "biopsia": []}),
    ("es", "La biopsia tampoco permite descartar linfoma.", {"linfoma": ["uncertain"]}),
    ("es", "No fiebre desde ayer ni tos.", {"fiebre": ["negated"], "tos": ["negated"]}),
    ("es", "No mejora ni empeora el dolor.", {"dolor": []}),
    ("es", "No se puede descartar neumonía.", {"neumonía": ["uncertain"]}),
    ("es", "Se descarta neumonía.", {"neumonía": ["negated"]}),
    ("es", "No mejora el dolor.", {"dolor": []}),
    ("es", "Afebril, con tos.", {"febril": ["negated"], "tos": []}),
    ("es", "Fiebre (-), tos (+)", {"fiebre": ["negated"], "tos": []}),
    ("es", "Sin antecedentes familiares de gota.", {"gota": ["negated", "family"]}),
    ("es", "Dice que el dolor es peor.", {"dolor": []}),
    (
        "es",
        "AP:\n- asma\nAF:\n- gota\nNiega:\n- fiebre\nTos. Volver si disnea.",
        {
            "asma": ["historical"],
            "gota": ["family"],
            "fiebre": ["negated"],
            "tos": [],
            "disnea": ["hypothetical"],
        },
    ),
]


@pytest.mark.parametrize(("lang", "note", "expected"), NOTES)
def test_each_finding_has_its_status(lang, note, expected):
    findings = negframe.load(f"{lang}-clinical", terms=list(expected))(note).findings
    assert {finding.term: finding.status for finding in findings} == expected


@pytest.mark.parametrize("lang", ["en", "es"])
def test_no_operator_for_reviews_is_inherited(lang):
    general, clinical = (negframe.load(c).language.settings for c in (lang, f"{lang}-clinical"))
    assert clinical.operators.keys() == KINDS
    for kind in KINDS & general.operators.keys():
        assert clinical.operators[kind].description != general.operators[kind].description
        assert clinical.operators[kind].praise is None
