"""One typo in a valid board, with the words that a true message about it must have."""

from typing import NamedTuple

from game.core.dice import Dice
from game.problems import problem_of
from tests.boards.notations import rows as rows_of

JUNK = ("O", "l", "x", "?", "1O", "1.5", "#REF!", "#DIV/0!", "NaN", "ㅇ", "3a", "(2")


class Typo(NamedTuple):
    lines: list[list[str]]  # the words of each line, with the typo in
    index: int  # of the line that has it
    cause: str


def wrong_value(dice: Dice, board, row: list[str], at: int) -> str:
    if board.kind == "baby":
        row[at] = dice.pick(("-1", "7", "8", "10", "66", "99"))
        return f"{row[at]} is not a fish size"
    if at % 2 and row[at] != "0":
        row[at] = dice.pick(("0", "9", "11", "-1"))
        return f"Direction {row[at]} is not"
    at -= at % 2
    row[at] = str(board.side**2 + 1 + dice.below(60))
    return f"{row[at]} is not a fish number"


def wrong_reef_value(dice: Dice, count: int, part: int, row: list[str], at: int) -> str:
    head = (0, 1, 2, 3, 4, 5, 21, 500) if at < 2 else (0, 1001)
    values, old = (head, range(count + 2), (0, 5, 44, -1), range(6))[part], row[at]
    row[at] = new = str(dice.pick([it for it in values if str(it) != old]))
    if part == 0:
        return (f"size line says {new},", f"M says {new},", f"k is {new},")[at]
    if part == 1 and new == "0":
        return f"Shark {old} is missing"
    if part == 1:
        return (
            f"{new} is not a shark's number" if int(new) > count else f"Shark {new} appears twice"
        )
    return f"Shark {at + 1} has direction {new}," if part == 2 else f"is {' '.join(row)}. It must"


def any_reef_typo(dice: Dice, reef) -> Typo:
    lines = [list(map(str, line)) for line in problem_of("adult").format.write(reef)]
    side, count = reef.side, len(reef.sharks)
    facings, last = side + 1, len(lines) - 1
    part = dice.below(4)
    index = (0, 1 + dice.below(side), facings, last - dice.below(4 * count))[part]
    row = lines[index]
    at, width = dice.below(len(row)), len(row)
    match dice.pick(("value", "value", "value", "junk", "lost", "extra", "enter", "row")):
        case "value":
            cause = wrong_reef_value(dice, count, part, row, at)
            index = 1 if "is missing" in cause else index
        case "junk":
            row[at] = dice.pick(JUNK)
            cause = f'"{row[at]}" is not a number'
        case "extra":
            row.insert(at, row[at])
            cause = f"has {width + 1} numbers, not {width}"
        case "enter" if at and part:
            lines[index : index + 1] = row[:at], row[at:]
            cause = f"has {at} number"
        # A lost or doubled row is placed at the end of its part, if their widths tell them apart.
        case "row" if part == 3 or (part and count not in (4, side)):
            step = dice.pick((-1, 1))
            lines[index : index + 1] = [row] * (1 + step)
            index = (side, facings, last)[part - 1] + step
            cause = (f"grid has {side + step} row", "one row of directions", f"not {4 * count}:")
            cause = cause[part - 1]
        case _:
            del row[at]
            cause = f"has {width - 1} number"
    return Typo(lines, index, cause)


def any_typo(dice: Dice, board, size_line: bool) -> Typo:
    rows = [list(map(str, row)) for row in rows_of(board)]
    if size_line and board.kind == "baby" and dice.chance(0.1):
        # Not 1 or 2, which could rightly count the boards of the file.
        size = dice.pick([it for it in (*range(3, 14), 0, 55, 100) if it != board.side])
        return Typo([[str(size)], *rows], 0, f"The size line says {size},")
    index = dice.below(board.side)
    row, width = rows[index], len(rows[index])
    at = dice.below(width)
    cause = "Row {row} has {count} number"
    match dice.pick(("value", "value", "twice", "junk", "lost", "extra", "no space", "enter")):
        case "value":
            cause = wrong_value(dice, board, row, at)
        case "twice" if board.kind == "baby" and row[at] != "9":
            row[at], cause = "9", "two sharks"
        case "twice" if board.kind == "teen" and (index or at > 1) and row[at] != "0":
            row[at - at % 2], cause = rows[0][0], f"Fish {rows[0][0]} appears twice"
        case "junk":
            row[at] = dice.pick(JUNK)
            cause = f'"{row[at]}" is not a number'
        case "extra":
            row.insert(at, row[at])
        case "no space" if at and len(row[at - 1] + row[at]) == 2:
            row[at - 1 : at + 1] = [row[at - 1] + row[at]]
        # Half of a first row could be a size, or with no size line, the top of a smaller board.
        case "enter" if at and width > 2 and (index or (size_line and at > 1)):
            rows[index : index + 1] = row[:at], row[at:]
        case _:
            del row[at]
    head = [[str(board.side)]] if size_line else []
    cause = cause.format(row=index + 1, count=len(rows[index]))
    return Typo(head + rows, index + len(head), cause)
