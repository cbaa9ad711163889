"""A router as bytes, for pickle and spaCy, with all its packs inside."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from negframe.findings.term_file import Term
from negframe.plugins.registry import Registry
from negframe.routing.router import Router
from negframe.routing.shelf import Shelf
from negframe.storage.archive import read_archive, write_archive
from negframe.storage.stored_pack import restored_pack, stored_pack

KIND, FORMAT = "analyzer of several languages", 2
MIXED = b"M"  # the first byte; an archive follows


def router_to_bytes(router: Router) -> bytes:
    contents = {
        "common": stored_pack(router.language.pack),
        "loans": stored_pack(router.shelf.loans.pack),
        "packs": {code: stored_pack(read()) for code, read in router.shelf.packs.items()},
        "is_narrowed": router.shelf.is_narrowed,
        "scope": router.asked_scope,
        "terms": [[label, text] for label, text, _ in router.asked_terms],
    }
    with TemporaryDirectory() as folder:
        write_archive(path := Path(folder, "analyzer"), KIND, FORMAT, contents)
        return MIXED + path.read_bytes()


def router_from_bytes(data: bytes, registry: Registry) -> Router:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "stored analyzer")).write_bytes(data[1:])
        with read_archive(path, KIND, FORMAT) as stored:
            packs = {code: partial(restored_pack, own) for code, own in stored["packs"].items()}
            common, loans = restored_pack(stored["common"]), restored_pack(stored["loans"])
            shelf = Shelf(common, loans, packs, stored["is_narrowed"])
            router = Router.of(shelf, registry)
            router = router.with_scope(stored["scope"]) if stored["scope"] else router
            terms = [Term(label, text, "terms") for label, text in stored["terms"]]
            return router.with_terms(terms) if terms else router
