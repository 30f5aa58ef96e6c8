"""A small tool that answers with the same outcome/1 on a command line, over HTTP and over MCP.

python examples/notice_board.py post "The build is green" --why "the team asked" [--json]
python examples/notice_board.py serve    # POST /notices {"text": "...", "why": "..."}
python examples/notice_board.py mcp      # the tool post_notice

Notices are the lines of notices.txt, in the current folder.
"""

import socket
from pathlib import Path

import click

from outcome_contract.actions import action_error, next_step, outcome, receipt
from outcome_contract.actions.adapters import http_response, mcp_result, print_and_exit
from outcome_contract.models import Audience, Postcondition, Target

TOOL = "notice-board"
BOARD = Path("notices.txt")
POSTING = {
    "action": "notice.post",
    "effect": "others",
    "audience": Audience(only=False, who="whoever reads notices.txt"),
}


def post_notice(text, why, dry_run=False):
    """The action itself. It knows nothing of the surface that called it."""
    if not isinstance(text, str) or not text.strip() or not text.isprintable():
        return refusal("bad-value", "text", "it must be one line of text", "write the notice")
    if not isinstance(why, str) or not why.strip():
        return refusal("needs-why", "why", "others will see this notice", "say why you post it")
    if dry_run:
        return outcome(**POSTING, state="planned", summary="Would post one notice.")

    with BOARD.open("a", encoding="utf-8") as board:
        print(text, file=board)
    notices = BOARD.read_text("utf-8").splitlines()
    return outcome(
        **POSTING,
        state="done",
        summary=f"Posted notice {len(notices)}.",
        target=Target(kind="notice", id=str(len(notices))),
        postcondition=Postcondition(checked=True, holds=text in notices, how="read the board back"),
        receipt=receipt(f"notice-{len(notices)}", by=TOOL, why=why),
        next=[next_step(f"cat {BOARD}", "read the board")],
        extra={"notices": len(notices)},
    )


def refusal(code, thing, problem, fix):
    error = action_error(code, thing, problem, fix)
    return outcome(**POSTING, state="refused", summary=error.message, error=error)


def post_from(arguments):
    if not isinstance(arguments, dict):
        return refusal("bad-value", "the request", "it is not a JSON object", "send one")
    return post_notice(arguments.get("text"), arguments.get("why"), arguments.get("dry_run"))


@click.group()
def main():
    """Post to a notice board."""


@main.command()
@click.argument("text")
@click.option("--why")
@click.option("--dry-run", is_flag=True)
@click.option("--json", "as_json", is_flag=True)
def post(text, why, dry_run, as_json):
    """Post a notice."""
    print_and_exit(post_notice(text, why, dry_run), TOOL, json=as_json)


@main.command()
@click.option("--port", default=8000)
def serve(port):
    """Serve POST /notices on loopback."""
    import uvicorn
    from starlette.applications import Starlette
    from starlette.routing import Route

    async def notices(request):
        if "origin" in request.headers:  # Any web page can reach loopback.
            refused = refusal("not-yours", "the request", "it came from a web page", "use curl")
            return http_response(refused, status=403)
        try:
            arguments = await request.json()
        except ValueError:
            arguments = None
        return http_response(post_from(arguments))

    app = Starlette(routes=[Route("/notices", notices, methods=["POST"])])
    listener = socket.create_server(("127.0.0.1", port))
    click.echo(f"http://127.0.0.1:{listener.getsockname()[1]}/notices")
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


@main.command()
def mcp():
    """Serve the tool post_notice on stdio."""
    import anyio
    from mcp import types
    from mcp.server.lowlevel import Server
    from mcp.server.stdio import stdio_server

    kinds = {"text": "string", "why": "string", "dry_run": "boolean"}
    schema = {"type": "object", "properties": {key: {"type": kind} for key, kind in kinds.items()}}
    tool = types.Tool(name="post_notice", description="Post a notice.", input_schema=schema)

    async def list_tools(context, params):
        return types.ListToolsResult(tools=[tool])

    async def call_tool(context, params):
        if params.name != tool.name:
            unknown = refusal("unknown-tool", "the tool", "there is none such", "call post_notice")
            return mcp_result(unknown, TOOL)
        return mcp_result(post_from(params.arguments or {}), TOOL)

    async def run():
        server = Server(TOOL, on_list_tools=list_tools, on_call_tool=call_tool)
        async with stdio_server() as streams:
            await server.run(*streams, server.create_initialization_options())

    anyio.run(run)


if __name__ == "__main__":
    main()
