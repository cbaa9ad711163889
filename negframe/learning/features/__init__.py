"""Tokens and their negations into counts."""
