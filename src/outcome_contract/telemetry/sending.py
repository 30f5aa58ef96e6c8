"""Sending spans with the official exporter, and finding out what the receiver really took.

The exporter retries, but takes a redirect or a partial success for a success.
"""

import logging
import os
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

import requests
from google.protobuf import json_format
from google.protobuf.message import DecodeError
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse
from opentelemetry.sdk.trace import ReadableSpan
from urllib3.exceptions import MaxRetryError

from outcome_contract._text import show
from outcome_contract.errors import Refused

_BATCH = 2000
_PATH = "/v1/traces"
#: OTLP holds a time as unsigned nanoseconds since 1970.
_TIMES = range(1, 2**64)

# The exporter logs each retry, and the answer already gives the cause.
logging.getLogger("opentelemetry").addHandler(logging.NullHandler())


@dataclass
class Tally:
    """What became of the spans so far."""

    accepted: int = 0
    rejected: int = 0
    #: Sent, with no answer that says whether they arrived.
    unconfirmed: int = 0
    #: Not sent, because their times are before 1970 or after 2553.
    out_of_range: int = 0
    #: Why the receiver did not take some, and whether that ended the export.
    cause: str = ""
    stopped: bool = False


class _WatchedSession(requests.Session):
    """Remembers how the last request ended, and whether any got no answer."""

    last: requests.Response | Exception | None = None
    may_have_arrived = False

    def request(self, *arguments: Any, **options: Any) -> requests.Response:
        try:
            self.last = response = super().request(*arguments, **options)
        except Exception as error:
            self.last = error
            self.may_have_arrived |= isinstance(error, requests.RequestException) and not (
                _never_connected(error)
            )
            raise
        return response


class Sender:
    """Sends to `endpoint`, or else to the one in the standard settings. There is no default."""

    def __init__(self, endpoint: str | None) -> None:
        url = _traces_url(endpoint)
        parts = urlsplit(url)
        #: Where it sends, without the credentials that a URL's other parts may hold.
        self.receiver = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        self.tally = Tally()
        self._session = _WatchedSession()
        self._exporter = OTLPSpanExporter(url, session=self._session)

    def send(self, spans: Iterable[ReadableSpan]) -> None:
        """Send them in batches, until one is not taken at all."""
        sendable = filter(self._is_in_range, spans)
        with self._session:
            while not self.tally.stopped and (batch := list(islice(sendable, _BATCH))):
                self._session.last, self._session.may_have_arrived = None, False
                self._exporter.export(batch)
                self._count(len(batch), self._session.last)

    def _is_in_range(self, span: ReadableSpan) -> bool:
        fits = (span.start_time or 0) in _TIMES and (span.end_time or 0) in _TIMES
        self.tally.out_of_range += not fits
        return fits

    def _count(self, size: int, ending: requests.Response | Exception | None) -> None:
        tally = self.tally
        if isinstance(ending, requests.Response) and 200 <= ending.status_code < 300:
            if (answer := _answer_in(ending)) is not None:
                rejected = min(max(answer.partial_success.rejected_spans, 0), size)
                tally.accepted += size - rejected
                tally.rejected += rejected
                if rejected:
                    tally.cause = f"it said {show(answer.partial_success.error_message)}"
                return
            self._session.may_have_arrived = True
        tally.stopped, tally.cause = True, _cause(ending)
        if self._session.may_have_arrived:
            tally.unconfirmed += size
        else:
            tally.rejected += size


def _answer_in(response: requests.Response) -> ExportTraceServiceResponse | None:
    """The OTLP answer in a body. An empty one takes every span."""
    is_json = response.headers.get("Content-Type", "").startswith("application/json")
    try:
        if is_json and response.content:
            return json_format.Parse(response.content, ExportTraceServiceResponse())
        return ExportTraceServiceResponse.FromString(response.content)
    except (DecodeError, json_format.ParseError, UnicodeError):
        return None


def _cause(ending: requests.Response | Exception | None) -> str:
    """In words that hold neither the URL nor a header, since either may hold a key."""
    match ending:
        case requests.Response(status_code=status):
            return f"it answered {status}{', but not in OTLP' if status < 300 else ''}"
        case requests.exceptions.SSLError():
            return "the TLS connection failed"
        case requests.RequestException() if _never_connected(ending):
            return "it cannot be reached"
        case requests.Timeout():
            return "it did not answer in time"
        case requests.ConnectionError():
            return "the connection was lost"
    return f"the request could not be made ({type(ending).__name__})"


def _never_connected(error: requests.RequestException) -> bool:
    return isinstance(error, ValueError) or any(isinstance(a, MaxRetryError) for a in error.args)


def _traces_url(endpoint: str | None) -> str:
    def setting(name: str) -> str:
        return os.environ.get(f"OTEL_EXPORTER_OTLP_{name}", "").strip()

    url = "" if endpoint else setting("TRACES_ENDPOINT")
    base = endpoint or setting("ENDPOINT")
    if not (url or base):
        fix = "give --endpoint URL, or set OTEL_EXPORTER_OTLP_ENDPOINT"
        raise Refused("no-endpoint", "the endpoint", "none is given, and there is no default", fix)
    if not endpoint and (setting("TRACES_PROTOCOL") or setting("PROTOCOL")) == "grpc":
        fix = "give the receiver's HTTP address, usually on port 4318, as --endpoint"
        raise Refused("bad-value", "OTEL_EXPORTER_OTLP_PROTOCOL", "only HTTP is spoken", fix)
    try:
        parts = urlsplit(url or base)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            path = parts.path.rstrip("/").removesuffix(_PATH) + _PATH
            return url or parts._replace(path=path).geturl()
    except ValueError:
        pass
    fix = "write it like http://127.0.0.1:4318"
    raise Refused("bad-value", "the endpoint", "it is not an HTTP address", fix)
