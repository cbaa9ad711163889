"""Patterns: the one notation for cues, boundaries, modifiers and lexicon terms."""
