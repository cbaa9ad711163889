"""A user's terms, and their mentions in texts."""
