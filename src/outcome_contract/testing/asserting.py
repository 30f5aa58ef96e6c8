"""An assertion whose failure reads like `outcomes validate`."""

import os
from contextlib import suppress
from io import BytesIO
from typing import Unpack

import msgspec
from click import unstyle

from outcome_contract import checking
from outcome_contract._json import Unreadable, as_bytes
from outcome_contract._json.lines import blocks
from outcome_contract._json.values import text_of
from outcome_contract._text import located, plural
from outcome_contract.checking import Options, Settings, Verdict, options_from, read_project
from outcome_contract.checking.sources import check_files, find_files
from outcome_contract.checking.sources.streams import check_stream
from outcome_contract.models import Contract

#: A value is indented, so that an excerpt is one key, unless that could make it too large.
_INDENTED_BYTES = 100_000


def assert_valid(
    document: object,
    contract: Contract | None = None,
    *,
    config: str | os.PathLike[str] | None = None,
    **settings: Unpack[Settings],
) -> None:
    """Raise `AssertionError`, with each problem and its fix, unless all of `document` is valid.

    It is a value or a model, a list of them, JSON text, or the `Path` of a file or a folder.
    `config` names a project file. With nothing to check, the assertion fails.
    """
    __tracebackhide__ = True  # pytest then points at the caller
    if config is None:
        options = options_from(contract, settings)
    else:
        options = read_project(config).options(contract, settings)
    try:
        verdict = _verdict(document, msgspec.structs.replace(options, excerpts=True))
    except Unreadable as error:
        fault = error.finding
        said = f"error {fault.code}: {located(fault.pointer, fault.message)}"
        raise AssertionError(said) from None
    if not verdict.validation().ok:
        checked = f"Checked {plural(verdict.documents, 'document')}: {verdict.invalid:,} invalid."
        ending = checked if verdict.documents else "There was no document to check."
        raise AssertionError(unstyle("\n".join([*checking.describe(verdict), ending])))


def _verdict(document: object, options: Options) -> Verdict:
    if isinstance(document, os.PathLike):
        verdict, results = check_files(find_files([os.fspath(document)], options.exclude), options)
        for result in results:
            if result.error:
                raise result.error
        return verdict
    is_lines = isinstance(document, list | tuple) and not options.selects
    verdict = Verdict(options, "<text>" if isinstance(document, str | bytes) else "<value>")
    check_stream(blocks(BytesIO(_text(document, is_lines))), is_lines, verdict)
    return verdict


def _text(document: object, is_lines: bool) -> bytes:
    if isinstance(document, str | bytes | bytearray):
        return as_bytes(document)
    if is_lines and isinstance(document, list | tuple):
        return b"".join(text_of(each) + b"\n" for each in document)
    text = text_of(document)
    if len(text) < _INDENTED_BYTES:
        with suppress(msgspec.DecodeError, RecursionError):  # a lone surrogate, or great depth
            return msgspec.json.format(text)
    return text
