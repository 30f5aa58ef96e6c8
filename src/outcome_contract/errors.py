"""The exceptions that every surface turns into an `outcome/1` with an error."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

if TYPE_CHECKING:
    from outcome_contract.models import Problem


class OutcomeError(Exception):
    """Something went wrong. `thing` names it, `problem` says why, `fix` says what to do."""

    state: ClassVar[Literal["refused", "failed", "uncertain"]]
    exit: ClassVar[int]
    status: int
    #: What a server's callers get instead, if this one names the operator's paths or hosts.
    public: OutcomeError | None = None

    def __init__(
        self,
        code: str,
        thing: str,
        problem: str,
        fix: str | None,
        *,
        status: int | None = None,
        problems: Sequence[Problem] = (),
        data: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(code, thing, problem, fix)
        self.code = code
        self.thing = thing
        self.problem = problem
        self.fix = fix
        self.problems = list(problems)
        self.data = dict(data or {})
        if status is not None:
            self.status = status

    def __str__(self) -> str:
        return f"{self.thing}: {self.problem}." + (f" Fix: {self.fix}." if self.fix else "")

    def __reduce__(self) -> tuple[Any, ...]:
        # By default, unpickling calls the class with `args`, which few subclasses take.
        return _rebuilt, (type(self), self.args), vars(self)

    def publicly(self, thing: str, *, problem: str | None = None, fix: str | None = None) -> Self:
        """Set `public` to this error, but with these words in place of its own."""
        public = _rebuilt(type(self), ())
        vars(public).update(vars(self))
        public.thing, public.problem, public.fix = thing, problem or self.problem, fix or self.fix
        self.public = public
        return self


def _rebuilt(kind: type[OutcomeError], args: tuple[Any, ...]) -> OutcomeError:
    error = kind.__new__(kind)
    error.args = args
    return error


class Refused(OutcomeError):
    """The request was checked and turned down; nothing happened."""

    state = "refused"
    exit = 2
    status = 422


class Failed(OutcomeError):
    """The work was tried and is known not to have happened."""

    state = "failed"
    exit = 1
    status = 500


class Uncertain(OutcomeError):
    """The work was tried, and may or may not have happened.

    `receipt` identifies the attempt, and `check` is the command that shows what became of it.
    """

    state = "uncertain"
    exit = 1
    status = 202

    def __init__(self, code: str, thing: str, problem: str, *, receipt: str, check: str) -> None:
        super().__init__(code, thing, problem, f"look with `{check}` before you try again")
        self.receipt = receipt
        self.check = check


class MissingExtra(Refused, ImportError):
    """A feature needs an optional dependency that is not installed."""

    status = 501


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import inside the block into the command that installs `extra`.

    Of nested blocks the outermost speaks, since it knows all that its feature needs.
    """
    try:
        yield
    except (ModuleNotFoundError, MissingExtra) as error:
        from outcome_contract.installation import install_command

        problem = getattr(error, "problem", f"it is not installed (no module named {error.name})")
        thing = f"the {extra} extra"
        missing = MissingExtra("missing-extra", thing, problem, install_command(extra))
        fix = "ask the server's operator to install it; its log has the command"
        raise missing.publicly(thing, fix=fix) from error
