"""The two events that each appended outcome emits, and their delivery within a process."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

import msgspec

from outcome_contract.models import OperationOutcome


class EntryAppended(msgspec.Struct, frozen=True, kw_only=True):
    """The raw event: an entry was added to the journal."""

    type: Literal["entry_appended"] = "entry_appended"
    entry: OperationOutcome


class OperationSettled(msgspec.Struct, frozen=True, kw_only=True):
    """The event for those who want outcomes alone. It follows the entry's `EntryAppended`."""

    type: Literal["operation_outcome"] = "operation_outcome"
    outcome: OperationOutcome


Event: TypeAlias = EntryAppended | OperationSettled
EVENTS_PER_OUTCOME = 2


def events_of(outcomes: Iterable[OperationOutcome]) -> list[Event]:
    """The events that appending `outcomes` emits, in order."""
    events: list[Event] = []
    for outcome in outcomes:
        events += EntryAppended(entry=outcome), OperationSettled(outcome=outcome)
    return events


class Subscribers:
    """Callbacks that each get every event in journal order. The caller serialises `emit`."""

    def __init__(self) -> None:
        self._callbacks: dict[object, Callable[[Event], object]] = {}
        self._waiting: deque[Event] = deque()
        self._delivering = False

    def add(self, callback: Callable[[Event], object]) -> Callable[[], None]:
        token = object()
        self._callbacks[token] = callback

        def unsubscribe() -> None:
            self._callbacks.pop(token, None)

        return unsubscribe

    def emit(self, outcomes: Iterable[OperationOutcome]) -> None:
        if not self._callbacks:
            return
        self._waiting.extend(events_of(outcomes))
        if self._delivering:  # A subscriber appended: its events wait their turn.
            return
        self._delivering = True
        try:
            while self._waiting:
                self._deliver(self._waiting.popleft())
        finally:
            self._delivering = False

    def _deliver(self, event: Event) -> None:
        for callback in list(self._callbacks.values()):
            try:
                callback(event)
            except Exception:
                logging.getLogger(__package__).exception("A subscriber failed on %s", event.type)
