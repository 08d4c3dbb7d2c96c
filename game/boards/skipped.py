"""Numbers that are no board's: a warning names them, unless they are plainly meant as a board."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from game.boards.patterns import pattern
from game.boards.tokens import IN_A_ROW, NUMBER, WORD, Row
from game.core.message import Argument, Message, say
from game.core.work import Work

FEWEST_ROWS = 3  # of anything that is plainly a board, and the fewest numbers in each
LONGEST_TABLE = 18  # numbers in one of a program's lists, such as nine directions as pairs
CODE = pattern(r"\w[(\[]|[=<>]=|\D-1")
LONGEST_STEP = 4  # in such a list
MOST_SPANS = 12  # named one by one; the rest are named together


def is_plainly_a_board(rows: Sequence[Row]) -> bool:
    """Dates, limits and a program's tables of directions are not."""
    rows = [row for row in rows if not is_steps(row)]
    wide = [row for row in rows if len(row.cells) >= FEWEST_ROWS]
    sound = [row for row in rows if len(row.cells) > 1 and odd_cells(row) < 2]
    bare = [row for row in sound if not row.in_code]
    has_size = bool(bare) and rows[0].lone is not None and rows[1] == bare[0]
    is_two_lists = len(rows) == 2 and all(row.is_listed and not odd_cells(row) for row in rows)
    return (
        len(wide) - len({len(row.cells) for row in wide}) >= FEWEST_ROWS - 1  # of one width
        or (len(sound) >= FEWEST_ROWS and sum(row in sound for row in wide[:FEWEST_ROWS]) > 1)
        or (is_two_lists and not wide and rows[1] in sound and any(map(is_over_a_step, rows)))
        or (has_size and not odd_cells(rows[1]))
        or len(bare) > 1
        or any(len(row.cells) - odd_cells(row) >= FEWEST_ROWS**2 for row in bare)
        or any(len(row.cells) - odd_cells(row) > LONGEST_TABLE for row in rows)
    )


def is_steps(row: Row) -> bool:
    """Such as `dx = [-1, 0, 1, 0]`."""
    return row.in_code and -1 in row.cells and not is_over_a_step(row)


def is_over_a_step(row: Row) -> bool:
    return row.in_code and any(isinstance(it, int) and it > LONGEST_STEP for it in row.cells)


def odd_cells(row: Row) -> int:
    return sum(isinstance(cell, str) for cell in row.cells)


class Leftovers:
    """The text with digits that no board has taken, by line. It is judged a whole line at a time,
    so that a form that nobody foresaw cannot slip through in small pieces.
    """

    def __init__(self) -> None:
        self._texts: defaultdict[int, list[str]] = defaultdict(list)
        self.lines: set[int] = set()  # that a warning has to name
        self.board_at: int | None = None  # the first line of what is plainly a board

    def add(self, line: int, text: str) -> None:
        if NUMBER.search(text):
            self._texts[line].append(text)

    def judge(self, *, lone_numbers: bool) -> Work[None]:
        alike: list[tuple[int, str]] = []  # lines in a row that differ only in their numbers
        for line in sorted(self._texts):
            text = " ".join(self._texts[line])
            numbers = NUMBER.findall(text)
            if holds_numbers(text, numbers) and (
                lone_numbers or digits(text) > FEWEST_ROWS or numbers[1:]
            ):
                self.lines.add(line)
            if len(numbers) > max(LONGEST_TABLE, 2 * len({*WORD.findall(text)})):
                self.board_at = self.board_at or line
            if digits(text) >= FEWEST_ROWS:
                follows = alike and line - alike[-1][0] <= 2 and are_alike(alike[-1][1], text)
                alike = [*(alike[-MOST_SPANS:] if follows else ()), (line, text)]
                self._judge_rows(*zip(*alike, strict=True))
            yield

    def _judge_rows(self, lines: Sequence[int], texts: Sequence[str]) -> None:
        if len(lines) >= FEWEST_ROWS and len(set(texts)) > 1:
            self.lines.update(lines)
            if all(is_a_row(text, len(lines)) for text in texts):
                self.board_at = self.board_at or lines[0]


def holds_numbers(text: str, numbers: list[str]) -> bool:
    """As many numbers as different words, though not `Level 2`; or enough digits for a board."""
    words = {*WORD.findall(text)}
    squeezed = [len(it) for it in numbers if len(it) >= FEWEST_ROWS]  # rows with no spaces in them
    return (
        len(numbers) >= min(len(words) + (len(numbers) == 1), FEWEST_ROWS**2)
        or (len(squeezed) != 2 and sum(squeezed) >= FEWEST_ROWS**2)
        or bool(IN_A_ROW.search(text))
    )


def are_alike(one: str, other: str) -> bool:
    words, others = ({*re.findall("[a-z]{2,}|[가-힣]+", it)} for it in (one, other))
    return len(words ^ others) < 2


def is_a_row(text: str, height: int) -> bool:
    """Several numbers, or a digit for each line; but not `go(0, 1, 1)` or `dx = -1, 0, 1, 0`."""
    count = len(NUMBER.findall(text))
    if count < FEWEST_ROWS:
        return digits(text) == height
    is_code = count <= FEWEST_ROWS + 1 and bool(CODE.search(text))
    return not is_code and (count > len({*WORD.findall(text)}) or bool(IN_A_ROW.search(text)))


def digits(text: str) -> int:
    return sum(map(str.isdecimal, text))


def naming(key: str, lines: Iterable[int]) -> Message:
    """A message about some lines, which it gives as in `3, 7-10`."""
    ordered = sorted(lines)
    spans: list[Argument] = []
    start = 0
    for end, line in enumerate(ordered, 1):
        if len(spans) == MOST_SPANS:
            count = len(ordered) - start
            spans.append(say("boards.more", count=count, first=line, last=ordered[-1]))
            break
        if end == len(ordered) or ordered[end] > line + 1:
            spans.append(f"{ordered[start]}-{line}" if end > start + 1 else line)
            start = end
    return say(key, lines=spans, count=len(ordered))
