"""Small boards for the tests, and a way to see what the reader said about a file."""

import os
import re

import pytest

from game.boards.reader import read
from game.core.catalogue import Catalogue
from game.core.message import GameError
from game.files import DiskBundle
from game.rules import baby, teen

ENGLISH = Catalogue(DiskBundle())
TIMES = 2 if os.environ.get("CI") else 1  # as many generated cases

TANK_ROWS = "0 1 0 3 0\n2 0 9 0 1\n0 4 0 0 0\n1 0 6 2 0\n0 0 0 0 5\n"
TANK_TEXT = "5\n" + TANK_ROWS
TANK = baby.new_board(5, [int(number) for number in TANK_ROWS.split()])

SEA_TEXT = "3 6 9 1 14 4 1 7\n12 2 5 8 16 3 7 5\n2 7 11 6 8 1 15 2\n10 4 4 3 13 8 6 5\n"
_numbers = [int(number) for number in SEA_TEXT.split()]
SEA = teen.new_board(
    4, {cell: (_numbers[2 * cell], _numbers[2 * cell + 1] - 1) for cell in range(16)}
)


def boards(content):
    """The boards of a file that gives no warning."""
    pack = read(content)
    assert pack.warnings == ()
    return [level.board for level in pack.levels]


def warnings(content):
    return [ENGLISH.spell(warning) for warning in read(content).warnings]


def named_lines(pack):
    """Those that its warnings give, singly or as spans."""
    text = " ".join(map(ENGLISH.spell, pack.warnings))
    spans = re.findall(r"(\d+)(?:(?:-| to )(\d+))?", re.sub(r"\d+ more", "", text))
    return {line for first, last in spans for line in range(int(first), int(last or first) + 1)}


def refusal(content):
    with pytest.raises(GameError) as caught:
        read(content)
        pytest.fail(f"it was read: {content!r}")
    return ENGLISH.spell(caught.value.message)


def commented(text):
    return "".join(f"# {line}\n" for line in text.splitlines())
