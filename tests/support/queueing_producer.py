"""A mailer that queues mail under a fresh id, and has sent it by the second look at its receipt."""

import json
import os
import sys
import uuid
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import quote, unquote


def answer(receipt=None):
    receipt = receipt or f"mail/{uuid.uuid4()} #"
    looks = Path(os.environ["MAILBOX"], quote(receipt, safe=""))
    with looks.open("a") as file:
        file.write(".")
    sent = len(looks.read_text()) > 2
    return {
        "ax": "outcome/1",
        "action": "mail.send",
        "effect": "private",
        "audience": {"only": True, "who": "only you"},
        "target": None,
        "state": "done" if sent else "queued",
        "summary": f"Mail {receipt} is {'sent' if sent else 'queued'}.",
        "postcondition": {"checked": sent, "holds": sent or None, "how": "read the outbox"},
        "receipt": {"id": receipt, "at": "2027-01-01T00:00:00Z", "by": "mailer", "why": None},
        "next": [{"command": f"mailer status {receipt}", "why": "see whether it went"}],
    }


class Http(BaseHTTPRequestHandler):
    def do_GET(self):
        outcome = answer(unquote(self.path.removeprefix("/mail").removeprefix("/")))
        self.send_response(200 if outcome["state"] == "done" else 202)
        self.send_header("Content-Type", "application/json; charset=utf-8")
        self.end_headers()
        self.wfile.write(json.dumps(outcome).encode())

    do_POST = do_GET


if sys.argv[1] == "serve":
    HTTPServer(("127.0.0.1", int(sys.argv[2])), Http).serve_forever()
print(json.dumps(answer(sys.argv[2] if sys.argv[1] == "status" else None)))
