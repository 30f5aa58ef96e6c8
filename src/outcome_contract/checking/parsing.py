"""From a text to the public model that `parse` gives.

`sources` is imported where it is used, since one document never needs it.
"""

from codecs import BOM_UTF8
from io import BytesIO
from itertools import starmap
from typing import Any

import msgspec
from msgspec import structs

from outcome_contract._json import Unreadable, read
from outcome_contract._json.lines import blocks
from outcome_contract.checking.detection import detect_quickly
from outcome_contract.checking.documents import Checked, Checks
from outcome_contract.checking.invalid import InvalidDocument
from outcome_contract.checking.options import Options
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract.checking.reporting.verdict import Verdict, validation_of
from outcome_contract.models import JournalFile
from outcome_contract_generated import codes
from outcome_contract_generated.with_extra import WITH_EXTRA


def model_of(data: bytes, options: Options, checks: Checks) -> Any:
    """The model of one document or journal, by the options' checks. Raises `InvalidDocument`."""
    body, selected = data.removeprefix(BOM_UTF8), None
    if options.selects:
        selected = _selected(body, options)
        checked = checks.document(body := selected.data)
    elif (name := options.contract or detect_quickly(body) or "") in checks.doctypes:
        checked = checks.of_text(name)(body)
    else:
        from outcome_contract.checking.sources.layouts import is_one_journal

        if is_one_journal(data, options):
            return _journal(data, _for_parsing(options))
        checked = checks.decide(body)
    findings, _, model = checked
    if findings:
        validation = validation_of(checked, selected or Passage(body), _for_parsing(options))
        if not validation.ok:
            raise InvalidDocument(validation)
    return _with_extra_keys(model, body)


def _selected(body: bytes, options: Options) -> Passage:
    """The one document at `options.at`. Raises `InvalidDocument` if there is none."""
    from outcome_contract.checking.sources.selection import select

    if options.each:
        raise ValueError("parse gives one model; leave out each, and parse the items in turn")
    try:
        return next(select(Passage(body), options.at, each=False))
    except Unreadable as error:
        checked: Checked = [error.finding], None, None
        validation = validation_of(checked, Passage(body), _for_parsing(options))
        raise InvalidDocument(validation) from None


def _for_parsing(options: Options) -> Options:
    """The options, ignoring nothing that would leave a model missing or with stand-ins."""
    if not options.ignore:
        return options
    unsound = codes.SHAPE | codes.STOPS | {codes.JOURNAL_HEADER}
    return structs.replace(options, ignore=options.ignore - (unsound - codes.WARNINGS))


def _journal(data: bytes, options: Options) -> JournalFile:
    """A journal's model. Raises `InvalidDocument`."""
    from outcome_contract.checking.sources.streams import check_journal

    verdict = Verdict(options)
    lines: list[tuple[Any, bytes]] = []
    check_journal(blocks(BytesIO(data)), verdict, lambda line, model: lines.append((model, line)))
    if not (validation := verdict.validation()).ok:
        raise InvalidDocument(validation)
    header, *entries = starmap(_with_extra_keys, lines)
    return JournalFile(header, entries)


def _with_extra_keys(model: msgspec.Struct, data: bytes) -> Any:
    """The model with the top-level keys that it skipped in `data`, if its kind keeps them."""
    if not (kind := WITH_EXTRA.get(type(model))):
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
