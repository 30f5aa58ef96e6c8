"""Running `outcomes validate --json`."""

import json

from tests.support.programs import outcomes


def check(*arguments, **options):
    """The exit code and the answer."""
    done = outcomes("validate", "--json", *arguments, **options)
    assert "Traceback" not in done.stderr
    return done.returncode, json.loads(done.stdout)


def listed(answer, *keys):
    """The given keys of each problem."""
    return [tuple(problem[key] for key in keys) for problem in answer["problems"]]
