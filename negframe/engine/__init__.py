"""The stages put together: a pack made ready to run, and the one way through it."""
