"""A producer that answers each call with what the call's own arguments tell it to.

A script is `{"body" or "raw", "exit", "status", "type", "is_error", "do", "touch"}`.
"""

import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def play(script):
    if "touch" in script:
        Path(script["touch"]).touch()
    if script.get("do") == "hang":
        time.sleep(600)
    if script.get("do") == "crash":
        print("out of cheese", file=sys.stderr, flush=True)
        os._exit(7)
    return script["raw"] if "raw" in script else json.dumps(script["body"])


class Http(BaseHTTPRequestHandler):
    def do_POST(self):
        script = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["X-Key"] != os.environ.get("PRODUCER_KEY"):
            script = {"raw": "Unauthorized", "status": 401}
        body = play(script)
        self.send_response(script.get("status", 200))
        if content_type := script.get("type", "application/json"):
            self.send_header("Content-Type", content_type)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def mcp_reply(method, params):
    if method == "initialize":
        hello = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}}
        return {"result": hello | {"serverInfo": {"name": "scripted", "version": "1"}}}
    if method != "tools/call" or params["name"] != "play":
        return {"error": {"code": -32601, "message": "No such thing"}}
    script = params["arguments"]
    result = {"content": [{"type": "text", "text": play(script)}]}
    if "body" in script:
        result["structuredContent"] = script["body"]
    return {"result": result | {"isError": script.get("is_error", False)}}


def main(surface, argument=None):
    if surface == "cli":
        script = json.loads(argument or sys.stdin.read())
        print(play(script))
        sys.exit(script.get("exit", 0))
    if surface == "serve":
        ThreadingHTTPServer(("127.0.0.1", int(argument)), Http).serve_forever()
    for request in map(json.loads, sys.stdin):
        if "id" in request:
            reply = mcp_reply(request["method"], request.get("params"))
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
