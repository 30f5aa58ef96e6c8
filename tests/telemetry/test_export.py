"""`outcomes export`, against a loopback receiver that decodes with the official protobuf."""

import gzip
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jsonschema
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as otlp
from opentelemetry.proto.trace.v1.trace_pb2 import Status

from outcome_contract import catalogue, validate
from outcome_contract.operations import Caller, perform
from outcome_contract.operations.declarations.export import EXPORT
from outcome_contract.store import close_stores, open_store
from tests.support.analyses import add, save
from tests.support.programs import outcomes
from tests.support.trees import citing, segment

PRIVATE = "never-to-be-sent"
NOON = 1786536000 * 10**9  # 2026-08-12T12:00:00Z


class Receiver(ThreadingHTTPServer):
    """Answers with each of `script` in turn, as (status, body), and then takes everything."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.requests, self.spans = [], [], []


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        body = gzip.decompress(body) if self.headers["Content-Encoding"] == "gzip" else body
        self.server.requests.append((self.path, self.headers, body))
        status, answer = self.server.script.pop(0) if self.server.script else (200, b"")
        if status is None:
            return
        if status == 200:
            [resource] = otlp.ExportTraceServiceRequest.FromString(body).resource_spans
            self.server.spans += resource.scope_spans[0].spans
        self.send_response(status)
        self.send_header("Retry-After", "0")
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with Receiver() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
    close_stores()


def journal(path, *changes):
    header = {"type": "session", "version": 2, "id": "j", "timestamp": "2026-08-12T00:00:00Z"}
    lines = [header | {"cwd": "/"}] + [
        {
            "type": "operation_outcome",
            "id": f"e{n}",
            "parentId": f"e{n - 1}" if n else None,
            "timestamp": "2026-08-12T14:00:00+02:00",
            "operationId": f"deploy/{n}",
            "capability": "deploy",
            "operation": "rollout",
            "result": "succeeded",
            "durationMs": 1500,
            "evidence": {PRIVATE: PRIVATE},
        }
        | change
        for n, change in enumerate(changes)
    ]
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return str(path)


@pytest.fixture
def three(tmp_path):
    cancelled = {
        "result": "cancelled",
        "timestamp": "2026-08-13T00:00:00Z",
        "operationId": "\ud83d",
    }
    return journal(tmp_path / "j.jsonl", {}, {"result": "failed"}, cancelled)


def export(**arguments):
    answer = perform(EXPORT, arguments, Caller("cli")).body
    assert validate(answer, "action-outcome").problems == []
    if answer["state"] != "refused":
        jsonschema.validate(answer, catalogue.schema("export-output"))
    return answer


def attributes(span):
    return {each.key: each.value.ListFields()[0][1] for each in span.attributes}


def test_an_outcome_is_a_span_that_ends_at_its_timestamp(receiver, three):
    done = outcomes("export", three, "--endpoint", receiver.url)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(f"Sent 3 spans to {receiver.url}.")
    first = receiver.spans[0]
    assert (first.name, first.start_time_unix_nano, first.end_time_unix_nano) == (
        "deploy/rollout",
        NOON - 1_500_000_000,
        NOON,
    )
    ids = [attributes(span)["outcome.operation_id"] for span in receiver.spans]
    assert ids == ["deploy/0", "deploy/1", "\ufffd"]
    errors = [span.status.code == Status.STATUS_CODE_ERROR for span in receiver.spans]
    assert errors == [False, True, False]
    assert len({span.trace_id for span in receiver.spans}) == 3

    outcomes("export", three, "--endpoint", f"{receiver.url}/v1/traces")
    (path, _, once), (same_path, _, twice) = receiver.requests
    assert (path, same_path, once) == ("/v1/traces", "/v1/traces", twice)
    assert PRIVATE.encode() not in once


def test_since_narrows_it(receiver, three):
    sent = export(journals=[three], endpoint=receiver.url, since="2026-08-12T12:00:01Z")
    assert (sent["state"], sent["spans"]["accepted"], len(receiver.spans)) == ("done", 1, 1)
    nothing = export(journals=[three], endpoint=receiver.url, since="2030-01-01T00:00:00Z")
    assert (nothing["summary"], len(receiver.requests)) == ("There was nothing to send.", 1)


def test_an_analysis_is_a_trace_of_measured_segments(receiver):
    usage = {"input": 10, "output": 20, "cache_read": 300, "cache_write": 4000}
    reply = {"model": "m", "usage": usage, "cost_usd": 0.25}
    events = [
        {"id": f"e{n}", "role": role, "text": PRIVATE, "at": f"2026-08-12T12:00:0{n}Z"} | extra
        for n, (role, extra) in enumerate(
            [("user", {}), ("assistant", reply), ("assistant", reply)]
        )
    ]
    claimed = segment("S0.1")
    claimed["meta"]["tokens_in"] = 987_654_321
    root = citing("S0", "e0", "e2", children=[citing("S0.0", "e1", "e1", "Failure"), claimed])
    add(open_store(), "bakery", title=PRIVATE, transcript=events)
    save(open_store(), "bakery", root, notes=PRIVATE)

    assert export(analyses=True, endpoint=receiver.url)["state"] == "done"
    whole, failure, unmeasured = receiver.spans
    assert {span.trace_id for span in receiver.spans} == {whole.trace_id}
    assert [span.parent_span_id for span in receiver.spans] == [b"", *[whole.span_id] * 2]
    assert (whole.start_time_unix_nano, whole.end_time_unix_nano) == (NOON, NOON + 2 * 10**9)
    assert attributes(whole)["gen_ai.usage.input_tokens"] == 2 * 4310
    assert attributes(failure)["outcome.measured.cost_usd"] == 0.25
    assert attributes(failure.events[0])["gen_ai.evaluation.score.label"] == "Failure"
    assert failure.status.code == Status.STATUS_CODE_ERROR
    assert not [key for key in attributes(unmeasured) if "usage" in key or ".measured." in key]
    assert PRIVATE.encode() not in receiver.requests[0][2]
    export(analyses=True, endpoint=receiver.url, since="2999-01-01T00:00:00Z")
    assert len(receiver.requests) == 1


def partial(count):
    refusal = otlp.ExportTracePartialSuccess(rejected_spans=count, error_message="too old")
    return 200, otlp.ExportTraceServiceResponse(partial_success=refusal).SerializeToString()


@pytest.mark.parametrize(
    ("script", "state", "counts", "said"),
    [
        ([(429, b""), (503, b"")], "done", (3, 0, 0), "Sent 3 spans"),
        ([partial(0)], "done", (3, 0, 0), "Sent 3 spans"),
        ([partial(1)], "failed", (2, 1, 0), 'it said "too old"'),
        ([(503, b"")] * 9, "failed", (0, 3, 0), "it answered 503"),
        ([(401, b"")], "failed", (0, 3, 0), "it answered 401"),
        ([(302, b"")], "failed", (0, 3, 0), "it answered 302"),
        ([(200, b"<!doctype html>")], "uncertain", (0, 0, 3), "not in OTLP"),
        ([(None, b"")] * 9, "uncertain", (0, 0, 3), "the connection was lost"),
    ],
)
def test_it_is_done_only_if_all_was_taken(
    receiver, three, monkeypatch, script, state, counts, said
):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_TIMEOUT", "0.7" if script[0][0] is None else "10")
    receiver.script = list(script)
    answer = export(journals=[three], endpoint=receiver.url)
    assert (answer["state"], tuple(answer["spans"].values())[:3]) == (state, counts)
    assert said in answer["summary"]


def test_an_unreachable_receiver_fails_without_showing_a_key(three, monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_TIMEOUT", "0.7")
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        url = f"http://me:{PRIVATE}@127.0.0.1:{unlistening.getsockname()[1]}/?key={PRIVATE}"
        answer = export(journals=[three], endpoint=url)
    assert (answer["state"], "cannot be reached" in answer["summary"]) == ("failed", True)
    assert PRIVATE not in json.dumps(answer)


def test_a_time_that_otlp_cannot_hold_is_counted_and_the_rest_is_sent(receiver, tmp_path):
    odd = [{"timestamp": "0000-01-01T00:00:00Z"}, {"durationMs": 2**53 - 1}, {}]
    answer = export(journals=[journal(tmp_path / "j.jsonl", *odd)], endpoint=receiver.url)
    assert (answer["state"], answer["spans"]["out_of_range"], len(receiver.spans)) == (
        "failed",
        2,
        1,
    )


def test_the_standard_settings_are_honoured(receiver, three, monkeypatch):
    assert export(journals=[three])["error"]["code"] == "no-endpoint"
    settings = {"ENDPOINT": f"{receiver.url}/otlp/", "HEADERS": "x-key=k", "COMPRESSION": "gzip"}
    for name, value in settings.items():
        monkeypatch.setenv(f"OTEL_EXPORTER_OTLP_{name}", value)
    export(journals=[three])
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", f"{receiver.url}/exact")
    export(journals=[three])
    sent = [(path, head["x-key"], head["Content-Encoding"]) for path, head, _ in receiver.requests]
    assert sent == [("/otlp/v1/traces", "k", "gzip"), ("/exact", "k", "gzip")]
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc")
    assert export(journals=[three])["state"] == "refused"
