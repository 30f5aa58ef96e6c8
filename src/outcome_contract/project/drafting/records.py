"""Reading the operation outcomes in some files, JSON Lines and journals."""

import sys
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from msgspec import DecodeError, Raw
from msgspec.json import Decoder

from outcome_contract._json.lines import BLOCK_BYTES, OVERLONG, blocks, is_blank, split
from outcome_contract._text import located, printable
from outcome_contract.checking import Options
from outcome_contract.checking.sources import STDIN, find_files
from outcome_contract.checking.sources.layouts import layout_of, read_head
from outcome_contract.checking.sources.opening import unpacked_blocks
from outcome_contract.checking.sources.paths import File
from outcome_contract.errors import Refused
from outcome_contract.models import OperationOutcome
from outcome_contract.project.drafting.shapes import Draft
from outcome_contract_generated import codes

_NOT_FAULTS = {codes.CONTRACT_UNKNOWN, *codes.WARNINGS}
_split_array = Decoder(list[Raw]).decode


@dataclass
class Survey:
    drafts: dict[str, Draft] = field(default_factory=lambda: defaultdict(Draft))
    #: How many documents were left out, since they are invalid outcomes or cannot be read.
    invalid: int = 0
    #: What is wrong with the first of them.
    first_fault: str = ""


def survey(paths: Sequence[str], exclude: Sequence[str] = ()) -> Survey:
    """Raises `Refused` if a path cannot be read, or if they hold no valid operation outcome."""
    found, check = Survey(), Options().checks.document
    for file in find_files(paths, exclude):
        try:
            for findings, _, model in map(check, _records(file)):
                if isinstance(model, OperationOutcome) and not findings:
                    draft = found.drafts[f"{model.capability}/{model.operation}"]
                    draft.add(model.result, model.evidence)
                elif findings and (fault := findings[0]).code not in _NOT_FAULTS:
                    found.invalid += 1
                    found.first_fault = found.first_fault or printable(
                        f"{file.source}: {located(fault.pointer, fault.message)}"
                    )
        except OSError as error:
            problem = f"it cannot be read ({error.strerror})"
            raise Refused(
                "unreadable", file.path, problem, "correct or leave out that path"
            ) from None
    if paths and not found.drafts:
        problem = "it holds no valid operation outcome to draft a schema from"
        problem += f" ({found.first_fault})" if found.first_fault else ""
        fix = "see what is wrong with `outcomes validate`, or name no path to start without drafts"
        raise Refused("no-documents", "the input", problem, fix)
    return found


def _records(file: File) -> Iterator[bytes]:
    """Each document, but for an array, as exports often are, each of its items."""
    for document in _documents(file):
        try:
            yield from map(bytes, _split_array(document))
        except (DecodeError, RecursionError):
            yield document


def _documents(file: File) -> Iterator[bytes]:
    if file.error:
        raise file.error
    piped = file.path == STDIN
    with nullcontext(sys.stdin.buffer) if piped else Path(file.path).open("rb") as stream:
        rest = unpacked_blocks(stream, file.compression) if file.compression else blocks(stream)
        head = read_head(rest)
        layout, head = layout_of(head, file.named_lines, Options()), head.removeprefix(BOM_UTF8)
        if layout in ("lines", "journal"):
            lines = chain.from_iterable(map(split, chain([head], rest)))
            yield from (line for line in lines if not is_blank(line))
        elif layout != "empty":  # all of it, or enough to be too large
            yield b"".join([head, *islice(rest, OVERLONG // BLOCK_BYTES + 1)])
