"""Which negframe this is."""

import hashlib
from functools import cache
from pathlib import Path

__version__ = "0.1.0"


@cache
def source_digest(*patterns: str) -> str:
    """Changes with the engine's files that match `patterns`; caches put it in their names."""
    sources = sorted(file for pattern in patterns for file in Path(__file__).parent.glob(pattern))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]
