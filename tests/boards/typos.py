"""One typo in a valid board, with the words that a true message about it must have."""

from typing import NamedTuple

from game.boards.format import format_of
from game.core.dice import Dice

JUNK = ("O", "l", "x", "?", "1O", "1.5", "-1", "#REF!", "#DIV/0!", "NaN", "ㅇ", "3a", "(2")


class Typo(NamedTuple):
    lines: list[list[str]]  # the words of each line, with the typo in
    index: int  # of the line that has it
    cause: str


def wrong_value(dice: Dice, board, row: list[str], at: int) -> str:
    if board.kind == "baby":
        row[at] = dice.pick(("7", "8", "10", "66", "99"))
        return f"{row[at]} is not a fish size"
    if at % 2 and row[at] != "0":
        row[at] = dice.pick(("0", "9", "11"))
        return f"Direction {row[at]} is not"
    at -= at % 2
    row[at] = str(board.side**2 + 1 + dice.below(60))
    return f"{row[at]} is not a fish number"


def any_typo(dice: Dice, board, size_line: bool) -> Typo:
    rows = [list(map(str, row)) for row in format_of(board.kind).rows(board)]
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
        case "no space" if at:
            row[at - 1 : at + 1] = [row[at - 1] + row[at]]
        # Half of a first row could be a size, or with no size line, the top of a smaller board.
        case "enter" if at and width > 2 and (index or (size_line and at > 1)):
            rows[index : index + 1] = row[:at], row[at:]
        case _:
            del row[at]
    head = [[str(board.side)]] if size_line else []
    cause = cause.format(row=index + 1, count=len(rows[index]))
    return Typo(head + rows, index + len(head), cause)
