"""From what a check has built to the public models that `parse` gives."""

from io import BytesIO
from itertools import starmap
from typing import Any

import msgspec
from msgspec import structs

from outcome_contract._json import Unreadable, read
from outcome_contract._json.lines import blocks
from outcome_contract.checking.invalid import InvalidDocument
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.verdict import Verdict
from outcome_contract.models import ActionOutcome, JournalEntry, JournalFile, JournalHeader
from outcome_contract_generated import codes

#: The public models that have an `extra`, by the generated model that each extends.
_WITH_EXTRA = {kind.__base__: kind for kind in (ActionOutcome, JournalHeader, JournalEntry)}


def for_parsing(options: Options) -> Options:
    """The options, ignoring nothing that would leave a model missing or with stand-ins."""
    if not options.ignore:
        return options
    unsound = codes.SHAPE | codes.STOPS | {codes.JOURNAL_HEADER}
    return structs.replace(options, ignore=options.ignore - (unsound - codes.WARNINGS))


def read_journal(data: bytes, options: Options) -> JournalFile:
    """A journal's model. Raises `InvalidDocument`."""
    from outcome_contract.checking.sources.streams import check_journal

    verdict = Verdict(options)
    lines: list[tuple[Any, bytes]] = []
    check_journal(blocks(BytesIO(data)), verdict, lambda line, model: lines.append((model, line)))
    if not (validation := verdict.validation()).ok:
        raise InvalidDocument(validation)
    header, *entries = starmap(with_extra_keys, lines)
    return JournalFile(header, entries)


def with_extra_keys(model: msgspec.Struct, data: bytes) -> Any:
    """The model with the top-level keys that it skipped in `data`, if its kind keeps them."""
    if not (kind := _WITH_EXTRA.get(type(model))):
        return model
    try:
        extra = msgspec.json.decode(data)
    except (msgspec.DecodeError, RecursionError):
        try:
            extra = read(data)
        except Unreadable as error:  # nested so deep that these few more frames are too many
            raise InvalidDocument(error.validation()) from None
    for key in model.__struct_encode_fields__:
        extra.pop(key, None)
    return kind(**structs.asdict(model), extra=extra)
