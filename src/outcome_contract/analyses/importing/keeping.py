"""What is kept of an event's text: secrets are masked, and only then is it cut to its limit."""

from outcome_contract._text.secrets import MARK, mask_all, suspects
from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.files import Unusable
from outcome_contract.analyses.sessions.pages import utf8_length
from outcome_contract.analyses.sessions.threads import LIMITS, MAX_EVENTS, MAX_TEXT_BYTES

MESSAGE_LIMIT = 20_000
OTHER_LIMIT = 2_000

_BATCH_CHARACTERS = 1 << 19
_CONTEXT = 200  # How far from a secret its name may stand.
_LONGEST_SECRET = 8_000
_LONGEST_MARK = 100
_FAR_FROM_AN_END = 100_000  # Nothing further in can bear on what is kept, so it goes unscanned.


class Keeper:
    """Masks and cuts the texts of one session, many at a time, and holds it to its limits."""

    def __init__(self) -> None:
        self.secrets = 0
        self._waiting: list[tuple[Event, int]] = []
        self._waiting_size = self._events = self._bytes = self._replies = 0

    def __copy__(self) -> "Keeper":
        """One that goes on from these counts, for a file that may turn out not to be used."""
        other = Keeper()
        other.secrets, other._events, other._bytes = self.secrets, self._events, self._bytes
        return other

    def keep(self, event: Event, limit: int) -> None:
        """Mask and cut this event's text, in place, by the next `flush`."""
        if (middle := len(text := event["text"]) - 2 * _FAR_FROM_AN_END) > 0:
            event["text"] = f"{text[:_FAR_FROM_AN_END]}\n{text[-_FAR_FROM_AN_END:]}"
            event["cut"] = middle - 1
        self._waiting.append((event, limit))
        self._waiting_size += len(event["text"]) + _CONTEXT
        if self._waiting_size > _BATCH_CHARACTERS:
            self.flush()

    def count_reply(self) -> None:
        """One that says nothing takes memory too, and so counts toward the limit."""
        self._replies += 1
        if self._replies > MAX_EVENTS:
            raise TooLarge

    def flush(self) -> None:
        """Finish the texts that wait. Raises `Unusable` once the session is too large."""
        waiting, self._waiting, self._waiting_size = self._waiting, [], 0
        risky = suspects([_ends(event["text"], limit) for event, limit in waiting])
        for index, (event, limit) in enumerate(waiting):
            if index in risky:
                [event["text"]], count = mask_all([event["text"]])
                self.secrets += count
            if len(event["text"]) > limit:
                _cut(event, limit)
            self._bytes += utf8_length(event["text"])
        self._events += len(waiting)
        if self._events > MAX_EVENTS or self._bytes > MAX_TEXT_BYTES:
            raise TooLarge


class TooLarge(Unusable):
    """The whole session is refused, not only the file that took it past a limit."""

    def __init__(self) -> None:
        super().__init__(f"its session is over the limit of {LIMITS}")


def _ends(text: str, limit: int) -> str:
    """What a cut keeps, with enough of the rest to know any secret that lies across the cut.

    Only a private key spans lines.
    """
    reach = limit // 2 + _CONTEXT
    if len(text) <= 2 * reach or "PRIVATE KEY" in text:
        return text
    head = text.find("\n", reach, reach + _LONGEST_SECRET)
    tail = text.rfind("\n", -reach - _LONGEST_SECRET, -reach)
    head = reach + _LONGEST_SECRET if head < 0 else head
    tail = len(text) - reach - _LONGEST_SECRET if tail < 0 else tail
    return text if head >= tail else f"{text[:head]}\n{text[tail:]}"


def _cut(event: Event, limit: int) -> None:
    """Both ends are kept, since a command's verdict is usually at the end of its output."""
    text = event["text"]
    head = _after_mark(text, limit // 2)
    tail = _after_mark(text, len(text) - limit // 2)
    if head < tail:
        event["cut"] = cut = event.get("cut", 0) + tail - head
        event["text"] = f"{text[:head]}\n[… {cut:,} characters cut …]\n{text[tail:]}"


def _after_mark(text: str, place: int) -> int:
    """`place`, or the end of the secret's mark that it falls in."""
    start = text.rfind(MARK, max(place - _LONGEST_MARK, 0), place + len(MARK) - 1)
    return place if start < 0 else max(place, text.find("]", start, start + _LONGEST_MARK) + 1)
