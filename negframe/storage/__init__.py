"""Models, taggers and pickled analyzers as files that hold data and never code."""
