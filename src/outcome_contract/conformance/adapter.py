"""This package's own validator, behind the line protocol that `conformance run` speaks."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator

import msgspec

from outcome_contract import _json, validate_json
from outcome_contract.errors import Refused
from outcome_contract.models import Contract


class _Request(msgspec.Struct):
    id: str
    text: str
    contract: Contract | None = None


def adapter_replies(lines: Iterable[bytes]) -> Iterator[bytes]:
    """One reply line for each request line."""
    for number, line in enumerate(lines, 1):
        if line.strip():
            request = _request(line, number)
            validation = validate_json(request.text, request.contract)
            problems = [{"code": p.code, "pointer": p.pointer} for p in validation.problems]
            reply = {"id": request.id, "ok": validation.ok, "problems": problems}
            yield _json.encode(reply)


def _request(line: bytes, number: int) -> _Request:
    try:
        return msgspec.json.decode(line.removeprefix(BOM_UTF8), type=_Request)
    except (ValueError, RecursionError) as error:
        raise Refused(
            "bad-request",
            f"line {number} of stdin",
            f"it is not a case ({error})",
            'send {"id", "contract", "text"} on each line, in UTF-8, with the document as a string',
        ) from None
