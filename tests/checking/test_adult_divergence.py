"""A watched adult shark program's first wrong second is named, and a right program has none."""

import os
from itertools import islice

import pytest

from game.mistakes import explanations_of
from game.mistakes.adult.divergence import find_divergence, makes_a_good_proof
from game.problems.adult import PROBLEM
from game.problems.adult.cases import reef_of
from game.problems.problem import random_boards
from tests.checking.retold import checked_retelling
from tests.checking.test_divergence import ENGLISH, KOREAN
from tests.checking.test_retelling import is_plain
from tests.checking.watching import source, watch

BOARDS = 8 if os.environ.get("CI") else 1
LESSONS = {it.key: it.board for it in explanations_of(PROBLEM.kind).mistakes}
PROOF, *OTHERS = islice(filter(makes_a_good_proof, random_boards(PROBLEM, 0)), 1 + BOARDS)
TWO_BY_TWO = reef_of("2 2 0Uaaaa 3Ummmm")
RIGHT = "adult_grid", "adult_records"
SHORTER = {"adult_grid": ("1001", "16"), "adult_records": ("1000", "15")}  # quicker to watch

MOVE = "        sharks[number] = step(number, time)\n"
WRONG = [
    (
        ("adult_records", "[1] > k", "[1] >= k"),
        "fresh_aged",
        "In second 3, line 31 moves shark 1 from (1, 2) to (2, 2); the rule moves it to (1, 3)."
        " By the rule, that cell has its own scent for 1 more second, and clean water comes "
        "first.",
    ),
    (
        ("adult_grid", "        facing[shark] = d\n", "\n"),
        "no_turn",
        "In second 2, line 27 moves shark 1 from (2, 2) to (2, 3); the rule moves it to (1, 2)."
        " By the rule both cells are open to shark 1, and facing right it prefers up to right.",
    ),
    (
        ("adult_records", "(clean or own)", "(clean or near)"),
        "any_scent",
        "In second 2, line 31 moves shark 2 from (3, 3) to (2, 3); the rule moves it to (3, 2)."
        " By the rule, that cell has the scent of shark 1 for 1 more second.",
    ),
    (
        ("adult_records", "(clean or own)", "(own or clean)"),
        "own_too_soon",
        "In second 2, line 31 moves shark 1 from (1, 1) to (1, 2); the rule moves it to (2, 1)."
        " By the rule, that cell has its own scent for 1 more second, and clean water comes "
        "first.",
    ),
    (
        (
            "adult_records",
            MOVE,
            MOVE + "        scents[tuple(sharks[number][:2])] = (number, time)\n",
        ),
        "one_at_a_time",
        "In second 2, line 31 moves shark 2 from (3, 1) to (2, 1); the rule moves it to (3, 2)."
        " By the rule, that cell has its own scent for 1 more second, and clean water comes "
        "first.",
    ),
    (
        ("adult_grid", "shark < moved", "shark > moved"),
        "highest_stays",
        "After second 2, your program has shark 2 at (3, 3); by the rule, it has been driven out."
        " Where sharks meet, only the lowest number stays.",
    ),
    (
        ("adult_records", "del sharks[number]", "pass"),
        "highest_stays",
        "After second 2, your program has shark 2 at (3, 3); by the rule, it has been driven out."
        " Where sharks meet, only the lowest number stays.",
    ),
    (
        ("adult_records", MOVE, "        if (number, time) != (2, 1):\n    " + MOVE),
        "highest_stays",
        "After second 1, your program still has shark 2 at (3, 1); the rule moves it to (3, 2)."
        " Every shark moves exactly one cell in each second.",
    ),
    (
        ("adult_grid", "== 0 or shark < moved[nr][nc]", "== 0 and shark < 3"),
        "highest_stays",
        "After second 1, your program has no shark 3 on the board; the rule has it at (2, 1).",
    ),
    (
        ("adult_grid", "in row) == 1", "in row) <= 2"),
        "highest_stays",
        "Your program stops after second 2; by the rule, a rival is still left then.",
    ),
    (
        ("adult_grid", "answer = second", "answer = second - 1"),
        "any_scent",
        "Your program moves the sharks as the rule does up to second 4, but prints 3; the "
        "answer is 4.",
    ),
]


def diverge(program, board, *proven, misprint=0):
    """The proofs are runs without the bug, as on boards where it does not bite."""
    text, right = (source(*it).replace(*SHORTER[program[0]]) for it in (program, program[:1]))
    recording, printed = watch(text, board)
    proofs = [(it, watch(right, it)[0]) for it in proven]
    return find_divergence(board, recording, printed and printed + misprint, proofs)


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_is_followed_to_its_end_and_never_parts_from_the_rule(name):
    for board in TWO_BY_TWO, *OTHERS:
        assert diverge([name], board) is diverge([name], board, PROOF) is None
        assert diverge([name], board, PROOF, misprint=1).says.key == "divergence.adult.total"


@pytest.mark.parametrize(("program", "lesson", "sentence"), WRONG)
def test_the_first_wrong_second_is_named_and_retold(program, lesson, sentence):
    found = diverge(program, LESSONS[lesson], PROOF)
    retold = checked_retelling(LESSONS[lesson], found)
    why = f" {ENGLISH.spell(retold.why)}" if retold.why else ""
    assert ENGLISH.spell(found.says) + why == sentence
    assert (f"{found.line}번 줄" in KOREAN.spell(found.says)) == bool(found.line)
    assert is_plain(found)
    for catalogue in ENGLISH, KOREAN:
        assert all(len(catalogue.spell(it.says)) <= 60 for it in retold.right + retold.wrong)


def test_a_shark_that_shuns_a_scent_just_gone_is_told_so():
    board = reef_of("2 1 2Rhlov 1Lgsog")
    found = diverge(("adult_records", "[1] > k", "[1] > k + 1"), board, PROOF)
    assert ENGLISH.spell(checked_retelling(board, found).why).endswith("has just run out.")


def test_every_kind_of_divergence_is_among_those():
    kinds = {diverge(program, LESSONS[key], PROOF).says.key for program, key, _ in WRONG}
    assert kinds == {it for it in ENGLISH.entries if it.startswith("divergence.adult.")}


def test_picture_and_sentence_agree_on_random_boards():
    found = [(it, diverge(program, it, PROOF)) for program, _, _ in WRONG for it in OTHERS]
    assert sum(bool(checked_retelling(*it)) for it in found if it[1]) >= 5 * BOARDS


def test_a_rival_that_swims_off_the_board_is_not_taken_for_one_driven_out():
    program = "adult_records", "and 0 <= it[1] < n", "and it[1] < n"
    assert diverge(program, LESSONS["own_too_soon"], PROOF) is None


def test_a_variable_that_never_showed_a_right_game_is_not_believed():
    assert (
        diverge(("adult_grid", "shark < moved", "shark > moved"), LESSONS["highest_stays"]) is None
    )
