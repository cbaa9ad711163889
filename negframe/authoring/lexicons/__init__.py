"""Growing a lexicon: from published ones, from labelled texts, and from what texts hold."""
