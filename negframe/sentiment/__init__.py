"""The untrained scorer: a lexicon, its modifiers, and what negation does to both."""
