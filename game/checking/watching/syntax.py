"""A source as tree-sitter parses it, as plain data. The window and the page each have a parser."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

GRAMMARS = {"c": "cpp", "cpp": "cpp", "java": "java", "javascript": "javascript"}
RECORDERS = {
    **dict.fromkeys(("c", "cpp"), "recorder.cpp"),
    "java": "recorder.java",
    "javascript": "recorder.js",
    "python": "recorder.py",
}


class Node(NamedTuple):
    type: str
    field: str  # its part in its parent, if that has a name
    start: int
    end: int
    children: "list[Node]"  # only the named ones

    def child(self, field: str) -> "Node | None":
        return next(iter(self.all(field)), None)

    def all(self, *fields: str) -> "list[Node]":
        return [it for it in self.children if it.field in fields]

    def walk(self, but: Container[str] = ()) -> "Iterator[Node]":
        yield self
        for child in self.children:
            if child.type not in but:
                yield from child.walk(but)


def for_parsing(source: str) -> str:
    """In ASCII, where bytes, UTF-16 units and characters all count alike."""
    return re.sub(r"[^\0-\x7f]", "_", source)
