"""What the formats share whose whole board is one square of cells."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, isqrt
from typing import NamedTuple

from game.core.message import Message, say
from game.problems.numbers import BoardError, Choices, Numbers, Row, Rows, Spot

CODED_SIDES = range(256)  # that a share code has room for
NO_YES = (False, True)


class Square(NamedTuple):
    name: Message
    sides: range
    per_cell: int  # how many numbers describe one cell; all are 0 in an empty one
    has_size_line: bool  # whether the judge's format starts with the side
    choices: Callable[[int], Sequence[Choices]]  # side -> what each of those numbers may be

    def take(self, numbers: Numbers) -> tuple[int, list[Row]]:
        """The side and the rows, with or without a size above them."""
        start = Spot(numbers.line)
        side = self._take_side(numbers)
        numbers.check_side(self.name, side, self.sides, start)
        rows = numbers.rows(side, side * self.per_cell)
        if side not in self.sides:
            numbers.check()
        return side, rows

    def _take_side(self, numbers: Numbers) -> int:
        first, *below = lines = numbers.ahead(4)
        size = first[0]
        is_twice = (
            len(first) == 2
            and bool(below)
            and size == first[1] == len(below[0]) / self.per_cell != 2
        )
        if len(first) == 1 or is_twice:
            numbers.taken -= not self.has_size_line  # a size speaks for a format that has one
            return numbers.head(len(first))[0]
        if not numbers.packed:
            # The commonest width, so that a typo in the first row is blamed on that row.
            widths = [len(line) for line in lines]
            return ceil(max(widths, key=widths.count) / self.per_cell)
        side = isqrt(len(first) // self.per_cell)
        spare = len(first) - self.per_cell * side**2
        if spare == 1 and size == side:
            numbers.head(1)
        elif spare:
            numbers.miscounted(numbers.line)
            numbers.check()
        elif size == side and self.has_size_line:
            numbers.fault(say("boards.maybe_size", side=side), Spot(numbers.line))
        return side

    def lines(self, side: int, numbers: Sequence[int]) -> list[list[int]]:
        """The judge's format, from the numbers in reading order."""
        width = side * self.per_cell
        rows = [list(numbers[start : start + width]) for start in range(0, len(numbers), width)]
        return [[side], *rows] if self.has_size_line else rows

    def cells(self, lines: Rows) -> list[tuple[int, ...]]:
        """The numbers of each cell, in reading order."""
        step, rows = self.per_cell, lines[self.has_size_line :]
        return [tuple(row[at : at + step]) for row in rows for at in range(0, len(row), step)]

    def is_draft(self, lines: Rows) -> bool:
        """Each cell is sound, though the board as a whole may not be."""
        side, cells = len(lines) - self.has_size_line, self.cells(lines)
        numbers = [number for cell in cells for number in cell]
        if side not in self.sides or len(numbers) != self.per_cell * side**2:
            return False
        choices = self.choices(side)
        return self.lines(side, numbers) == list(map(list, lines)) and all(
            number in among
            for cell in filter(any, cells)
            for number, among in zip(cell, choices, strict=True)
        )

    def pack(self, lines: Rows) -> Iterator[tuple[int, Choices]]:
        side = len(lines) - self.has_size_line
        choices = self.choices(side)
        yield side, CODED_SIDES
        for cell in self.cells(lines):
            yield any(cell), NO_YES
            if any(cell):
                yield from zip(cell, choices, strict=True)

    def unpack(self, take: Callable[[Choices], int]) -> Rows:
        side = take(CODED_SIDES)
        if side not in self.sides:
            raise BoardError(say("boards.not_exact"))
        choices, empty = self.choices(side), [0] * self.per_cell
        cells = (map(take, choices) if take(NO_YES) else empty for _ in range(side**2))
        return self.lines(side, [number for cell in cells for number in cell])
