"""Rows written as a program's lists: `[[9, 0], [0, 1]]`, `{{7, 6}, {11, 8}, ...}`."""

import re

from game.boards.pieces import MOST_DIGITS, Row

SHORTEST_FLAT = 9  # numbers; a shorter list amid code is an argument or a table

INNERMOST = re.compile(r"[\[{(]([-\d\s,;.\"']++)[\]})]")
ITEM = re.compile(r"[^\s,;\"']+")
WHOLE = re.compile(rf"(-?\d{{1,{MOST_DIGITS}}})(?:\.0*)?")
BETWEEN_SIBLINGS = " \t\n,;|"
OPENERS, CLOSERS = ("[", "{", "("), ("]", "}", ")")
LIST_END = re.compile(r"[\]})] ?[\]})]")
NOT_NUMERIC = re.compile(r"[^\d\s,;|\[\]{}()]+")

Numbers = tuple[int, ...]


def rows(number: int, text: str) -> list[Row]:
    """The rows in the lists of one line: none, if the lists are just part of a program."""
    found = families(text)
    rest = INNERMOST.sub("", text)
    if any(map(str.isalnum, rest)):
        left_open = sum(map(rest.count, OPENERS)) > sum(map(rest.count, CLOSERS))
        found = [family for family in found if is_data(family, left_open)]
    return [
        Row(number, numbers, listed=True, spaced=index == 0 and len(found) > 1)
        for family in found
        for index, numbers in enumerate(joined_pairs(family))
    ]


def families(text: str) -> list[list[Numbers]]:
    """The innermost lists, grouped by the list that they are in."""
    found: list[list[Numbers]] = []
    end = 0
    for match in INNERMOST.finditer(text):
        items = [WHOLE.fullmatch(item) for item in ITEM.findall(match[1])]
        if len(items) < 2 or not all(items):  # an index, or not whole numbers
            continue
        if not found or text[end : match.start()].strip(BETWEEN_SIBLINGS):
            found.append([])
        found[-1].append(tuple(int(item[1]) for item in items if item))
        end = match.end()
    return found


def is_data(family: list[Numbers], left_open: bool) -> bool:
    """Whether lists amid code could be a board, unlike those of `dfs(0, 0)` and `[1, 2, 3]`."""
    first, *others = family
    return bool(others or left_open or (len(first) >= SHORTEST_FLAT and first != (*sorted(first),)))


def joined_pairs(family: list[Numbers]) -> list[Numbers]:
    """Three or more pairs side by side are the cells of one row."""
    if len(family) > 2 and all(len(numbers) == 2 for numbers in family):
        return [tuple(number for pair in family for number in pair)]
    return family


def last_end(text: str) -> int:
    """Where the last list of lists ends, or 0."""
    return max((match.end() for match in LIST_END.finditer(text)), default=0)


def mostly_numbers(text: str) -> bool:
    numeric = NOT_NUMERIC.sub("", text)
    return 10 * len(numeric) > 9 * len(text) and any(map(str.isdecimal, numeric))
