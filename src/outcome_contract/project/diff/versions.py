"""One version of a schema: its files, its clauses, and the engine's verdicts under it."""

from functools import cached_property
from os.path import commonprefix
from pathlib import Path
from typing import Any

from outcome_contract._json import encode
from outcome_contract._text import located
from outcome_contract.checking.evidence.loading import SchemaSource, fits_of, load_bundle
from outcome_contract.checking.evidence.schemas import read
from outcome_contract.project.diff.changes import Site
from outcome_contract.project.values import Clause, Miss, Place, is_larger, read_clauses, too_large

#: In characters and members.
_LARGEST_WITNESS = 25_000_000


class Version:
    """Raises `BrokenSchema`."""

    def __init__(self, name: str, source: SchemaSource) -> None:
        self._bundle = load_bundle(name, source)
        self._path = source if isinstance(source, Path) else None
        self._fits = fits_of(encode(self._bundle.runnable))
        self.parts = read_clauses(self._bundle.schemas)
        self.top = self.parts[None].place

    def clauses(self, result: str) -> list[Clause]:
        """What evidence must fit when its record has that result."""
        return [self.parts[key] for key in (None, result) if key in self.parts]

    def accepts(self, value: Any, result: str) -> bool:
        return self._fits[result].accepts(value)

    def explain(self, value: Any, result: str, near: str = "") -> str:
        """What the engine finds wrong with a value: the two faults that are nearest a pointer."""
        faults = self._fits[result].findings(value)
        faults.sort(key=lambda fault: -len(commonprefix([fault.pointer, f"/evidence{near}"])))  # noqa: RUF071
        return "; ".join(
            located(fault.pointer.removeprefix("/evidence"), fault.message) for fault in faults[:2]
        )

    def site(self, place: Place) -> Site:
        path, text = self._files.get(place.address, (None, b""))
        return Site(path, text, place.pointer)

    @cached_property
    def _files(self) -> dict[str, tuple[Path | None, bytes]]:
        """By address. The bundle lists its files in the order of their schemas."""
        if self._path is None:
            return {}
        addresses = (each for each in self._bundle.schemas if "//json-schema.org/" not in each)
        files = [
            (self._path, read(self._path) if self._path.is_file() else b""),
            *self._bundle.files.items(),
        ]
        return dict(zip(addresses, files, strict=False))


def confirmed(
    witness: Any, result: str, accepting: Version | None, refusing: Version | None
) -> Any:
    """The witness, if the engine agrees that the one version takes it and the other does not."""
    if isinstance(witness, Miss):
        return witness
    if is_larger(witness, _LARGEST_WITNESS):
        return too_large(f"a value of over {_LARGEST_WITNESS:,} characters")
    if (accepting and not accepting.accepts(witness, result)) or (
        refusing and refusing.accepts(witness, result)
    ):
        return Miss("the evidence engine does not confirm the witness that was found")
    return witness
