"""The text that a browser would show for some HTML."""

import re
from collections.abc import Iterator
from html import unescape
from html.parser import HTMLParser

CHUNK = 2**12  # characters parsed between two pauses
BLOCKS = {"br", "p", "div", "pre", "li", "tr", "table", "textarea", "h1", "h2", "h3", "h4", "hr"}
ONE_LINE = {"tr", "h1", "h2", "h3", "h4"}  # however many lines of the file they take
CELLS = {"td", "th"}
# Every other `<` is text. Left to the parser, each would make it search the rest of the file.
NOT_A_TAG = re.compile(r"<(?!/?[a-zA-Z][^<>]*+>)")


class Page(HTMLParser):
    def __init__(self, file_break: str, text_break: str, unread: str) -> None:
        super().__init__(convert_charrefs=False)
        self._file_break, self._text_break, self._unread = file_break, text_break, unread
        self.parts: list[str] = []
        self._line = 1  # of the file, that `parts` has reached
        self._open: set[str] = set()

    def _add(self, text: str) -> None:
        line = max(self._line, self.getpos()[0])
        self.parts.append(self._file_break * (line - self._line) + text)
        self._line = line + text.count("\n") + text.count(self._file_break)

    def _edge(self, tag: str) -> None:
        self._add(self._text_break if tag in BLOCKS else " " * (tag in CELLS))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open.add(tag)
        self._edge(tag)
        if sum((value or "").isdecimal() for _, value in attrs) > 1:
            self._add(self._unread)

    def handle_endtag(self, tag: str) -> None:
        self._open.discard(tag)
        self._edge(tag)

    def handle_data(self, data: str) -> None:
        if self._open & {"script", "style"}:
            self._add(self._unread * bool(re.search(r"\d\W+\d+\W+\d", data)))
        elif self._open & ONE_LINE and not self._open & {"pre", "textarea"}:
            self._add(data.replace("\n", " " + self._file_break))
        else:
            self._add(data)

    def handle_entityref(self, name: str) -> None:
        self._add(unescape(f"&{name};").replace("\n", self._text_break).replace("\r", ""))

    def handle_charref(self, name: str) -> None:
        self.handle_entityref(f"#{name}")


def visible_text(html: str, file_break: str, text_break: str, unread: str) -> Iterator[str]:
    """In parts. The three marks are those of `containers.py`."""
    page = Page(file_break, text_break, unread)
    html = re.sub(r"&(?!\w{1,32};|#\d{1,7};|#[xX][0-9a-fA-F]{1,6};)", "&amp;", html)
    html = NOT_A_TAG.sub("&lt;", html)
    for start in range(0, len(html), CHUNK):
        page.feed(html[start : start + CHUNK])
        yield "".join(page.parts)
        page.parts.clear()
    page.close()
    page.handle_data(page.rawdata)  # a script that never ends
    yield "".join(page.parts)
