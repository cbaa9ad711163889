"""Texts in several languages: naming each one's language, and handing it to that pack."""
