"""What an operation is: its declaration, its place on each surface, and who calls it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

if TYPE_CHECKING:
    import click

    from outcome_contract.checking import Checker

Json = dict[str, Any]
Surface = Literal["cli", "web", "http", "mcp"]

API_PREFIX = "/api/v1/"
DEFAULT_TOOL_GROUPS = frozenset({"contract", "journal", "sessions", "sessions_readonly"})
TOOL_GROUPS = DEFAULT_TOOL_GROUPS | {"outcome_analyses"}


class Caller(Struct, frozen=True):
    """Who is calling, and what they may use. A request's arguments cannot change it."""

    surface: Surface
    #: What only the command line can give, such as the values of a command's `local` parameters.
    local: Mapping[str, Any] = {}
    tool_groups: frozenset[str] = DEFAULT_TOOL_GROUPS
    allowed_agent_roots: frozenset[str] | None = None
    #: Inside an analyzer run: the one session that may be reached, and the run's own session.
    only_session: int | None = None
    analyzer_session: int | None = None
    #: The settings of the project file, if one is in use.
    checker: Checker[Any] | None = None

    @property
    def is_agent(self) -> bool:
        """REST and MCP get the agent limits; the CLI and the pages are an operator."""
        return self.surface in ("http", "mcp")

    @property
    def takes_paths(self) -> bool:
        """Whether the caller may name files outside the data folder."""
        return self.surface == "cli"


class Place(Struct, frozen=True, kw_only=True):
    """One way to reach an operation. It may pin some arguments, and take only some others."""

    fixed: Mapping[str, Any] = {}
    only: Sequence[str] | None = None
    #: Said instead of the operation's summary.
    summary: str | None = None

    def takes(self, name: str) -> bool:
        """Whether a caller may give the argument `name` here."""
        return name not in self.fixed and (self.only is None or name in self.only)


class Command(Place, frozen=True):
    """A command such as `journal list`. Each argument that is not positional becomes a flag."""

    path: str
    #: A name that ends in `!` is required here even if the input schema does not require it.
    positional: Sequence[str] = ()
    #: Take the arguments from a `FILE|-` that holds one JSON object.
    file: bool = False
    #: Parameters that only the CLI has; the handler finds their values in `Caller.local`.
    local: Sequence[click.Parameter] = ()
    #: Use the nearest project file, for `Caller.checker`, and take --config and --no-config.
    configured: bool = False
    #: The answer as text for people. By default a read prints its JSON, and a write its outcome.
    render: Callable[[Json], str | None] | None = None


class Route(Place, frozen=True):
    """A route under `/api/v1/`. Its arguments are its path parameters, query string and body."""

    method: Literal["GET", "POST"]
    path: str
    #: Whether a `done` answer made something new, and so is a 201.
    creates: bool | Callable[[Json], bool] = False


class Tool(Place, frozen=True):
    """An MCP tool, offered to the connections that have any of its `groups`."""

    name: str
    groups: Sequence[str]
    description: str | None = None
    idempotent: bool = False
    #: Offered inside an analyzer run. The handler must then honour `Caller.only_session`.
    in_run: bool = False
    #: The argument that sets the length of the result's main list. If the caller gives it, that
    #: list is not shortened to fit a model's context.
    sized_by: str | None = None

    def is_offered_to(self, caller: Caller) -> bool:
        """Whether `caller` may list and call this tool."""
        in_reach = self.in_run or caller.only_session is None
        return in_reach and not caller.tool_groups.isdisjoint(self.groups)


class Operation(Struct, frozen=True, kw_only=True):
    """One thing that the package does. `input` and `output` are names of schemas.

    The handler of a read returns its data, and that of a write an `outcome/1`; either raises
    `Refused` or `Failed` to say no. Handlers may block. Name them, and renderers, through
    `operations.deferred`, so that declaring an operation imports neither.
    """

    name: str
    summary: str
    description: str = ""
    input: str
    output: str
    effect: Literal["read", "private", "others"]
    handler: Callable[[Json, Caller], object]
    commands: Sequence[Command] = ()
    routes: Sequence[Route] = ()
    tool: Tool | None = None
    #: The handler checks the arguments itself, because it has rules to apply beyond the schema.
    checks_own_input: bool = False
    #: Arguments that the handler can take as JSON text, in a `msgspec.Raw`, to save parsing them.
    unparsed: Sequence[str] = ()
    #: String arguments that the handler parses, so that a server counts the values in them too.
    holding_json: Sequence[str] = ()
    #: Its input is a document or a transcript, so a server takes a body of many megabytes for it.
    large: bool = False
    #: The handler never waits, so a small request is not worth a thread.
    quick: bool = False
    #: Work that lasts as long as a server that offers this operation.
    background: Callable[[Surface], AbstractContextManager[object]] | None = None

    def explanation(self, place: Place) -> str:
        """What help pages say about the operation at `place`."""
        return f"{place.summary or self.summary}\n\n{self.description}".strip()
