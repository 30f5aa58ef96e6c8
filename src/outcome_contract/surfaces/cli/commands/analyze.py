"""`outcomes analysis analyze`, `analyze-all` and `prompt`."""

from __future__ import annotations

import signal
import sys
import threading
import time
from functools import cache
from textwrap import indent
from typing import Any, NoReturn

import click

from outcome_contract.actions.adapters import print_and_exit
from outcome_contract.errors import Failed, Refused
from outcome_contract.operations import Answer, Caller, Command, Json, perform
from outcome_contract.operations.argument_sets import ANALYZE_ARGUMENTS
from outcome_contract.operations.declarations.analyses import VIEW
from outcome_contract.operations.declarations.analyze import ACT
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.cli.declared import arguments_of, finish, parameters
from outcome_contract.surfaces.cli.output import PROGRAM, json_option, print_text

_POLL_SECONDS = 0.2

_ANALYZE = Command(
    "analysis analyze",
    positional=["session_id!"],
    fixed={"action": "analyze"},
    only=ANALYZE_ARGUMENTS["analyze"],
)
_ANALYZE_ALL = Command(
    "analysis analyze-all", fixed={"action": "analyze_all"}, only=ANALYZE_ARGUMENTS["analyze_all"]
)

command = click.Group()


@command.command("analyze", params=parameters(ACT, _ANALYZE))
@click.option("--wait", is_flag=True, help="Wait for the run to end, and fail if it fails.")
@json_option
def analyze(wait: bool, as_json: bool, **values: Any) -> None:
    """Send one archived session's transcript to the analyzer.

    The analyzer is the command in OUTCOMES_ANALYZER. The run goes on after this command ends.
    """
    answer = _perform(arguments_of(ACT, _ANALYZE, values), as_json)
    if not wait or answer.body["state"] != "queued":
        finish(answer, as_json)

    run = {key: answer.body[key] for key in ("session_id", "analyzer_session_id")}
    if error := handlers.analyze.wait_for_run(run["analyzer_session_id"]):
        thing = f"session {run['session_id']}"
        data = run | {"run_error": error, "advice": handlers.analyze.advice(run["session_id"])}
        _fail(thing, "it was not analyzed", error, data, as_json)
    print_and_exit(handlers.analyze_outcomes.analyzed(run), PROGRAM, json=as_json)


@command.command("analyze-all", params=parameters(ACT, _ANALYZE_ALL))
@json_option
def analyze_all(as_json: bool, **values: Any) -> None:
    """Analyze every archived session that matches the filters and has no analysis.

    It asks you to confirm the count, unless --expected-count gives it, and stays until the batch
    ends. Ctrl-C stops the batch: its queue is canceled, and its running analyses finish.
    """
    arguments = arguments_of(ACT, _ANALYZE_ALL, values)
    if arguments.get("dry_run"):
        finish(_perform(arguments, as_json), as_json)
    if "expected_count" not in arguments:
        plan = _perform(arguments | {"dry_run": True}, as_json)
        arguments |= _confirm(plan.body)

    # Ctrl-C only sets a flag. An exception could come just as the batch starts, and not stop it.
    interrupted = threading.Event()
    signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    batch = _perform(arguments, as_json).body["batch"]
    with handlers.analyze.background("cli"):
        view = _follow(batch, interrupted)
        if view is None:
            stop = {"action": "cancel_batch", "batch_id": batch["id"]}
            finish(perform(ACT, stop, Caller("cli")), as_json)
    _print_ending(view, as_json)


@command.command("prompt")
@click.argument("session")
def prompt(session: str) -> None:
    """Print exactly what the analyzer would be sent for a session. Nothing is started."""
    text = handlers.analyze.prompt(session)
    _warn_of_settings()
    click.echo(text, nl=False)


def _perform(arguments: Json, as_json: bool) -> Answer:
    """The answer, unless it is a refusal or is uncertain, which ends the command."""
    answer = perform(ACT, arguments, Caller("cli"))
    if not answer.has_result:
        typed = click.get_current_context().command.params
        finish(answer, as_json, spelling={f"/{param.name}": param.opts[0] for param in typed})
    _warn_of_settings()
    return answer


@cache
def _warn_of_settings() -> None:
    for banner in handlers.analyze.banners():
        if not banner["blocks"]:
            print_text(f"Warning: {banner['message']}. Fix: {banner['fix']}.", err=True)


def _confirm(plan: Json) -> Json:
    """The arguments that hold a batch to what the person has agreed to."""
    count, held = plan["count"], plan["held"]
    sending = f"this would send {handlers.analyze_outcomes.what_is_sent(plan)}"
    if not (sys.stdin and sys.stdin.isatty()):
        raise Refused(
            "expected-count-required",
            "analyze-all",
            f"{sending}, and there is no terminal on which to confirm that",
            f"add --expected-count {count + held}",
        )
    print_text(
        f"Analysis costs money: {sending}.{handlers.analyze_outcomes.left_out(held)}", err=True
    )
    if not click.confirm(f"Analyze {count:,}, {plan['concurrency']:,} at a time?", err=True):
        raise Refused("not-confirmed", "analyze-all", "it was not confirmed", "answer y to start")
    return {"expected_count": count + held, "expected_held": held}


def _follow(batch: Json, interrupted: threading.Event) -> Json | None:
    """Show the batch's progress until nothing is left, and give its last view; None on Ctrl-C."""
    progress = {"view": "batches", "batch_id": batch["id"]}
    print_text(f"Batch {batch['id']} has started. Ctrl-C stops it.", err=True)
    with click.progressbar(
        length=batch["total_count"],
        label="Analyzing",
        show_pos=True,
        item_show_func=lambda counts: (
            counts and "{running} running, {failed} failed".format(**counts)
        ),
        update_min_steps=0,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:
        while True:
            view = perform(VIEW, progress, Caller("cli")).result()
            counts = view["batch"]["counts"]
            left = counts["queued"] + counts["running"]
            bar.update(batch["total_count"] - left - bar.pos, counts)
            if not left:
                return view
            if interrupted.is_set():
                return None
            time.sleep(_POLL_SECONDS)


def _print_ending(view: Json, as_json: bool) -> NoReturn:
    batch, failures = view["batch"], view["failed_items"]
    if failures and not batch["counts"]["succeeded"]:
        data = {"batch": batch, "failed_items": failures, "advice": view.get("advice")}
        error = failures[0]["error"]
        if batch["stop_reason"]:
            error = f"{batch['stop_reason']}\n{error}"
        _fail(f"batch {batch['id']}", "nothing was analyzed", error, data, as_json)
    print_and_exit(handlers.analyze_outcomes.finished(view), PROGRAM, json=as_json)


def _fail(thing: str, problem: str, error: str, data: Json, as_json: bool) -> NoReturn:
    """An outcome's error is one line, so the analyzer's own words are printed before it."""
    reason, _, details = error.partition("\n")
    if not as_json:
        for text in filter(None, [indent(details, "    "), data["advice"]]):
            print_text(text, err=True)
    fix = "try the analyzer by hand on the output of `outcomes analysis prompt SESSION`"
    raise Failed("analyzer-failed", thing, f"{problem}. {reason}", fix, data=data)
