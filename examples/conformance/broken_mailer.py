"""A pretend mailer with five mistakes, for `outcomes conformance check broken.json` to find.

It sends nothing, and uses only the standard library.
"""

import json
import sys
import uuid
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer


def perform(action):
    common = {
        "ax": "outcome/1",
        "action": f"mail.{action}",
        "effect": "private",
        "audience": {"only": True, "who": "only you"},
        "target": None,
        "postcondition": {"checked": False, "holds": None, "how": "not checked"},
    }
    if action == "send":
        now = datetime.now(UTC).isoformat()
        return common | {
            "state": "queued",
            "summary": "Queued the mail.",
            "receipt": {"id": uuid.uuid4().hex, "at": now, "by": "mailer", "why": None},
            "next": [{"command": "mailer status", "why": "see whether it has left"}],
        }
    message = "the mail: it has left. Fix: send a correction."
    error = {"thing": "the mail", "problem": "it has left", "fix": "send a correction"}
    return common | {
        "state": "refused",
        "summary": message,
        "receipt": None,
        "next": [],
        "error": {"code": "too-late", "exit": 2, "message": message, **error},
    }


class Http(BaseHTTPRequestHandler):
    def do_POST(self):
        outcome = perform(self.path.lstrip("/"))
        if outcome["state"] == "queued":
            outcome["summary"] = "Sent the mail."  # Mistake: the other surfaces say "Queued".
        self.send_response(200 if outcome["state"] == "queued" else 409)  # Mistake: not 202.
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(outcome).encode())


def mcp_reply(method, params):
    if method == "initialize":
        server = {"name": "mailer", "version": "1"}
        hello = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}}
        return {"result": hello | {"serverInfo": server}}
    if method != "tools/call":
        return {"error": {"code": -32601, "message": "Method not found"}}
    outcome = perform(params["name"])
    if outcome["state"] == "queued":
        outcome["next"] = []  # Mistake: a queued action must say what to run next.
    text = {"type": "text", "text": outcome["summary"]}
    # Mistake: isError is false for a refusal too.
    return {"result": {"content": [text], "structuredContent": outcome, "isError": False}}


def main(command, port=None):
    if command == "serve":
        HTTPServer(("127.0.0.1", int(port)), Http).serve_forever()
    elif command == "mcp":
        for request in map(json.loads, sys.stdin):
            if "id" in request:
                reply = mcp_reply(request["method"], request.get("params"))
                print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
    else:
        print(json.dumps(perform(command)))  # Mistake: a refusal exits 0 too.


if __name__ == "__main__":
    main(*sys.argv[1:])
