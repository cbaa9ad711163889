"""What each opinion is about: its target in the text, and its topic."""
