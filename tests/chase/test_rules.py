"""The rules of adult shark and the judge's answer, held against the plain ones."""

import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.core.dice import Dice
from game.rules.adult import LAST_SECOND, NEVER, PLAYER, is_over, options, outcome, steer
from game.solvers.adult import answer, simulate
from tests.chase.boards import drawn, scattered
from tests.chase.plain import Game
from tests.shared import CASES, cases, needs_shared


def plainly(reef):
    cells = filter(reef.time_left, range(reef.side**2))
    return (
        {it.number: (*divmod(it.cell, reef.side), it.facing + 1) for it in reef.sharks},
        {divmod(it, reef.side): (reef.owners[it], reef.time_left(it)) for it in cells},
    )


@pytest.mark.parametrize("scent_seconds", [1, 2, 5, 1000])
def test_every_second_of_random_play_matches(scent_seconds):
    dice = Dice(scent_seconds)
    for seed in range(25):
        side = 2 + seed % 4
        reef = scattered(side, 2 + dice.below(side**2 - 1), scent_seconds, seed, one_colour=False)
        game = Game(write(reef))
        state = game.start
        while reef.rivals and reef.seconds < 15:
            moves = game.moves(state, PLAYER)
            allowed = [divmod(cell, side) for cell in range(side**2) if steer(reef, cell)]
            assert allowed == sorted(move[:2] for move in moves)
            row, column, _ = move = dice.pick(moves)
            reef, state = steer(reef, row * side + column), game.after(state, move)
            assert plainly(reef) == state


def test_the_answer_matches():
    reefs = [scattered(3 + seed % 3, 4, 1 + seed % 7, seed) for seed in range(20)]
    assert list(map(answer, reefs)) == [Game(write(reef)).answer() for reef in reefs]


def test_a_stuck_shark_stays_and_scents_its_cell_afresh():
    reef = drawn("120 300 000", scent_seconds=1)
    assert options(reef, reef.sharks[0]) == [reef.sharks[0]]
    after = steer(reef, 0)
    assert (after.sharks[0], after.time_left(0)) == (reef.sharks[0], 1)


def test_the_last_second_counts_and_no_later_one():
    reef = drawn("102 000 000", scent_seconds=5)._replace(seconds=LAST_SECOND - 1)
    reef = reef._replace(preferences=[((3, 2, 1, 0),) * 4] * 2)
    assert answer(reef) == LAST_SECOND
    missed = steer(reef, 3)
    assert is_over(missed) and outcome(missed) == NEVER
    assert steer(missed, 4) is None and not list(simulate(missed))


@needs_shared
def test_the_outside_answers():
    for sample in (CASES / "adult").glob("*.in"):
        expected = int(sample.with_suffix(".out").read_bytes())
        assert answer(read(sample.read_bytes()).levels[0].board) == expected
    for case in cases("adult/answers.jsonl"):
        assert answer(read(case["board"]).levels[0].board) == case["answer"]
