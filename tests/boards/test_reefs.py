"""Adult shark's files and codes, and the reader's laws for them."""

import json
import re

import pytest

from game.boards import one_line, share
from game.boards.level import Level
from game.boards.reader import read
from game.boards.writer import write, write_level
from game.core.dice import Dice
from game.core.message import GameError
from game.problems.adult.text import FORMAT
from game.rules import baby
from tests.boards.examples import SEA, TANK, TANK_TEXT, TIMES, boards, named_lines, refusal
from tests.boards.forms import any_form
from tests.boards.notations import (
    AMID_NUMBERS,
    FOR_REEFS,
    LIVE,
    NOTATIONS,
    any_board,
    any_reef,
    saved,
)
from tests.boards.test_laws import HOLDERS, is_mostly_numbers, small_board
from tests.boards.typos import any_reef_typo
from tests.shared import CASES, cases, needs_shared

ORDERS = "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1\n"
TEXT = "3 2 9\n1 0 0\n0 0 0\n0 0 2\n4 3\n" + ORDERS * 2
REEF = one_line.parse("adult", TEXT.strip().replace("\n", "/"))
LARGEST = any_reef(Dice(0), 20, 400)


def seeds(count):
    return map(Dice, range(count * TIMES))


def stated(text):
    pack = read(text)
    assert pack.warnings == ()
    return [level.stated for level in pack.levels]


@pytest.mark.parametrize("notation", FOR_REEFS)
def test_any_reef_comes_back_from_any_notation(notation):
    dice = Dice(1)
    reefs = [REEF, any_reef(dice, 2, 2), *(any_reef(dice) for _ in range(2 * TIMES))]
    for reef in reefs + [LARGEST] * (notation in ("judge", "one line", "string", "commas")):
        pack = read(saved(dice, NOTATIONS[notation](reef)))
        assert [(level.board, level.stated) for level in pack.levels] == [(reef, None)]
        assert bool(pack.warnings) == (notation in AMID_NUMBERS)


def test_its_lines_may_be_set_apart_joined_or_padded():
    head, *grid, facings = TEXT.splitlines()[:5]
    by_shark = ORDERS.replace("\n", " ") + "\n"
    for text in (
        f"{head}\n\n" + "\n".join(grid) + f"\n\n{facings}\n\n{ORDERS}\n# shark 2\n{ORDERS}",
        "\n".join([head, *grid, facings, by_shark * 2]),
        f"{head}\n" + " ".join(TEXT.split()[3:]),
        "\n".join(TEXT.split()),
        "".join(",".join([*line.split(), "", ""][:4]) + "\n" for line in TEXT.splitlines()),
    ):
        assert boards(text) == [REEF], text


def test_a_pack_may_mix_all_three_puzzles():
    # The last + of joined strings would take a quoted cell below for one more of them.
    names = [name for name in FOR_REEFS if name in LIVE and name != "joined strings"]
    for dice in seeds(20):
        pack = dice.shuffled([any_reef(dice), any_reef(dice), any_board(dice), small_board(dice)])
        text = dice.pick(("", "\n")).join(LIVE[dice.pick(names)](it) for it in pack)
        assert [level.board for level in read(saved(dice, text)).levels] == pack, text


def test_a_long_pack_with_nothing_between_its_boards():
    dice = Dice(2)
    pack = [dice.pick((any_reef, small_board))(dice) for _ in range(200)]
    pack[100] = LARGEST
    assert boards("202\n" + "".join(map(write, [*pack, SEA, REEF]))) == [*pack, SEA, REEF]


@pytest.mark.parametrize(
    "answer",
    ["-1", "\u22121", "-> -1", "답: -1", "# answer: -1", "예제 출력 4  복사\n-1", "Output -1"],
)
def test_a_stated_answer_may_be_minus_one(answer):
    assert stated(f"{TEXT}{answer}\n{TANK_TEXT}7\n{TEXT}{answer}\n") == [-1, 7, -1]


def test_answers_may_come_first_or_in_a_list():
    assert stated(f"answer: -1\n{TEXT}answer: 4\n{TEXT}") == [-1, 4]
    assert stated(f"{TEXT}\n{TEXT}\n{TEXT}\n-1\n4\n-1\n") == [-1, 4, -1]
    level = Level(REEF, "Reef", "A note.", -1)
    assert read(write_level(level)) == ((level,), ())


def test_minus_one_is_not_passed_over_beside_a_puzzle_that_cannot_have_it():
    pack = read(f"-1\n{TANK_TEXT}-1\n")
    assert pack.levels == (Level(TANK, stated=-1),) and named_lines(pack) == {1}


def test_a_second_board_in_any_form_is_read_or_named():
    for dice in seeds(100):
        second = any_reef(dice)
        head, form = f"{TEXT}answer: 4\n\n", any_form(dice, second)
        below = head.count("\n")
        try:
            pack = read(head + form)
        except GameError as error:
            assert error.message.arguments["line"] > below, form
            continue
        found = [level.board for level in pack.levels]
        if found != [REEF, second]:
            numbered = enumerate(re.sub(r"\.\d+", "", form).splitlines(), below + 1)
            owed = {number for number, line in numbered if is_mostly_numbers(line)}
            assert found == [REEF] and owed <= named_lines(pack), form


def test_any_one_typo_is_placed_on_its_line_with_its_cause():
    for dice in seeds(80):
        typo, between = any_reef_typo(dice, any_reef(dice)), dice.pick(" ,\t")
        other = dice.pick((small_board, any_reef))
        above = dice.pick(("", "", write(other(dice)) + dice.pick(("\n", "\nLevel 2\n"))))
        below = dice.pick(("", "answer: 3\n", "\n" + write(other(dice))))
        text = above + "".join(between.join(line) + "\n" for line in typo.lines) + below
        message, line = refusal(text), above.count("\n") + typo.index + 1
        assert message.startswith(f"Board {2 if above else 1}, "), (message, text)
        assert re.search(rf"line {line}\b", message) and typo.cause in message, (message, text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TEXT.partition("\n")[2], "line 1: The line N M k is missing"),
        (TEXT.removesuffix(ORDERS), "line 9: There are 4 rows of preferences, not 8"),
        ("3 2 4\n1 0 0\n0 0 0\n0 0 2\n", "line 4: The grid must be followed by one row"),
        (TEXT.replace(ORDERS, "0 1 2 3\n" * 4).replace("9", "5"), "line 6: Shark 1's row"),
        ("2 1 3\n1 0\n0 0\n1\n" + ORDERS, "line 1: A reef needs at least two sharks"),
        (write(any_reef(Dice(0), 21)), "line 1: The side of an adult shark reef must be 2 to 20"),
        (" ".join(TEXT.split()[:-1]), "line 1: These 45 numbers are not a whole board"),
        (" ".join(TEXT.replace("0 0 0", "0 0").split()), "line 1: These 45 numbers"),
        (" ".join(TEXT.replace("4 3\n", "4 5\n", 1).split()), "line 1: Shark 2 has direction 5"),
        (json.dumps([TEXT.removesuffix(ORDERS), TEXT]), "Board 1, line 1: "),
    ],
    ids=lambda it: it[:24],
)
def test_a_larger_fault_is_named_too(text, words):
    assert words in refusal(text)


def test_rows_of_preferences_alone_are_refused_at_once():
    assert "line 1: " in refusal(ORDERS * 500)


def test_aquariums_whose_rows_look_like_preferences_are_still_aquariums():
    for dice in seeds(60):
        pack = []
        for side in (dice.pick((2, 3, 3, 4, 4, 4)) for _ in range(6)):
            grid = [size for _ in range(side) for size in dice.shuffled(range(5 - side, 5))]
            grid[dice.below(side**2)] = baby.SHARK_MARK
            if side == 2 or grid[side::side] != [*range(1, side)]:  # or they may be indexes
                pack.append(baby.new_board(side, grid))
        assert boards("\n".join(map(dice.pick((write, LIVE["no size line"])), pack))) == pack


def test_one_line_that_is_also_an_aquarium_is_refused():
    reef = any_reef(Dice(0), 4, 6)
    numbers = write(reef).split()
    numbers[2] = "9"  # k, or the shark of an 11×11 aquarium
    for space in " ", "\n":
        assert "both a baby shark aquarium and an adult shark reef" in refusal(space.join(numbers))
    assert [board.kind for board in boards("11 " + " ".join(numbers))] == ["baby"]


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_string_holds_a_reef_whatever_holds_the_string(holder):
    for dice in seeds(3):
        levels = [(any_reef(dice), dice.pick((-1, -1, 4, 1000))) for _ in range(3)]
        spell = dice.pick((write, lambda it: " ".join(write(it).split())))
        text = HOLDERS[holder](dice, [(spell(it), answer) for it, answer in levels])
        assert list(zip(boards(text), stated(text), strict=True)) == levels, text


def test_a_draft_may_lack_only_a_rival():
    alone = [[2, 1, 3], [1, 0], [0, 0], [1], *[[1, 2, 3, 4]] * 4]
    assert FORMAT.is_draft(alone)
    for at, line in (0, [2, 1, 0]), (0, [2, 2, 3]), (1, [0, 0]), (3, [5]), (4, [1, 1, 2, 3]):
        assert not FORMAT.is_draft([*alone[:at], line, *alone[at + 1 :]])


def test_a_code_never_changes():
    level = Level(REEF, "산호초", moves=(1, 2))
    assert share.encode(level) == "SHK8KbGHQUvz50V1DR6ggN1K0s3YDZSkUryBXQ4LH1"
    assert share.decode(share.encode(level)) == level


def test_the_largest_reef_and_the_longest_game_fit_in_a_link():
    level = Level(LARGEST, "🦈" * share.MAX_TITLE, moves=(399,) * 1000)
    code = share.encode(level)
    assert len(code) < 4100
    assert read(share.link("https://example.org/", code)).levels == (level,)


@needs_shared
def test_outside_boards_are_written_back_as_they_came():
    texts = [case["board"] for case in cases("adult/answers.jsonl")]
    assert list(map(write, boards("".join(texts)))) == texts
    samples = sorted((CASES / "adult").glob("*.in"))
    answers = [int(it.with_suffix(".out").read_text()) for it in samples]
    pairs = enumerate(zip(samples, answers, strict=True), 1)
    page = (f"예제 입력 {n}\n{it.read_text()}예제 출력 {n}\n{out}\n" for n, (it, out) in pairs)
    assert stated("".join(page)) == answers
