"""A baseline's part in one run of `outcomes validate`."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from outcome_contract._text import plural
from outcome_contract.checking import Allowance, Verdict, kind_of_problem
from outcome_contract.checking.sources import File, FileResult
from outcome_contract.project.baseline import Baseline


class Accepting:
    """Accepts what the baseline holds; or, if it `writes`, everything, and records that."""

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

    def finish(self, verdict: Verdict, results: list[FileResult]) -> Iterator[str]:
        """Write the baseline if that was asked for, and give what the summary says of it."""
        path, accepted = self._baseline.path, plural(verdict.baselined, "problem")
        used = {
            each.source: each.allowance.used if each.allowance else Counter() for each in results
        }
        if self._writes:
            self._baseline.rewrite(used)
            yield f"Wrote {path}, which accepts the {accepted} found."
            return
        yield f"The baseline {path} accepted {accepted}."
        if any(kind_of_problem(p.code, p.pointer) in used[str(p.source)] for p in verdict.problems):
            yield "Of a kind that it accepts, the last are shown; the new ones may be earlier."
        unlisted = any(each.failed and not each.allowance for each in results)
        if unlisted and (missing := self._baseline.gone()):
            yield (
                f"It names {plural(len(missing), 'file')} that cannot be found, such as "
                f"{missing[0]}. If you renamed one, change its name in the baseline too."
            )
        elif unneeded := self._baseline.unneeded(used, verdict.options.ignore):
            gone = plural(unneeded, "problem")
            yield f"Its entries for {gone} are no longer needed; --write-baseline drops them."
