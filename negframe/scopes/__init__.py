"""Tokens into negations."""
