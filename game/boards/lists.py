"""Rows written as a program's lists: `[[9, 0], [0, 1]]`, `{{7, 6}, {11, 8}, ...}`."""

import re

from game.boards import cells
from game.boards.pieces import NO_NUMBER, SHORTEST_FLAT, Row, end_to_end

INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]++)[\]})]")
ITEM = re.compile(r"[^\s,;\"']+")
WHOLE = re.compile(f"-?{cells.WHOLE.pattern}")
BETWEEN_SIBLINGS = " \t\n,;|"
OPENERS, CLOSERS = ("[", "{", "("), ("]", "}", ")")
LIST_END = re.compile(r"[\]})] ?[\]})]")
NOT_NUMERIC = re.compile(r"[^\d\s,;|\[\]{}()]+")

Family = list[Row]  # lists that stand side by side in the same outer list


def rows(number: int, text: str) -> Family:
    """The rows in the lists of one line: none, if the lists are just part of a program."""
    found, rest = families(number, cells.without_exponents(text))
    if any(map(str.isalnum, rest)):
        left_open = sum(map(rest.count, OPENERS)) > sum(map(rest.count, CLOSERS))
        found = [family for family in found if is_data(family, left_open)]
    return [row for family in found for row in joined_pairs(family)]


def families(number: int, text: str) -> tuple[list[Family], str]:
    """The innermost lists of numbers, and the text around them."""
    found: list[Family] = []
    rest, end = [], 0
    wrapped, seen = "\n" in text, 0
    for match in INNERMOST.finditer(text):
        number, seen = number + text.count("\n", seen, match.start()), match.start()
        if row := as_row(number, match[1], wrapped):
            rest.append(text[end : match.start()])
            if not found or rest[-1].strip(BETWEEN_SIBLINGS):
                found.append([])
            found[-1].append(row)
            end = match.end()
    return found, "".join(rest) + text[end:]


def as_row(number: int, content: str, wrapped: bool) -> Row | None:
    items = ITEM.findall(content)
    row, odd = cells.as_row(number, items, WHOLE)
    is_index = len(items) < (1 if "," in content else 2)
    if is_index or 2 * len(odd) > len(items):
        return None
    by_line = enumerate(content.split("\n"), number) if wrapped else ()
    lines = tuple(line for line, part in by_line for _ in ITEM.findall(part))
    return row._replace(listed=True, lines=lines)


def is_data(family: Family, left_open: bool) -> bool:
    """Whether lists amid code could be a board, unlike those of `dfs(0, 0)` and `[1, 2, 3]`."""
    first = family[0]
    if len(family) > 1:
        return not all(row.flaw for row in family)
    numbers = first.numbers
    if first.flaw:
        return numbers.count(NO_NUMBER) == 1 and len(numbers) >= SHORTEST_FLAT
    is_table = len(set(numbers)) == len(numbers) or numbers == tuple(sorted(numbers))
    return left_open or (len(numbers) >= SHORTEST_FLAT and not is_table)


def joined_pairs(family: Family) -> Family:
    """Three or more pairs side by side are the cells of one row."""
    if len(family) > 2 and all(len(row.numbers) == 2 for row in family):
        return [end_to_end(family)]
    return family


def last_end(text: str) -> int:
    """Where the last list of lists ends, or 0."""
    return max((match.end() for match in LIST_END.finditer(text)), default=0)


def only_numbers(text: str) -> bool:
    return 10 * len(NOT_NUMERIC.sub("", text)) > 9 * len(text)
