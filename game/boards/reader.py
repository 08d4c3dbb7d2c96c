"""Reads a level file."""

from game.boards.format import formats
from game.boards.level import Level, Pack
from game.core.message import GameError, say
from game.core.work import Work, finish

MAX_BYTES = 16 * 2**20


def read(content: bytes | str) -> Pack:
    return finish(reading(content))


def reading(content: bytes | str) -> Work[Pack]:
    text = content.decode("utf-8-sig", "replace") if isinstance(content, bytes) else content
    word = text.strip().rpartition("#")[2]
    if word.startswith("SHK"):
        from game.boards.share import decode

        return Pack((decode(word),))
    fields, rows = {}, []
    for line in text.splitlines():
        yield
        if line.startswith("#"):
            name, _, value = line[1:].partition(":")
            fields[name.strip()] = value.strip()
        elif len(words := line.split()) > 1 and all(map(str.isdecimal, words)):
            rows.append([int(word) for word in words])
    if not rows:
        raise GameError(say("boards.no_board"))
    form = min(formats(), key=lambda form: abs(len(rows[0]) - form.per_cell * len(rows)))
    return Pack((Level(form.build(rows), fields.get("title", ""), fields.get("note", "")),))
