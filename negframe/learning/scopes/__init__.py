"""Cues and scopes learned from gold data."""
