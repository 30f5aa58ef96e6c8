"""`outcomes export`, beside a script that reads a journal and uses the SDK's own tracer."""

import random
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks.measure import COMPARED, OUTCOMES, race_commands, scaled, table, versus
from tests.support import documents

PEER = """
import json, sys
from datetime import datetime
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import StatusCode

provider = TracerProvider()
exporter = OTLPSpanExporter(sys.argv[2] + "/v1/traces")
provider.add_span_processor(BatchSpanProcessor(exporter, 10**7, max_export_batch_size=2000))
tracer = provider.get_tracer("peer")
keys = "operationId", "capability", "operation", "result", "id"
for record in map(json.loads, open(sys.argv[1], "rb")):
    if record["type"] == "operation_outcome":
        end = int(datetime.fromisoformat(record["timestamp"]).timestamp() * 1e9)
        span = tracer.start_span(
            f"{record['capability']}/{record['operation']}",
            start_time=end - record["durationMs"] * 10**6,
            attributes={key: record[key] for key in keys} | {"journal": "id"},
        )
        if record["result"] == "failed":
            span.set_status(StatusCode.ERROR)
        span.end(end)
provider.shutdown()
"""


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


def receiver():
    """The URL of a loopback receiver that takes everything, and lasts as long as this process."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Receiver)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def rows(url, path):
    for count in (100, scaled(50_000)):
        path.write_bytes(documents.lines_of(documents.journal(random.Random(3), count, messages=0)))
        ours, peer = race_commands(
            [OUTCOMES, "export", path, "--endpoint", url],
            [sys.executable, "-c", PEER, path, url],
            rounds=2,
        )
        row = versus(f"{count:,} outcomes", ours.seconds, peer.seconds, 2)
        yield [*row, f"{ours.megabytes:.0f} MB"]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        table(
            "`outcomes export` to a loopback receiver, and the SDK's tracer",
            [*COMPARED, "Our memory"],
            rows(receiver(), Path(scratch, "journal.jsonl")),
            peers=["opentelemetry-sdk"],
        )


if __name__ == "__main__":
    main()
