"""A baseline's part in one run of `outcomes validate`."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import starmap
from pathlib import Path

from outcome_contract._text import plural
from outcome_contract.checking import Allowance, Kind, Verdict, kind_of_problem
from outcome_contract.checking.sources import File, FileResult
from outcome_contract.project.baseline import Baseline

#: How many problems of each kind were accepted, by file.
_Used = dict[str, Counter[Kind]]


class Accepting:
    """Accepts the problems that a baseline holds. If it `writes`, it accepts and records all."""

    def __init__(self, path: str, writes: bool) -> None:
        self._baseline, self._writes = Baseline(Path(path), may_be_new=writes), writes

    def applied_to(self, files: list[File]) -> list[File]:
        """The files, each with what is accepted in it, and without the baseline itself."""
        own = self._baseline.path
        return [
            file._replace(
                allowance=Allowance(None) if self._writes else self._baseline.allowance(file.source)
            )
            for file in files
            if not (
                file.path.endswith(own.name) and os.path.realpath(file.path) == str(own.resolve())
            )
        ]

    def finish(self, verdict: Verdict, results: list[FileResult]) -> list[str]:
        """Write the baseline if that was asked for, and give what the summary says of it."""
        used = {
            each.source: each.allowance.used if each.allowance else Counter() for each in results
        }
        if self._writes:
            return [self._write(verdict.baselined, used)]
        return list(self._remarks(verdict, results, used))

    def _write(self, count: int, used: _Used) -> str:
        said = f"Wrote {self._baseline.path}, which accepts the {plural(count, 'problem')} found."
        # Someone who writes it again to drop mended problems must see if new ones came in too.
        if self._baseline.path.exists() and (new := sum(starmap(self._new, used.items()))):
            said += f" It did not accept {new:,} of them before."
        self._baseline.rewrite(used)
        return said

    def _new(self, source: str, found: Counter[Kind]) -> int:
        """How many of a file's problems the baseline does not accept."""
        allowance = self._baseline.allowance(source)
        return (found - Counter(allowance.limits if allowance else ())).total()

    def _remarks(self, verdict: Verdict, results: list[FileResult], used: _Used) -> Iterator[str]:
        yield f"The baseline {self._baseline.path} accepted {plural(verdict.baselined, 'problem')}."
        if any(kind_of_problem(p.code, p.pointer) in used[str(p.source)] for p in verdict.problems):
            yield (
                "A file has more problems of one kind than the baseline accepts. Its last ones are "
                "shown, but the new ones may be earlier: look at the lines that you changed."
            )
        may_be_renamed = any(each.failed and not each.allowance for each in results)
        if may_be_renamed and (missing := self._baseline.gone()):
            yield (
                f"The baseline names {plural(len(missing), 'file')} that cannot be found, such as "
                f"{missing[0]}. If you renamed one, change its name in the baseline too."
            )
        if verdict.failed:
            return  # writing the baseline now would accept the new problems too
        if unneeded := self._baseline.unneeded(used, verdict.options.ignore):
            yield (
                f"Its entries for {plural(unneeded, 'problem')} are no longer needed; "
                f"--write-baseline {self._baseline.path} drops them."
            )
