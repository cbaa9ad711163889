import pytest

PACK = """
    text: {abbreviations: [dr]}
    endings: {n: {"~": s, y: ies}}
    aspects: {noun_class: n}
    stop_words: [a, does, of]
    word_parts: {prefixes: [a, hyper], stems: [signs]}
    words: {signs: [febrile, tension], sides: [left, right]}
    cues:
      particles: [no, denies]
      prefixes: [non]
      privative: [a+]
      results: [negative]
    boundaries: {nexus: [but], raised: [hyper+]}
    scopes:
      clause:
        stop_at: [punctuation, nexus]
        rules:
          prefixes: {right: 1, second_cue: cancel}
          privative: {right: 0}
          results: {left: 3, right: 0, second_cue: restart}
    operators:
      uncertain:
        cues: {hedges: [possible]}
      family:
        cues: {relatives: [mother]}
"""


@pytest.fixture(scope="session")
def pack(write_pack):
    return write_pack(PACK)
