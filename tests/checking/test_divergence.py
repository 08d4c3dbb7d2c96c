"""A watched program's first wrong step is named with its line, and a right program has none."""

import json
import sys

import pytest

from game.core.catalogue import Catalogue
from game.files import DiskBundle
from game.mistakes.baby import divergence as baby_divergence
from game.mistakes.divergence import SeenStep
from game.mistakes.teen import divergence as teen_divergence
from game.mistakes.watcher import record
from game.problems.baby.text import FORMAT as BABY
from game.problems.teen.text import FORMAT as TEEN
from tests.checking.watching import FILENAME, source, watch

ENGLISH, KOREAN = (Catalogue(DiskBundle(), language) for language in ("en", "ko"))


def rows(text):
    return [[int(word) for word in row.split()] for row in text.split("/")]


def tank(lines):
    return BABY.exactly([[len(lines)], *lines])


TIE = tank(rows("1 2 1/6 9 1/1 6 1"))
WALLED_IN = tank(rows("2 4 9/2 2 3/1 1 2"))
GATE = tank(rows("1 3 3/0 1 2/2 3 9"))
DETOUR = tank(rows("9 3 1/0 0 0/0 0 0"))
CORRIDOR = tank(rows("9 0 1/0 0 0/0 0 1"))  # no ties and no walls, so most get it right
FEAST = tank([[9, *[1] * 6], *[[1] * 7] * 6])  # enough food to outgrow the 9

NO_JUMP = TEEN.exactly(
    rows("2 8 5 8 14 1 8 7/16 4 7 2 13 8 15 6/12 8 9 4 4 5 10 3/1 7 11 3 3 8 6 7")
)
FORK = TEEN.exactly(rows("4 7 14 2 7 7 16 2/15 8 1 6 10 1 13 7/12 5 3 7 11 4 8 4/9 6 5 2 6 4 2 2"))
TURNS = TEEN.exactly(rows("6 7 14 1 9 1 8 7/3 3 12 7 2 4 16 5/1 5 7 1 13 6 11 3/15 5 5 1 4 6 10 8"))
GAP = TEEN.exactly(rows("16 7 7 2 6 1 12 7/1 7 2 7 5 2 11 6/15 6 13 2 10 8 8 8/9 6 3 5 4 8 14 1"))
LONG = TEEN.exactly(rows("12 5 8 6 2 7 1 2/3 5 6 4 10 6 16 1/5 6 9 7 13 6 14 8/4 3 15 1 11 1 7 4"))

FINDERS = {"baby": baby_divergence.find_divergence, "teen": teen_divergence.find_divergence}
BABIES = ["baby_levels", "baby_sorting", "baby_marker", "baby_objects"]
TEENS = ["teen_grid", "teen_tables", "teen_pairs", "teen_undo", "teen_objects"]


def diverge(text, board, *proven, misprint=0):
    recording, printed = watch(text, board)
    proofs = [(it, watch(text, it)[0]) for it in proven]
    printed = None if printed is None else printed + misprint
    return FINDERS[board.kind](board, recording, printed, proofs)


@pytest.mark.parametrize(
    ("name", "board", "proof"),
    [(name, board, CORRIDOR) for name in BABIES for board in (TIE, GATE)]
    + [(name, GAP, FORK) for name in TEENS],
)
def test_a_right_program_is_followed_to_its_end_and_never_parts_from_the_rule(name, board, proof):
    text = source(name)
    assert diverge(text, board) is None
    assert diverge(text, board, proof) is None
    # Only a run that was recovered whole can have its total blamed.
    assert diverge(text, board, proof, misprint=1).says.key == f"divergence.{board.kind}.total"


WRONG = [
    (
        ("baby_levels", "return min(meals)", "return max(meals)"),
        TIE,
        "At meal 2, line 39 eats (3, 3); the rule eats (1, 3).",
    ),
    (
        ("baby_objects", "min(food)", "max(food)"),
        TIE,
        "At meal 2, line 32 eats (3, 3); the rule eats (1, 3).",
    ),
    (
        ("baby_marker", " and sea[nr][nc] <= size", " and sea[nr][nc] < 99"),
        WALLED_IN,
        "At meal 1, line 25 eats (3, 2); the rule has stopped, with no food in reach.",
    ),
    (
        ("baby_sorting", "board[nr][nc] <= size", "board[nr][nc] < size"),
        GATE,
        "Your program stops before meal 1; the rule goes on to eat (2, 2).",
    ),
    (
        ("baby_sorting", " and board[nr][nc] <= size", ""),
        DETOUR,
        "Meal 1 is at (1, 3), as it should be, but line 32 sets the time to 2; "
        "the rule’s time is 4.",
    ),
    (
        ("baby_levels", "print(answer)", "print(count)"),
        DETOUR,
        "Your program eats just what the rule eats, in the same order, but prints 1; "
        "the rule’s time is 4.",
    ),
    (
        ("teen_objects", "(fish.way + 1)", "(fish.way - 1)"),
        FORK,
        "After the shark eats at (1, 1), line 28 moves fish 6 from (4, 3) to (4, 2); "
        "the rule moves it to (4, 4).",
    ),
    (
        ("teen_undo", "    numbers[r][c] = 0\n", ""),
        GAP,
        "After the shark eats at (1, 1), (1, 4), line 17 moves fish 7 from (1, 2) to (2, 1); "
        "the rule moves it to (1, 1).",
    ),
    (
        ("teen_grid", "range(1, 17)", "range(16, 0, -1)"),
        FORK,
        "After the shark eats at (1, 1), line 26 moves fish 7 to (1, 4); "
        "the rule first moves fish 1 from (2, 2) to (3, 3).",
    ),
    (
        ("teen_pairs", "            continue", "            break"),
        FORK,
        "After the shark eats at (1, 1), your program stops moving fish before fish 5; "
        "the rule moves it from (4, 2) to (3, 1).",
    ),
    (
        ("teen_grid", "board[x][y] = (number, d)", "pass"),
        TURNS,
        "After the shark eats at (1, 1), line 26 moves fish 3 to the correct cell, "
        "but it ends facing ←; the rule leaves it facing ↓.",
    ),
    (
        ("teen_grid", "== 0:\n            continue", "== 0:\n            break"),
        GAP,
        "After the shark eats at (1, 1), (1, 3) and the fish move, "
        "it can jump to fish 7 at (1, 1); your program never tries that.",
    ),
    (
        ("teen_grid", "if not (0 <= nx", "if not (-1 <= nx"),
        NO_JUMP,
        "After the shark eats at (1, 1), line 45 eats at (4, 2); "
        "the shark faces ↗, so the rules forbid that jump.",
    ),
    (
        ("teen_grid", "if board[nx][ny][0] == 0:", "if False:"),
        LONG,
        "After the shark eats at (1, 1), (2, 1), (4, 1), (2, 1), it jumps to (1, 1), "
        "and line 26 goes on from there; that cell is empty, so the rules forbid that jump.",
    ),
    *(
        (
            ("teen_pairs", "deepcopy(sea)", copy),
            FORK,
            "After the shark eats at (1, 1), the jump to (1, 3) needs the sea as it was; "
            "line 28 changes it for another jump, and nothing puts it back.",
        )
        for copy in ("sea", "[row[:] for row in sea]")
    ),
    (
        ("teen_tables", "dict(facing)", "facing"),
        FORK,
        "After the shark eats at (1, 1), the jump to (1, 3) needs the fish’s directions as they "
        "were; line 18 changes them for another jump, and nothing puts them back.",
    ),
    (
        ("teen_tables", "best = max(best, score)", "best = score"),
        FORK,
        "Your program tries every jump that the rules allow, but prints 17; "
        "the best score is 20, from eating at (1, 1), (1, 2).",
    ),
]


@pytest.mark.parametrize(("program", "board", "sentence"), WRONG)
def test_the_first_wrong_step_is_named(program, board, sentence):
    found = diverge(source(*program), board, *([CORRIDOR] if board.kind == "baby" else []))
    assert ENGLISH.spell(found.says) == sentence
    assert f"line {found.line} " in sentence if found.line else "line " not in sentence
    assert (f"{found.line}번 줄" in KOREAN.spell(found.says)) == bool(found.line)


def test_a_nine_that_is_left_behind_is_a_meal():
    text = source("baby_levels", "sea[shark] = 0\n", "\n")
    says = ENGLISH.spell(diverge(text, FEAST, CORRIDOR).says)
    assert says.startswith("At meal 49, line 39 eats the 9 left at (1, 1); the rule has stopped")


def test_the_steps_lead_up_to_the_fault():
    found = diverge(source("baby_levels", "return min(meals)", "return max(meals)"), TIE)
    assert found.steps == (SeenStep(39, 5), SeenStep(39, 8))
    found = diverge(source("teen_grid", "[1] + i)", "[1] - i)"), FORK)
    assert [step.fish for step in found.steps] == [None, 1, 2, 3, 5, 6]
    assert (found.steps[0], found.steps[-1]) == (SeenStep(45, 0), SeenStep(26, 13, 6))


def test_a_reading_that_fails_its_proof_is_not_used():
    text = source("baby_levels", "return min(meals)", "return max(meals)")
    assert diverge(text, TIE, CORRIDOR)
    assert diverge(text, TIE, TIE) is None


def test_a_grid_that_is_never_changed_does_not_mean_that_the_shark_stopped():
    text = "n = int(input())\ngrid = [[*map(int, input().split())] for _ in range(n)]\nprint(0)"
    assert diverge(text, TIE) is None


def test_a_crash_is_not_taken_for_a_jump_never_tried():
    text = source("teen_pairs", "dfs(deepcopy(sea), nr, nc, score)", "dfs(sea, nr, nc, 1 // 0)")
    assert diverge(text, FORK) is None


def test_a_shark_that_starts_elsewhere_is_not_said_to_search_rightly():
    assert diverge(source("teen_pairs", "rows], 0, 0, 0)", "rows], 1, 0, 0)"), NO_JUMP) is None


@pytest.mark.parametrize(
    "text",
    [
        "grid = [0] * 50\nwhile True:\n    grid = [it + 1 for it in grid]",
        "while True:\n    try:\n        grid = [0]\n    except Exception:\n        pass",
        "def down():\n    down()\ndown()",
    ],
)
def test_an_endless_program_is_stopped_and_its_record_is_small(text):
    earlier = sys.gettrace()
    recording, _ = watch(text, TIE)
    assert not recording["finished"] and len(json.dumps(recording)) < 4_000_000
    assert sys.gettrace() is earlier


def test_huge_and_circular_values_are_passed_over():
    text = "big = [1] * 99_999\nring = [1] * 9\nring += [ring] * 9\nkept = [1] * 9\nkept[2] = 5"
    recording = record(lambda: exec(compile(text, FILENAME, "exec"), {}), FILENAME, "1 " * 9)
    assert recording["finished"] and recording["names"][-1] == "kept"
    assert "big" not in recording["names"]
    assert recording["changes"][-1] == (5, len(recording["names"]) - 1, [((2,), 5)])
