"""Reads the cells of one row: whole numbers however they are spelled, and what is not one."""

import re
from collections.abc import Sequence

from game.boards import labels
from game.boards.pieces import (
    EMPTY_CELL,
    MOST_DIGITS,
    NO_ANSWER,
    NO_NUMBER,
    SHORTEST_FLAT,
    Row,
    Words,
)
from game.boards.words import plain

LONGEST_WORD = 20  # characters of a bad word that a message quotes

WHOLE = re.compile(rf"\d{{1,{MOST_DIGITS}}}(?:\.0*)?")  # spreadsheets write 9 as 9.0
EXPONENT = re.compile(r"\d(?<![\w.]\d)(?:\.\d{1,30}+)?[eE][+-]?[01]?\d(?![\w.])")  # or as 9E+00
LEAD = re.compile(
    r"""
      (?: [-*+•]\s | >+ ) \s*  # a bullet or a quoting mark
    | \d{1,2} [.):] \s+ (?=\d+[\s,])  # a line's number
    | (?!Err:\d) [^\W\d] [^:="]{0,40} [:=] (?: \s* [\w.]+ \( (?=["']) )?  # row 2:   a = read(
    """,
    re.VERBOSE,
)
CELL = re.compile(r"[^\s,;|\"'`]+")
TWO_SEPARATORS = re.compile(r"\d\"?\s*([,;])\s*(?:\"\"\s*)?\1[\s,;\"]*\d")
CALL = re.compile(r"[^\W\d]\w*+\(")
TAIL = " \t+\\);"  # what follows a string in a program
# What people type for water or for the shark, and what programs write for a missing number.
STAND_INS = frozenset((*"Oo.-_xXS", "NaN", "nan", "inf"))


def without_exponents(text: str) -> str:
    def written_out(found: re.Match[str]) -> str:
        value = float(found[0])
        return str(int(value)) if value.is_integer() else found[0]

    return EXPONENT.sub(written_out, text)


def as_row(
    number: int, cells: Sequence[str], whole: re.Pattern[str] = WHOLE
) -> tuple[Row, list[str]]:
    """The cells as a row, and those of them that are not numbers."""
    numbers, odd = [], []
    for cell in cells:
        if not cell.isalpha() and whole.fullmatch(cell):
            numbers.append(int(cell.partition(".")[0]))
        else:
            numbers.append(NO_NUMBER)
            odd.append(cell)
    flaw = (plain(odd[0][:LONGEST_WORD]) or "?") if odd else ""
    return Row(number, tuple(numbers), flaw=flaw), odd


def row_or_words(number: int, written: str) -> Row | Words:
    text = without_exponents(written.strip())
    lead = LEAD.match(text)
    cells = CELL.findall(text[lead.end() if lead else 0 :].rstrip(TAIL))
    row, odd = as_row(number, cells)
    if cells in ([NO_ANSWER], [f"{NO_ANSWER}.0"]) and not (lead and text[0].isidentifier()):
        is_row, row = True, Row(number, (int(NO_ANSWER),))
    elif odd or not cells:
        is_row = is_nearly_a_row(cells, odd)
    elif TWO_SEPARATORS.search(text):
        is_row, row = True, row._replace(numbers=(*row.numbers, NO_NUMBER), flaw=EMPTY_CELL)
    else:
        # `Level: 3`, `x, y = 0, 0` and `1.` are words, where `text = "5` and `> 5` hold a number.
        named = lead and text[0].isidentifier() and not {'"', "'"}.intersection(text)
        assigned = lead and lead[0].endswith("=") and len(cells) < SHORTEST_FLAT
        numbering = text in (f"{row.numbers[0]}.", f"{row.numbers[0]})")
        is_row = not (numbering or (named and (len(cells) == 1 or assigned)))
    return row._replace(text=written) if is_row else Words(number, labels.caption(written.strip()))


def is_nearly_a_row(cells: list[str], odd: list[str]) -> bool:
    if len(odd) == len(cells):
        return False
    if STAND_INS.issuperset(odd):
        return True
    if len(odd) == 1:
        if len(cells) == 2 and len(odd[0]) > 1 and odd[0].isalpha():  # `Level 2`
            return False
        return not CALL.search(odd[0])
    return 2 * len(odd) <= len(cells) and not any("(" in cell for cell in odd)
