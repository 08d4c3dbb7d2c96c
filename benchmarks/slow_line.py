"""Serves a site as a real host does, gzipped, over a line of limited speed."""

import gzip
import threading
import time
from contextlib import contextmanager

from game.site.server import Handler
from tests.page.browsers import serving

CHUNK = 16_384
ROUND_TRIP_SECONDS = 0.02


@contextmanager
def serving_slowly(site, megabits):
    """The server's `sent` lists the path and size of each response."""
    packed = {content: gzip.compress(content, 6) for content in site.values()}
    line, free_at = threading.Lock(), 0.0

    def wait_for_the_line(size):
        nonlocal free_at
        with line:
            due = free_at = max(free_at, time.monotonic() - 0.005) + size * 8 / (megabits * 1e6)
        time.sleep(max(0, due - time.monotonic()))

    class SlowHandler(Handler):
        def send(self, status, headers, content):
            time.sleep(ROUND_TRIP_SECONDS)
            content = packed.get(content) or gzip.compress(content)
            self.server.sent.append((self.path, len(content)))
            self.send_response(status)
            headers |= {"Content-Encoding": "gzip", "Content-Length": str(len(content))}
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for start in range(0, len(content), CHUNK):
                wait_for_the_line(len(chunk := content[start : start + CHUNK]))
                self.wfile.write(chunk)

    with serving(site) as server:
        server.RequestHandlerClass, server.sent = SlowHandler, []
        yield server
