"""The function that analyzers pickled in format 1 name as their reader."""

from negframe.api.analyzer import Analyzer

from_bytes = Analyzer.from_bytes
