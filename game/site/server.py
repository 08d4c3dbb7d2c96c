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
from game.engine.saves.storage import Storage
from game.site import progress
from game.site.build import UNVERSIONED, Site
from game.site.cache import fingerprint

HOST = "127.0.0.1"
LARGEST_COPY = 2**26  # bytes: far more than a browser stores
# Not from `mimetypes`, which on Windows believes the registry, where .js can be text/plain.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
}


class BoardFile(NamedTuple):
    """The FILE of `sharks web FILE`."""

    name: str
    read: Callable[[], bytes]  # called for each visit, so that an edit shows on a reload


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port

    def __init__(
        self, port: int, board: BoardFile | None = None, copies: Storage | None = None
    ) -> None:
        self.site: Site = {}
        self.board, self.copies = board, copies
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

    def do_PUT(self) -> None:
        """Another site cannot send a PUT: its browser first asks with OPTIONS, which fails."""
        length = self.headers.get("Content-Length", "")
        if not (self.path == "/progress" and self.server.copies and self.is_local_host):
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not (length.isdecimal() and int(length) <= LARGEST_COPY):
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif len(offered := self.rfile.read(int(length))) == int(length):  # or the tab has closed
            self.exchange(self.server.copies, offered.decode(errors="replace"))

    @property
    def is_local_host(self) -> bool:
        """Another site can point its own name at this computer, and must get nothing private."""
        return self.headers.get("Host", "").partition(":")[0] in (HOST, "localhost")

    def exchange(self, storage: Storage, offered: str) -> None:
        browser = progress.browser_of(self.headers.get("Cookie", ""))
        headers = {"Set-Cookie": progress.cookie_for(browser), "Content-Type": TYPES[".txt"]}
        imported = self.headers.get("Imported-Version", "")
        try:
            kept = progress.exchange(storage, browser, offered, imported)
        except OSError:
            self.send_error(HTTPStatus.INSUFFICIENT_STORAGE)
            return
        if kept is None:
            self.send(HTTPStatus.NO_CONTENT, headers, b"")
        else:
            headers["ETag"] = progress.version_of(kept)
            self.send(HTTPStatus.OK, headers, kept.encode(errors="replace"))

    def send_board(self) -> None:
        headers = {"Cache-Control": "no-store", "Content-Type": "application/octet-stream"}
        board = self.server.board
        try:
            content = board.read() if board and self.is_local_host else None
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
