"""A divergence becomes a lesson whose last pictures show what its sentence says."""

import os
from itertools import islice

import pytest

from game.core.message import Message
from game.mistakes import explanations_of
from game.mistakes.divergence import SeenStep
from game.problems import problem_of
from game.problems.problem import random_boards
from tests.checking.retold import checked_retelling
from tests.checking.test_divergence import (
    CORRIDOR,
    ENGLISH,
    FEAST,
    FORK,
    KOREAN,
    TIE,
    WRONG,
    diverge,
)
from tests.checking.watching import source

BOARDS = 4 if os.environ.get("CI") else 1
BUGS = [
    *(program for program, _, _ in WRONG),
    ("baby_levels", "return min(meals)", "return min(meals, key=lambda it: it[::-1])"),
    ("baby_sorting", "0 < board[r][c] < size", "0 < board[r][c] <= size"),
]


def found(program, board):
    return diverge(source(*program), board, *([CORRIDOR] if board.kind == "baby" else []))


def is_plain(data):
    if isinstance(data, Message):
        return all(map(is_plain, data.arguments.values()))
    if isinstance(data, tuple | list):
        return all(map(is_plain, data))
    return data is None or type(data) in (int, str)


def test_every_kind_of_divergence_is_plain_data_and_is_retold():
    kinds = set()
    for program, board, _ in WRONG:
        divergence = found(program, board)
        assert is_plain(divergence)
        lesson = checked_retelling(board, divergence)
        for catalogue in ENGLISH, KOREAN:
            assert all(len(catalogue.spell(it.says)) <= 60 for it in lesson.right + lesson.wrong)
        kinds.add(divergence.says.key)
    parts_of_sentences = {"divergence.baby.nine"}
    starts = "divergence.baby.", "divergence.teen."
    assert kinds == {it for it in ENGLISH.entries if it.startswith(starts)} - parts_of_sentences


@pytest.mark.parametrize("kind", ["baby", "teen"])
def test_picture_and_sentence_agree_on_random_boards(kind):
    problem, retold = problem_of(kind), 0
    boards = filter(
        explanations_of(problem.kind).follower.makes_a_good_proof, random_boards(problem, seed=2)
    )
    for program in (it for it in BUGS if it[0].startswith(kind)):
        for board in islice(boards, BOARDS):
            if divergence := found(program, board):
                checked_retelling(board, divergence)
                retold += 1
    assert retold >= 3 * BOARDS


def test_each_beat_has_the_line_of_its_own_step():
    divergence = found(("teen_grid", "[1] + i)", "[1] - i)"), FORK)
    steps = tuple(SeenStep(100 + index, *it[1:]) for index, it in enumerate(divergence.steps))
    lesson = checked_retelling(FORK, divergence._replace(steps=steps, line=105))
    assert lesson.lines == (None, 100, 101, 102, 103, 104, 105, 105)
    assert [it.name for it in lesson.wrong] == ["pause", "bite", *["swim"] * 5, "pause"]


def test_a_tie_is_explained():
    lesson = checked_retelling(TIE, found(WRONG[0][0], TIE))
    assert ENGLISH.spell(lesson.why) == "Both fish are 1 step away; the topmost must win."


def test_a_long_hunt_skips_to_its_last_meals():
    lesson = checked_retelling(FEAST, found(("baby_levels", "sea[shark] = 0\n", "\n"), FEAST))
    first, *_, last = (ENGLISH.spell(it.says) for it in lesson.wrong)
    assert first == "The first 45 meals are the same on both sides."
    assert last == "Eats the 9 left at (1, 1)."
    assert [it.name for it in lesson.wrong].count("meal") == 3
