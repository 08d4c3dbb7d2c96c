"""Rows written as a program's lists: `[[9, 0], [0, 1]]`, `{{7, 6}, {11, 8}, ...}`."""

import re

from game.boards.pieces import LONGEST_WORD, MOST_DIGITS, BadRow, Row
from game.boards.words import plain

SHORTEST_FLAT = 9  # numbers; a shorter list amid code is an argument or a table

INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]++)[\]})]")
ITEM = re.compile(r"[^\s,;\"']+")
WHOLE = re.compile(rf"-?\d{{1,{MOST_DIGITS}}}(?:\.0*)?")
BETWEEN_SIBLINGS = " \t\n,;|"
OPENERS, CLOSERS = ("[", "{", "("), ("]", "}", ")")
LIST_END = re.compile(r"[\]})] ?[\]})]")
NOT_NUMERIC = re.compile(r"[^\d\s,;|\[\]{}()]+")

Family = list[Row | BadRow]  # lists that stand side by side in the same outer list


def rows(number: int, text: str) -> Family:
    """The rows in the lists of one line: none, if the lists are just part of a program."""
    found, rest = families(number, text)
    if any(map(str.isalnum, rest)):
        left_open = sum(map(rest.count, OPENERS)) > sum(map(rest.count, CLOSERS))
        found = [family for family in found if is_data(family, left_open)]
    return [row for family in found for row in joined_pairs(family)]


def families(number: int, text: str) -> tuple[list[Family], str]:
    """The innermost lists of numbers, and the text around them."""
    found: list[Family] = []
    rest, end = [], 0
    for match in INNERMOST.finditer(text):
        if row := as_row(number, match[1]):
            rest.append(text[end : match.start()])
            if not found or rest[-1].strip(BETWEEN_SIBLINGS):
                found.append([])
            found[-1].append(row)
            end = match.end()
    return found, "".join(rest) + text[end:]


def as_row(number: int, content: str) -> Row | BadRow | None:
    items = ITEM.findall(content)
    odd = [item for item in items if not WHOLE.fullmatch(item)]
    is_index = len(items) < (1 if "," in content else 2)
    if is_index or 2 * len(odd) > len(items):
        return None
    if odd:
        return BadRow(number, len(items), plain(odd[0][:LONGEST_WORD]) or "?", "", len(odd) == 1)
    return Row(number, tuple(int(item.partition(".")[0]) for item in items), listed=True)


def is_data(family: Family, left_open: bool) -> bool:
    """Whether lists amid code could be a board, unlike those of `dfs(0, 0)` and `[1, 2, 3]`."""
    first = family[0]
    if len(family) > 1:
        return any(isinstance(row, Row) for row in family)
    if isinstance(first, BadRow):
        return first.one_slip and first.width >= SHORTEST_FLAT
    numbers = first.numbers
    is_table = len(set(numbers)) == len(numbers) or numbers == tuple(sorted(numbers))
    return left_open or (len(numbers) >= SHORTEST_FLAT and not is_table)


def joined_pairs(family: Family) -> Family:
    """Three or more pairs side by side are the cells of one row."""
    pairs = [row for row in family if isinstance(row, Row) and len(row.numbers) == 2]
    if len(pairs) == len(family) > 2:
        return [pairs[0]._replace(numbers=tuple(n for pair in pairs for n in pair.numbers))]
    return family


def last_end(text: str) -> int:
    """Where the last list of lists ends, or 0."""
    return max((match.end() for match in LIST_END.finditer(text)), default=0)


def mostly_numbers(text: str) -> bool:
    numeric = NOT_NUMERIC.sub("", text)
    return 10 * len(numeric) > 9 * len(text) and any(map(str.isdecimal, numeric))
