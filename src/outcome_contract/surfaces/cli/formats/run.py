"""One run of `outcomes validate`, as the formats are given it."""

from msgspec import Struct

from outcome_contract._text import plural
from outcome_contract.checking import Verdict, no_documents
from outcome_contract.checking.sources import FileResult
from outcome_contract.errors import Refused

_MOST_NAMED = 10
_OUT_OF_REACH = (FileNotFoundError, NotADirectoryError, PermissionError)


class Run(Struct):
    verdict: Verdict
    results: list[FileResult]
    #: What the summary says of the project file, of links and of the baseline.
    notes: list[str]
    #: There was no document to check, and that is not allowed.
    lacks_documents: bool

    def refusal(self) -> Refused | None:
        """Why the input could not be checked in full, which outranks its being invalid."""
        if unread := {result.source: result.error for result in self.results if result.error}:
            return self._unreadable(unread)
        return no_documents(self.verdict.validation()) if self.lacks_documents else None

    def _unreadable(self, unread: dict[str, OSError]) -> Refused:
        if len(unread) == 1:
            [(thing, error)] = unread.items()
            problem = f"it cannot be read ({error.strerror})"
        else:
            causes = [f"{source} ({error.strerror})" for source, error in unread.items()]
            thing = plural(len(unread), "path")
            problem = f"cannot read {', '.join(causes[:_MOST_NAMED])}"
        out_of_reach = any(isinstance(error, _OUT_OF_REACH) for error in unread.values())
        fix = "check the spelling and the permissions" if out_of_reach else "mend that"
        validation = self.verdict.validation()
        counts = {key: getattr(validation, key) for key in ("documents", "invalid", "omitted")}
        return Refused(
            "unreadable",
            thing,
            problem,
            f"{fix}, or leave a path out with --exclude",
            problems=validation.problems,
            data={"ok": False, **counts, "unreadable": list(unread)},
        )
