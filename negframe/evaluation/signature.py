"""One line that says what produced a figure."""

import hashlib
import json
from typing import Any

from negframe.packs.loader import Pack
from negframe.version import __version__


def signature(pack: Pack, data: Any, **settings: Any) -> str:
    """`data` is the texts and labels as read, so a file's format or name changes nothing."""
    digest = hashlib.sha256(json.dumps(data).encode()).hexdigest()
    parts = {
        "negframe": __version__,
        "pack": f"{pack.code}@{pack.digest[:10]}",
        "data": digest[:10],
    }
    return " | ".join(f"{key}:{value}" for key, value in (parts | settings).items())
