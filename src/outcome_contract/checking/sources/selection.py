"""`--at` and `--each`: the documents inside a larger one."""

from collections.abc import Iterator

from outcome_contract._json import TOO_DEEP, Unreadable, read
from outcome_contract._json.locating import Cursor, by_pointer, spans
from outcome_contract.checking.reporting.passages import Passage
from outcome_contract_generated import messages


def select(passage: Passage, at: str, each: bool) -> Iterator[Passage]:
    """The value at a pointer, or with `each` its items if it is an array. Raises `Unreadable`."""
    read(passage.data)
    text = passage.data.decode()
    if not (found := spans(text, [at if each else at.rpartition("/")[0]])):
        raise Unreadable(TOO_DEEP)
    if not (target := by_pointer(found).get(at)):
        raise Unreadable(messages.contract_unknown_nothing_at("", at))
    parts = [target]
    if each and text[target.start] == "[":
        parts = [span for span in found if target.start < span.start < target.end]
    cursor = Cursor(text, passage.line)
    for span in parts:
        data = text[span.start : span.end].encode()
        yield Passage(data, *cursor.move_to(span.start), pointer=span.pointer)
