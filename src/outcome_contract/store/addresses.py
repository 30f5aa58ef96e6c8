"""Where the database is: the setting, and the URLs that it may hold."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from outcome_contract.errors import Failed
from outcome_contract.settings import DATABASE_VARIABLE, absolute_path, ensure_home, home

_FILE_NAME = "outcomes.db"
# libpq allows a list of hosts, and a socket's folder as a host. SQLAlchemy takes those only in the
# query, so the hosts are cut out here. An @ in the query, as in `?user=me@corp`, ends no password.
_LOGIN = r"[^:/]*(?::(?![^@]*/[^@]*\?[^@]*=)[^@]*)?@"
_POSTGRESQL = re.compile(
    rf"(?P<before>postgres(?:ql)?(?:\+\w+)?://(?:{_LOGIN})?)(?P<hosts>[^/?]*)(?P<after>.*)"
)
_HOST = re.compile(r"(?:\[(?P<ipv6>[^]]+)\]|(?P<name>[^:]*))(?::(?P<port>[0-9]*))?")


def configured_url() -> str:
    """`OUTCOMES_DATABASE_URL`, or the SQLite file in the data folder."""
    return os.environ.get(DATABASE_VARIABLE) or sqlite_url(ensure_home() / _FILE_NAME)


def store_exists() -> bool:
    """Whether a database is configured, or the default one has been made. It creates nothing."""
    return bool(os.environ.get(DATABASE_VARIABLE)) or (home() / _FILE_NAME).exists()


def sqlite_url(path: Path) -> str:
    """The URL of the SQLite file at `path`, whatever characters its name holds."""
    return URL.create("sqlite", database=str(path)).render_as_string()


def parse_url(address: str) -> URL:
    """`address` as a URL of SQLite or PostgreSQL. No refusal quotes it: it may hold a password."""
    try:
        if parts := _POSTGRESQL.fullmatch(address):
            return _with_hosts(make_url(parts["before"] + parts["after"]), parts["hosts"])
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise _bad_url("it is not a database URL") from None
    if (kind := url.get_backend_name()) != "sqlite":
        raise _bad_url(f"it names {kind}, and only PostgreSQL and SQLite are supported")
    if not url.database or url.database == ":memory:":
        raise _bad_url("it names no file, so nothing would be kept")
    return URL.create("sqlite", database=str(absolute_path(url.database, DATABASE_VARIABLE)))


def _with_hosts(url: URL, listed: str) -> URL:
    if "@" in listed:  # Part of the password would be taken as the host, and shown.
        raise _bad_url("its password has an @, which a URL needs written as %40")
    hosts, ports = [], []
    for item in listed.split(","):
        if not (host := _HOST.fullmatch(item)):
            raise _bad_url("it is not a database URL")
        hosts.append(unquote(host["ipv6"] or host["name"]))
        ports.append(host["port"] or "")
    query = url.normalized_query
    hosts = ",".join(query.get("host", hosts)).split(",")
    ports = ",".join(query.get("port", ports)).split(",")
    if len(ports) == 1:
        ports *= len(hosts)
    if len(ports) != len(hosts) or not re.fullmatch("[0-9]*", "".join(ports)):
        raise _bad_url("it needs one port, or one for each host")
    placed = {key: ",".join(each) for key, each in (("host", hosts), ("port", ports)) if any(each)}
    return url.set(drivername="postgresql+psycopg").update_query_dict(placed)


def _bad_url(problem: str) -> Failed:
    return Failed(
        "database-url",
        DATABASE_VARIABLE,
        problem,
        "set it to postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///PATH,"
        " or unset it to use the data folder",
    )
