"""What a pack's word may do while a text is cut into tokens: bits, by entry."""

WHOLE = 1 << 0  # is never cut into parts
STEM = 1 << 1  # takes affixes
PART = 1 << 2  # may stand in a compound
PREFIX = 1 << 3
SUFFIX = 1 << 4
BEFORE_ORDINAL = 1 << 5
AFTER_ORDINAL = 1 << 6
JOINS_LINES = 1 << 7
