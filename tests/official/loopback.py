"""A server on loopback that gives each case its reply, and keeps the requests. A path starts `/CLIENT/CASE/v1`."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit

# These say which program is calling, or how the bytes travel.
OWN_HEADERS = ("accept", "connection", "content-length", "host", "user-agent", "x-stainless")


class Server(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        # The media type and the body, by case.
        self.replies: list[tuple[str, bytes]] = []
        self.requests: dict[tuple[str, int], dict[str, Any]] = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def base_url(self, client: str, case: int) -> str:
        return f"http://127.0.0.1:{self.server_port}/{client}/{case}/v1"


class Handler(BaseHTTPRequestHandler):
    server: Server

    def answer(self) -> None:
        url = urlsplit(self.path)
        _, client, case, path = url.path.split("/", 3)
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): it for name, it in self.headers.items() if not name.lower().startswith(OWN_HEADERS)}
        if not body:
            headers.pop("content-type", None)
        self.server.requests[client, int(case)] = {
            "method": self.command,
            "path": path,
            "query": sorted(parse_qsl(url.query, keep_blank_values=True)),
            "headers": headers,
            "body": json.loads(body) if body else None,
        }
        media_type, reply = self.server.replies[int(case)]
        self.send_response(200)
        self.send_header("content-type", media_type)
        self.send_header("content-length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    def log_message(self, format: str, *arguments: Any) -> None:
        """Each request would print a line."""
