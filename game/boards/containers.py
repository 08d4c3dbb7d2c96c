"""The reader's second step: the lines inside HTML, CSV and strings, each with its line in the file.

A container's lines are not the file's, so two control characters tell them apart on the way.
"""

import csv
import json
import re
from collections.abc import Iterator

from game.boards.labels import FIELD
from game.boards.patterns import pattern

FILE_BREAK = "\0"  # ends a line of the file, while the text goes on
TEXT_BREAK = "\v"  # ends a line of the text, such as `<br>`, but none of the file
UNREAD = "\x01"  # stands for numbers that were left out, so that a warning names their line

LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
LINE = pattern(r"([\n\v]*)([^\n\v]*)")
HTML = pattern(r"</?(?:br|pre|p|div|span|code|li|tr|td|body)\b[^<>]*+>|&#?\w++;", re.IGNORECASE)
JOINT = pattern(r"""(["'])\s*+\+\s*+\1""")  # "1 0" + " 2"
ESCAPE = pattern(r"(?:\\u[0-9a-fA-F]{4})+|\\[nrt\"]|`[nr]")
QUOTED_CELLS = pattern(r'"(?:[^"\s]*+|\d \d)" ?[,;\t] ?"(?:[^"\s]*+|\d \d)"')
MULTILINE_CELL = pattern(r'(?:^|[,;\t])"[^"\n]*+\n', re.MULTILINE)


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number. Blank lines in a row come as one."""
    for end in LINE_ENDS:
        text = text.replace(end, "\n")
    number, start = 1, 0
    # A title or a note is only text, whatever it seems to hold.
    for field in FIELD.finditer(text):
        yield from unwrapped(text[start : field.start()], number)
        number += text.count("\n", start, field.start())
        yield number, field[0]
        start = field.end()
    yield from unwrapped(text[start:], number)


def unwrapped(text: str, number: int) -> Iterator[tuple[int, str]]:
    if ("<" in text or "&" in text) and HTML.search(text):
        from game.boards.web_page import visible_text  # few files should wait for `html.parser`

        parts = []
        for part in visible_text(text, FILE_BREAK, TEXT_BREAK, UNREAD):
            parts.append(part)
            yield number, ""  # a chance to pause
        text = "".join(parts)
    elif '"' in text and MULTILINE_CELL.search(text):
        text = table_of_cases(text) or text
    if "+" in text:
        text = JOINT.sub(lambda joint: FILE_BREAK * joint[0].count("\n"), text)
    if "\\" in text or "`" in text:
        text = ESCAPE.sub(unescaped, text)
    for found in LINE.finditer(text):
        breaks, line = found.groups()
        if len(breaks) > 1:
            yield number, ""
        number += breaks.count("\n")
        words = line.lstrip(FILE_BREAK + " \t")
        above = line.count(FILE_BREAK, 0, len(line) - len(words))
        yield number + above, unquoted(line.replace(FILE_BREAK, ""))
        number += line.count(FILE_BREAK)


def unescaped(escape: re.Match[str]) -> str:
    """PowerShell writes its escapes with a backtick."""
    text: str = json.loads('"' + escape[0].replace("`", "\\") + '"')
    return text.replace("\n", TEXT_BREAK).replace("\r", "").replace(FILE_BREAK, "")


def unquoted(line: str) -> str:
    """A row of a spreadsheet that quotes every cell, or a list of digits in quotes."""
    quoted = '"' in line and QUOTED_CELLS.search(line)
    return line.replace('"', "") if quoted and not re.search(r"[^\W\d]{2}.*\d \d", line) else line


def table_of_cases(text: str) -> str | None:
    """CSV with a whole board in a cell: what is before it is its title, and after it its answer."""
    for delimiter in ",;\t":
        try:
            lines = text.splitlines(keepends=True)
            records = list(csv.reader(lines, delimiter=delimiter, strict=True))
        except csv.Error:
            continue
        widths = {len(record) for record in records if record}
        if len(widths) == 1 and widths != {1}:
            return "\n".join(map(case_lines, records))
    return None


def case_lines(cells: list[str]) -> str:
    at = next((at for at, cell in enumerate(cells) if "\n" in cell), None)
    if at is None:
        return ",".join(cells)
    title = ["# title: " + " ".join(cells[:at])] if at else []
    rest = [f"-> {it}" if it.strip().lstrip("-").isdecimal() else it for it in cells[at + 1 :]]
    return TEXT_BREAK.join([*title, cells[at], *rest, ""])
