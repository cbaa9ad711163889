"""Which array of a JSON file holds the records, when it is not the outermost."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from negframe.errors import NegframeError
from negframe.tables.batch import ReadOptions
from negframe.tables.columns import fold, text_names
from negframe.tables.nested import with_nested
from negframe.tables.rivals import LikelyText, likely_text

Record = dict[str, Any]
Keys = tuple[str, ...]  # the way from an object to a value inside it
WRAPPERS = {"data", "results", "records"}  # where web services put their answers


def as_fields(records: Sequence[Record]) -> dict[str, list[Any]]:
    names = dict.fromkeys(chain.from_iterable(records))
    return {name: [record.get(name) for record in records] for name in names}


def find_records(outer: Record, options: ReadOptions, source: str) -> Keys:
    """The array of records in a file that is one object; no keys if the object is the record."""
    arrays = _arrays([outer])
    own = likely_text(as_fields([outer]), options)
    if options.text_column:
        found = _arrays_with(options.text_column, outer, arrays)
        if found is not None:
            return _only(found, source)
    has_records = any(isinstance(item, dict) for items in arrays.values() for item in items)
    is_record = own and own.is_named and own.name in outer and WRAPPERS.isdisjoint(outer)
    if not (has_records or is_record) and _is_by_column_or_key(outer):
        raise NegframeError(
            f"{source} holds its table by column or by key. Save it as an array of records "
            '(in pandas, to_json(orient="records")).'
        )
    if not (has_records or is_record) and any(map(_is_rows_of_values, arrays.values())):
        raise NegframeError(
            f"{source} holds its table as rows of bare values. Save it as CSV, or as an array of "
            "objects."
        )
    texts = _texts_in(arrays, options)
    if not texts and own and own.name == "message":  # which may be about an array of short texts
        texts = _short_texts_in(arrays)
    choices = {keys: _dotted(keys, text.name) for keys, text in texts.items()}
    if own and not all(_is_envelope(own, keys, texts[keys], arrays[keys]) for keys in texts):
        choices[()] = own.name
    if not choices and not (own and own.name == "text"):
        # Nothing has prose, or there are no records at all.
        filled = [keys for keys, items in arrays.items() if items]
        tables = [keys for keys in filled if isinstance(arrays[keys][0], dict) or len(outer) == 1]
        wrapped = [keys for keys in arrays if keys[-1] in WRAPPERS]
        return next(iter(wrapped or ([] if own else tables)), ())
    return _only(choices, source)


def find_inner_texts(records: Sequence[Record], options: ReadOptions, source: str) -> Keys:
    """The array inside each record that --text-column leads into, such as a product's reviews."""
    arrays = _arrays(records)
    if names := options.first_text_names:
        return next((k for name in names for k in arrays if _leads_into(name, k, arrays[k])), ())
    own, known = likely_text(as_fields(records), options), text_names(options)
    choices = [
        _dotted(keys, text.name)
        for keys, text in _texts_in(arrays, options).items()
        if (text.name or fold(keys[-1]) in known)
        and (not (own and own.is_named) or _is_page(own, keys, text))
    ]
    if choices:
        raise NegframeError(
            f"{source}: each record holds a list of texts. Choose with --text-column among: "
            f"{', '.join(map(repr, [*choices, own.name] if own else choices))}."
        )
    return ()


def _is_page(own: LikelyText, keys: Keys, inner: LikelyText) -> bool:
    """Whether a record may be one of a web service's answers, not a review with its replies."""
    is_status = own.name == "message" and inner.name not in ("", "message")
    return is_status or (keys[-1] in WRAPPERS and own.name != "text")


def spread(record: Record, keys: Keys) -> list[Record]:
    """A copy of the record for each item of its array, with the item in the array's place."""
    inner = record.get(keys[0])
    if keys[1:] and isinstance(inner, dict):
        return [record | {keys[0]: part} for part in spread(inner, keys[1:])]
    if not keys[1:] and isinstance(inner, list):
        return [record | {keys[0]: item} for item in inner or [None]]
    return [record]


def _members(record: Record, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    for key, value in record.items():
        yield (*keys, key), value
        if isinstance(value, dict):
            yield from _members(value, (*keys, key))


def _arrays(records: Iterable[Record]) -> dict[Keys, list[Any]]:
    arrays: dict[Keys, list[Any]] = {}
    for keys, value in chain.from_iterable(map(_members, records)):
        if isinstance(value, list):
            arrays.setdefault(keys, []).extend(value)
    return arrays


def _item_fields(items: list[Any]) -> dict[str, list[Any]]:
    """An array's columns. Bare values make one column with no name."""
    return as_fields([item if isinstance(item, dict) else {"": item} for item in items])


def _texts_in(arrays: dict[Keys, list[Any]], options: ReadOptions) -> dict[Keys, LikelyText]:
    texts = {}
    for keys, items in arrays.items():
        fields = _item_fields(items)
        if text := likely_text(fields, options):
            texts[keys] = text
        elif "" in fields and (text := likely_text({keys[-1]: fields[""]}, options)):
            texts[keys] = text._replace(name="")
        elif deeper := _texts_in(_arrays(i for i in items if isinstance(i, dict)), options):
            inner, text = next(iter(deeper.items()))
            texts[keys] = text._replace(name=_dotted(inner, text.name))
    return texts


def _short_texts_in(arrays: dict[Keys, list[Any]]) -> dict[Keys, LikelyText]:
    return {
        keys: LikelyText(is_named=False, words=1, name=name)
        for keys, items in arrays.items()
        for name, column in _item_fields(items).items()
        if name and sum(isinstance(value, str) for value in column) > 1
    }


def _is_envelope(own: LikelyText, keys: Keys, inner: LikelyText, items: list[Any]) -> bool:
    """Whether an object's own text is only a note on the array, not a review with its replies."""
    if not own.is_named:
        return inner.is_named or len(items) > 1 or keys[-1] in WRAPPERS
    is_other_kind = inner.is_named and inner.name != own.name and len(items) > 1
    return own.name != "text" and (keys[-1] in WRAPPERS or is_other_kind)


def _arrays_with(
    wanted: str, outer: Record, arrays: dict[Keys, list[Any]]
) -> dict[Keys, str] | None:
    """The places that have the field which the user named; None if there is none."""
    for keys, items in arrays.items():
        if _leads_into(wanted, keys, items):
            return {keys: wanted}
    found = {
        keys: _dotted(keys, wanted)
        for keys, items in arrays.items()
        if _has_field(wanted, _item_fields(items))
    }
    if _has_field(wanted, as_fields([outer])):
        # The same name in an array is reached by its full path, so this one means the object's.
        return {keys: name for keys, name in found.items() if keys[-1] in WRAPPERS} or {(): wanted}
    return found or None


def _leads_into(wanted: str, keys: Keys, items: list[Any]) -> bool:
    is_texts = any(isinstance(item, str) for item in items)
    return wanted.startswith(_dotted(keys) + ".") or (wanted == _dotted(keys) and is_texts)


def _has_field(wanted: str, fields: dict[str, list[Any]]) -> bool:
    return any(
        fold(name) == fold(wanted) and any(isinstance(value, str) for value in column)
        for name, column in with_nested(fields).items()
    )


def _is_by_column_or_key(outer: Record) -> bool:
    """Like `{"text": {"0": …, "1": …}}`, `{"text": […], "stars": […]}` or `{"a7": {…}, …}`."""
    if len(outer) > 1 and all(isinstance(value, list) for value in outer.values()):
        return True
    objects = [outer, *(value for _, value in _members(outer) if isinstance(value, dict))]
    return any(
        all(map(str.isdecimal, found)) or _are_alike(list(found.values()))
        for found in objects
        if len(found) > 1
    )


def _is_rows_of_values(items: list[Any]) -> bool:
    return any(isinstance(row, list) and any(isinstance(v, str) for v in row) for row in items)


def _are_alike(values: list[Any]) -> bool:
    is_objects = all(isinstance(value, dict) for value in values)
    return is_objects and bool(set(values[0]).intersection(*values))


def _dotted(keys: Keys, name: str = "") -> str:
    return ".".join([*keys, name] if name else keys)


def _only(choices: dict[Keys, str], source: str) -> Keys:
    if len(choices) > 1:
        raise NegframeError(
            f"{source}: the texts could be in more than one place. Choose with --text-column "
            f"among: {', '.join(map(repr, choices.values()))}."
        )
    return next(iter(choices), ())
