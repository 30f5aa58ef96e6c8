"""The ways in which a database fails a request.

`name` has the database's path or hosts, and a driver's message may have them too. The operator
gets both; a server's callers get neither.
"""

from outcome_contract.errors import Failed, Refused, Uncertain
from outcome_contract.settings import DATABASE_VARIABLE

_PUBLIC_NAME = "the database"


def unusable(name: str, cause: str, remedy: str) -> Failed:
    error = Failed("database", name, f"it cannot be used ({cause})", remedy, status=503)
    return error.publicly(_PUBLIC_NAME, problem="it cannot be used (the server's log says why)")


def busy(name: str) -> Failed:
    problem = "another write has held its lock for too long"
    fix = "try again once the process that is writing to it has finished"
    return Failed("database", name, problem, fix, status=503).publicly(_PUBLIC_NAME)


def not_created(name: str, error: OSError) -> Failed:
    problem = f"it cannot be created ({error.strerror})"
    fix = f"set OUTCOMES_HOME or {DATABASE_VARIABLE} to a place that you can write to"
    return Failed("database", name, problem, fix).publicly(_PUBLIC_NAME)


def replaced(name: str) -> Failed:
    problem = "it was moved, deleted or replaced while this process had it open"
    fix = "restart this process, and stop it before you replace the database again"
    return Failed("database-replaced", name, problem, fix, status=503).publicly(_PUBLIC_NAME)


def too_new(name: str, found: str | None, newest_known: str) -> Refused:
    problem = (
        f"a newer release wrote it (format {found}; this release reads up to {newest_known}),"
        " so it was left untouched"
    )
    error = Refused("database-too-new", name, problem, "upgrade outcome-contract", status=409)
    return error.publicly(_PUBLIC_NAME)


def unconfirmed(name: str, receipt: str, check: str) -> Uncertain:
    problem = "the connection was lost during the commit, so the write may have happened"
    error = Uncertain("commit-unconfirmed", name, problem, receipt=receipt, check=check)
    return error.publicly(_PUBLIC_NAME)
