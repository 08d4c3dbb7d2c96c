"""The traps reach each of the judge's limits, and so catch what is wrong only there."""

from itertools import pairwise

import pytest

from game.boards.writer import write
from game.problems import problem_of
from game.problems.teen.cases import jumps_to_try
from game.solvers.adult import simulate
from game.solvers.baby import hunt
from tests.checking.students import RECORDS, REEF, SORTING, Student
from tests.mistakes.bench import runner


def traps(kind):
    return list(problem_of(kind).traps())


def ranked_by(key):
    return Student(SORTING, ("min(fish)", f"min(fish, key=lambda it: {key})"))


def meeting_under(key):
    slips = ("cell in taken", f"{key} in taken"), ("taken.add(cell)", f"taken.add({key})")
    return Student(RECORDS, *slips)


CRAMPED = {
    "ranks packed for one digit": ranked_by("it[0] * 100 + it[1] * 10 + it[2]"),
    "rows packed for 18 columns": ranked_by("it[0] * 9999 + it[1] * 18 + it[2]"),
    "distances packed for 19 rows": ranked_by("it[0] * 380 + it[1] * 20 + it[2]"),
    "distances as text": ranked_by("(str(it[0]), it[1], it[2])"),
    "rows as text": ranked_by("(it[0], str(it[1]), it[2])"),
    "columns as text": ranked_by("(it[0], it[1], str(it[2]))"),
    "an infinity of 240": Student(SORTING, ("dist[r][c] != -1", "-1 < dist[r][c] < 240")),
    "398 meals at most": Student(SORTING, ("while True:", "for _ in range(398):")),
    "cells packed for one digit": meeting_under("cell[0] * 10 + cell[1]"),
    "cells packed in four bits": meeting_under("cell[0] * 16 + cell[1]"),
    "shark numbers as text": Student(
        REEF, ("shark < moved[nr][nc]", "str(shark) < str(moved[nr][nc])")
    ),
    "199 sharks at most": Student(REEF, ("if grid[r][c]]", "if 0 < grid[r][c] < 200]")),
}


@pytest.mark.parametrize("fault", CRAMPED)
def test_a_program_that_is_right_on_small_boards_fails_a_large_one(fault):
    student = CRAMPED[fault]
    problem, run = problem_of(student.kind), runner(student)
    # The quickest way to a failure, since a long game takes a while.
    boards = sorted(traps(student.kind), key=lambda it: (it.side > 5, problem.answer(it) < 0))
    boards = boards[:5] + [it for it in boards if it.side > 10]
    failed = next(it for it in boards if int(run(write(it)).output) != problem.answer(it))
    assert failed.side > 10


def test_aquariums_have_the_longest_swims_and_the_most_meals():
    hunts = [[tank, *hunt(tank)] for tank in traps("baby")]
    assert max(b.seconds - a.seconds for it in hunts for a, b in pairwise(it)) >= 250
    assert max(it[-1].seconds for it in hunts) > 1400
    assert max(map(len, hunts)) - 1 == 399


def test_seas_have_the_top_score_and_a_wide_tree():
    assert max(map(problem_of("teen").answer, traps("teen"))) == sum(range(17))
    assert max(map(jumps_to_try, traps("teen"))) > 100


def test_reefs_have_the_most_sharks_and_the_longest_games():
    problem, largest = problem_of("adult"), [it for it in traps("adult") if it.side == 20]
    assert max(len(it.sharks) for it in largest) == 308
    *_, end = simulate(largest[-1])
    assert (end.seconds, len(end.sharks), end.scent_seconds) == (1000, 200, 1000)
    assert 1000 in map(problem.answer, largest)
