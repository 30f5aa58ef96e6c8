"""`outcomes serve`."""

import click

from outcome_contract.checking import Checker
from outcome_contract.errors import needs_extra
from outcome_contract.surfaces.cli.config import config_option


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8765,
    show_default=True,
    help="The port to listen on; 0 is any free one.",
)
@click.option(
    "--allow-host",
    "allow_hosts",
    metavar="NAME",
    multiple=True,
    help="Another name that clients reach this server by. Repeatable.",
)
@config_option
def command(host: str, port: int, allow_hosts: tuple[str, ...], config: str | None) -> None:
    """Serve REST, MCP and the pages over HTTP.

    Requests need the API key: OUTCOMES_API_KEY, or else the file api-key in the data folder,
    which is made the first time. A browser signs in with the link that is printed.
    """
    if not host:  # An unset shell variable would otherwise mean every interface.
        raise click.BadParameter("it is empty", param_hint="--host")
    with needs_extra("serve"):
        from outcome_contract.surfaces.http.server import serve

    serve(host, port, allow_hosts, None if config is None else Checker.from_config(config))
