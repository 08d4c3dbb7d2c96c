"""A file that is wrong, ambiguous or too big is refused with the board, the line and the cause."""

import json
import re

import pytest

from game.boards.level import MAX_BOARDS, MAX_BYTES
from game.boards.reader import read, reading
from game.core.message import GameError
from game.files import bundled
from game.problems import problem_of
from tests.boards.examples import (
    ENGLISH,
    SEA,
    SEA_TEXT,
    TANK,
    TANK_ROWS,
    TANK_TEXT,
    boards,
    refusal,
)

SEA_ROWS = SEA_TEXT.splitlines(keepends=True)

FAULTS = [
    (TANK_TEXT.replace("9", "0"), "line 2: There is no shark (9)."),
    (
        TANK_TEXT.replace("6", "9"),
        "line 5: There are two sharks (9): at row 2, column 3 and at row 4",
    ),
    (TANK_TEXT.replace("4", "8"), "line 4: 8 is not a fish size (1 to 6), at row 3, column 2."),
    (TANK_TEXT.replace("0 4", "4"), "line 4: Row 3 has 4 numbers, not 5."),
    (TANK_ROWS.replace("0 3", "3"), "line 1: Row 1 has 4 numbers, not 5."),
    (TANK_TEXT.replace("0 4", "O 4"), 'line 4: "O" is not a number'),
    (TANK_ROWS.replace("0 3", "O 3"), 'line 1: "O" is not a number'),
    (TANK_TEXT.replace("0", "."), 'line 2: "." is not a number'),
    (TANK_TEXT.replace("4", "-4"), "line 4: -4 is not a fish size"),
    (TANK_TEXT.replace("4", "#N/A"), 'line 4: "#N/A" is not a number'),
    (TANK_TEXT.replace("4", "4" * 5000), f'line 4: "{"4" * 20}" is not a number'),
    (TANK_TEXT + "0 0 0 0 0\n", "line 7: The board has 6 rows, not 5."),
    (TANK_TEXT[:-10], "line 5: The board has 4 rows, not 5."),
    ("6\n" + TANK_ROWS, "line 1: The size line says 6, but the board below it has a side of 5."),
    ("4\n9 0 0 1\n", "line 2: The board has 1 row, not 4."),
    ("9 0 0 1\n0 2 0\n0 0 0 0\n1 1 1 1\n", "line 2: Row 2 has 3 numbers, not 4."),
    ("4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 9 1\n0 0 9 1\n", "line 6: The board has 5 rows, not 4."),
    ("a = [[9, ], [0, 0]]", "line 1: Row 1 has "),
    ("9,,1\n,,\n2,,0\n", "line 1: The cell in column 2 is empty."),
    ("a = [[9, 0, 0], [0, x, 0], [0, 0, 1]]", 'line 1: "x" is not a number'),
    ("[[9, 0, 0],\n [0, 0],\n [0, 0, 1]]", "line 2: Row 2 has 2 numbers, not 3."),
    (SEA_TEXT.replace("16 3", "16 0"), "line 2: Direction 0 is not in 1 to 8, at row 2, column 3."),
    (SEA_TEXT.replace("16 3", "17 3"), "line 2: 17 is not a fish number (1 to 16)"),
    (SEA_TEXT.replace("13 8", "12 8"), "line 4: Fish 12 appears twice: at row 2, column 1 and"),
    (SEA_TEXT.replace("3 6", "0 0", 1), "line 1: The top-left cell needs a fish"),
    ("".join(SEA_ROWS[:3]) + "\n" + SEA_TEXT, "line 3: The board has 3 rows, not 4."),
    (" ".join(SEA_TEXT.split()[:-1]), "line 1: These 31 numbers are not a whole board."),
    ("5 0\n" + TANK_ROWS, "line 1: These numbers are neither the size of the board below nor"),
    (TANK_TEXT.replace("0 4", "# 4"), "line 6: The board has 4 rows, not 5."),
    (TANK_TEXT.replace("4", "4E-01"), 'line 4: "4E-01" is not a number'),
    ("[[9,\n  0],\n [0,\n  7]]", "line 4: 7 is not a fish size"),
    ("65\n9 0\n", "line 1: The side of a baby shark aquarium must be 2 to 64, and 65 is"),
    (("0 " * 70 + "\n") * 70, "line 1: The side of a baby shark aquarium must be 2 to 64, and 70"),
    (("10 1 " * 7 + "\n") * 7, "line 1: The side of a teen shark sea must be 3 to 6, and 7 is"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_is_named_in_any_board_of_a_file(text, cause):
    assert refusal(text).startswith(f"Board 1, {cause}")
    later = re.sub(r"\d+", lambda line: str(int(line[0]) + 10), cause, count=1)
    assert refusal(f"{SEA_TEXT}{SEA_TEXT}Next\n\n{text}").startswith(f"Board 3, {later}")


def test_every_message_has_its_sentences():
    files = [*bundled("game/boards").glob("*.py"), *bundled("game/problems").rglob("*.py")]
    source = "".join(path.read_text("utf-8") for path in files)
    used = set(re.findall(r'"((?:boards|share|adult\.file)\.\w+)"', source))
    for language in ("en", "ko"):
        files = bundled(f"assets/text/{language}").glob("*boards.json")
        assert {key for path in files for key in json.loads(path.read_bytes())} == used


def test_a_thing_that_is_there_twice_has_both_its_lines_named():
    assert refusal(TANK_TEXT.replace("3", "9")).endswith("column 3. The first is on line 2.")


def test_a_typo_in_a_column_of_numbers():
    assert "line 13: 7 is not" in refusal(TANK_TEXT.replace("4", "7").replace(" ", "\n"))


def test_a_count_that_is_wrong():
    message = "Line 1 gives the number of boards as 3, but the file has 2."
    assert refusal(f"3\n{TANK_TEXT}{SEA_TEXT}") == message


def test_fifty_numbers_that_fit_both_puzzles():
    numbers = "7 1 9 2" + " 0" * 46
    assert refusal(numbers).startswith("Board 1, line 1: This is ambiguous")
    assert [board.kind for board in boards(numbers.replace(" ", "\n", 1))] == ["baby"]


def test_two_seas_that_are_also_an_aquarium():
    first, second = "9 1 0 0 0 0\n" + "0 0 0 0 0 0\n" * 2, "1 1 0 0 0 0\n" + "0 0 0 0 0 0\n" * 2
    assert "ambiguous" in refusal(first + second)
    assert [board.kind for board in boards(f"{first}\n{second}")] == ["teen", "teen"]
    assert [board.kind for board in boards(f"6\n{first}{second}")] == ["baby"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no board"),
        ("# title: Nothing\nJust words, 1 number.", "no board"),
        ("7↘ 2←\n3↑ 1↗", "There is no board in the file. Lines 1-2 have numbers"),
        (bytes(range(256)), "not a text file"),
        (b"\xff\xfe5\x00\x00\xd8", "no board"),
        (b"PK\x03\x04" + TANK_TEXT.encode(), "plain text or CSV"),
        (b"{\\rtf1 " + TANK_TEXT.encode(), "plain text or CSV"),
        ("9 " * 50_000, "Line 1 is over the limit"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_level_file(content, cause):
    assert cause in refusal(content)


def test_the_limit_on_bytes_is_checked_before_any_work():
    assert boards(TANK_TEXT.encode().ljust(MAX_BYTES, b"\n")) == [TANK]
    with pytest.raises(GameError) as caught:
        next(reading(bytes(MAX_BYTES + 1)))
    assert ENGLISH.spell(caught.value.message) == "The file is over the limit of 16 MB."


def test_the_limit_on_boards(monkeypatch):
    small = "2\n9 0\n0 1\n\n"
    assert len(read(small * MAX_BOARDS).levels) == 20_000
    monkeypatch.setattr("game.boards.pack.MAX_BOARDS", 50)
    assert len(read(f"Title\n{small * 50}").levels) == 50
    assert "over the limit of 50 boards" in refusal(small * 51)


def test_the_formats_build_and_check_rows_for_an_editor():
    teen, baby = (problem_of(kind).format for kind in ("teen", "baby"))
    assert teen.exactly(teen.write(SEA)) == SEA
    assert baby.exactly(baby.write(TANK)) == TANK
    for rows, key in ([], "side"), ([[9, 0], [0]], "row_length"), ([[0, 0], [0, 1]], "no_shark"):
        with pytest.raises(GameError) as caught:
            baby.exactly([[len(rows)], *rows])
        assert caught.value.message.key == f"boards.{key}"


def test_no_pattern_repeats_a_group_possessively():
    """Python 3.11.2, as in Debian 12, matches `(?:ab)*+` wrongly. An atomic group is safe."""
    for path in bundled("game/boards").glob("*.py"):
        assert not re.search(r"\)(?:[*+?]|\{[\w,{}]+\})\+", path.read_text("utf-8")), path
