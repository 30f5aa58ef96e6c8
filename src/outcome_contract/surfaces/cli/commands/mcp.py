"""`outcomes mcp`."""

import click

from outcome_contract._text import did_you_mean, show
from outcome_contract.checking import Checker
from outcome_contract.errors import Refused, needs_extra
from outcome_contract.operations import DEFAULT_TOOL_GROUPS, TOOL_GROUPS, Caller
from outcome_contract.operations.arguments import names_in
from outcome_contract.surfaces.cli.config import config_option

_GROUP_NAMES = ", ".join(sorted(TOOL_GROUPS))


@click.command("mcp")
@click.option(
    "--tool-groups",
    metavar="A,B",
    multiple=True,
    help=f"Offer only these of {_GROUP_NAMES}.  [default: all but outcome_analyses]",
)
@click.option(
    "--allowed-agent-roots",
    metavar="A,B",
    multiple=True,
    help="Start analyses only if the analyzer's agent root is one of these.",
)
@config_option
def command(
    tool_groups: tuple[str, ...], allowed_agent_roots: tuple[str, ...], config: str | None
) -> None:
    """Serve MCP on stdin and stdout."""
    from outcome_contract.run_environment import confinement

    caller = Caller(
        "mcp",
        tool_groups=_known_groups(names_in(tool_groups)),
        allowed_agent_roots=names_in(allowed_agent_roots),
        checker=None if config is None else Checker.from_config(config),
        **confinement(),
    )
    with needs_extra("mcp"):
        from outcome_contract.surfaces.mcp.transports import serve_stdio

    serve_stdio(caller)


def _known_groups(groups: frozenset[str] | None) -> frozenset[str]:
    if groups is None:
        return DEFAULT_TOOL_GROUPS
    for name in sorted(groups or [""]):
        if name not in TOOL_GROUPS:
            problem = f"{show(name)} is not a tool group{did_you_mean(name, TOOL_GROUPS)}"
            raise Refused("bad-value", "--tool-groups", problem, f"use some of {_GROUP_NAMES}")
    return groups
