"""What a token is, as bits, and the names by which packs refer to them."""

WORD = 1 << 0
NUMBER = 1 << 1
CAPITALISED = 1 << 2
HASHTAG = 1 << 3
MENTION = 1 << 4
LINK = 1 << 5
EMOJI = 1 << 6
SYMBOL = 1 << 7
QUOTE = 1 << 8
COMMA = 1 << 9
FULL_STOP = 1 << 10
QUESTION_MARK = 1 << 11
EXCLAMATION_MARK = 1 << 12
OPENING_MARK = 1 << 13
ELLIPSIS = 1 << 14
COLON = 1 << 15
SEMICOLON = 1 << 16
OPENING_BRACKET = 1 << 17
CLOSING_BRACKET = 1 << 18
DASH = 1 << 19
LINE_BREAK = 1 << 20
EDGE = 1 << 21  # the place before a text's first token or after its last; also a trailing tag
QUESTION_RUN = 1 << 22  # a QUESTION_MARK that is typed more than once
BITS = 23

SENTENCE_END = FULL_STOP | QUESTION_MARK | EXCLAMATION_MARK | ELLIPSIS | LINE_BREAK
BRACKET = OPENING_BRACKET | CLOSING_BRACKET
PUNCTUATION = SENTENCE_END | OPENING_MARK | COMMA | COLON | SEMICOLON | BRACKET | DASH
CLAUSE_EDGE = PUNCTUATION | EMOJI | EDGE
SPELT = WORD | EMOJI | SYMBOL  # the tokens that have a spelling to look up

BY_NAME = {
    "word": WORD,
    "number": NUMBER,
    "capitalised": CAPITALISED,
    "hashtag": HASHTAG,
    "mention": MENTION,
    "link": LINK,
    "emoji": EMOJI,
    "symbol": SYMBOL,
    "quote": QUOTE,
    "comma": COMMA,
    "full_stop": FULL_STOP,
    "question_mark": QUESTION_MARK,
    "question_run": QUESTION_RUN,
    "exclamation_mark": EXCLAMATION_MARK,
    "opening_mark": OPENING_MARK,
    "ellipsis": ELLIPSIS,
    "colon": COLON,
    "semicolon": SEMICOLON,
    "opening_bracket": OPENING_BRACKET,
    "closing_bracket": CLOSING_BRACKET,
    "bracket": BRACKET,
    "dash": DASH,
    "line_break": LINE_BREAK,
    "sentence_end": SENTENCE_END,
    "punctuation": PUNCTUATION,
    "edge": EDGE,
    "start": CLAUSE_EDGE,
    "end": CLAUSE_EDGE,
}
