"""Serves a built site to this computer only."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from game.core.message import GameError, say
from game.site.build import UNVERSIONED, Site
from game.site.npm import fingerprint

HOST = "127.0.0.1"
# Not from `mimetypes`, which on Windows believes the registry, where .js can be text/plain.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
}


class Board(NamedTuple):
    name: str
    read: Callable[[], bytes]  # called for each visit, so that an edit shows on a reload


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port

    def __init__(self, port: int, board: Board | None = None) -> None:
        self.site: Site = {}
        self.board = board
        try:
            super().__init__((HOST, port), Handler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise GameError(say("web.port_busy", port=port)) from error
            raise GameError(say("web.port_refused", port=port, cause=str(error))) from error

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"


class Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed or reloaded
            super().handle()

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        if name == "board":
            self.send_board()
        elif name in self.server.site:
            versioned = PurePosixPath(name).name not in UNVERSIONED
            headers = {
                "Content-Type": TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
                "Cache-Control": "max-age=31536000, immutable" if versioned else "no-cache",
            }
            self.send(HTTPStatus.OK, headers, self.server.site[name])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def send_board(self) -> None:
        headers = {"Cache-Control": "no-store", "Content-Type": "application/octet-stream"}
        board = self.server.board
        # Another site can point its own name at this computer, and must not get the user's file.
        asked_by_name = self.headers.get("Host", "").partition(":")[0] in (HOST, "localhost")
        try:
            content = board.read() if board and asked_by_name else None
        except (GameError, OSError):  # it can no longer be read
            content = None
        if board is None or content is None:
            self.send(HTTPStatus.NO_CONTENT, headers, b"")
            return
        headers["Board-Name"] = quote(board.name, errors="replace")
        headers["ETag"] = f'"{fingerprint({"board": content})}"'
        self.send(HTTPStatus.OK, headers, content)

    def send(self, status: HTTPStatus, headers: dict[str, str], content: bytes) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(content))}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the address that the player needs."""
