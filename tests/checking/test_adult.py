"""What is particular to checking adult shark: stuck sharks, second 1,000, and the answer -1."""

import os
import pickle
from itertools import chain, islice

import pytest

from game.boards.reader import read
from game.checking.causes import fits, singles
from game.checking.check import examine
from game.checking.counterexample import Contrast
from game.checking.judge import Report
from game.checking.submission import CheckResult, Submission
from game.checking.trial import Ending, Run, Trial
from game.cli.check.report import lines
from game.core.dice import Dice
from game.core.work import finish
from game.mistakes import explanations_of
from game.mistakes.adult import in_common
from game.mistakes.adult.program import Simulation
from game.mistakes.program import prediction
from game.problems.adult import PROBLEM
from game.problems.adult.cases import duration, reef_of, scattered, spelled
from game.problems.problem import random_boards, trial_boards
from game.rules.adult import next_moves, settle
from game.screens.check.show import show_of
from game.screens.check.words import remarks
from tests.checking.students import KNOWN
from tests.mistakes.bench import carry_out, runner

BOARDS = 60 if os.environ.get("CI") else 6
left_to_ci = pytest.mark.skipif(not os.environ.get("CI"), reason="a whole check, left to CI")


def is_ever_stuck(reef):
    """Up to a little past the limit, where some right programs still play."""
    while reef.rivals and reef.seconds < 1002:
        moved = next_moves(reef)
        if any(one.cell == other.cell for one, other in zip(reef.sharks, moved, strict=True)):
            return True
        reef = settle(reef, moved)
    return False


def examined(run, kind="adult"):
    checked = carry_out(examine(Submission(kind=kind, cases=60)), run, [])
    assert pickle.loads(pickle.dumps(checked)) == checked
    return checked


def test_the_first_boards_lie_either_side_of_the_last_second():
    ends = {duration(it): PROBLEM.answer(it) for it in islice(trial_boards(PROBLEM, 0), 60)}
    assert [ends[it] for it in range(998, 1003)] == [998, 999, 1000, -1, -1]


def test_no_board_of_a_check_leaves_a_shark_stuck():
    boards = [*islice(random_boards(PROBLEM, 1), 5 * BOARDS)]
    crowded = reef_of("3 1 0Uaaaa 1Ubbbb 3Ucccc 8Uaaaa")
    assert is_ever_stuck(crowded) and not PROBLEM.in_limits(crowded)
    for board in *boards[:BOARDS], crowded:
        near = (it for it, _ in PROBLEM.changes(board))
        boards += chain(islice(PROBLEM.smaller(board), 20), islice(near, 5))
    assert not any(map(is_ever_stuck, {*boards, *PROBLEM.traps()}))


def test_a_shark_that_is_free_at_the_start_is_never_stuck_later():
    dice = Dice(2)
    reefs = [scattered(dice, 3, 4, 1 + it % 2, one_colour=False) for it in range(3 * BOARDS)]
    assert [*map(PROBLEM.in_limits, reefs)] == [not is_ever_stuck(it) for it in reefs]
    assert all(reef_of(" ".join(spelled(it))) == it for it in reefs)


def test_random_reefs_are_varied_and_few_run_to_the_limit():
    boards = [*islice(random_boards(PROBLEM, 0), 200)]
    answers = [*map(PROBLEM.answer, boards)]
    assert 2 <= answers.count(-1) <= 20 and len({*answers}) > 40
    assert {2, 20} <= {it.side for it in boards} and {1, 2, 50} <= {
        it.scent_seconds for it in boards
    }


def test_a_program_that_always_prints_minus_one_is_offered_mistakes_and_named_none():
    def run(given):
        return Run(Ending.EXITED, 0, "-1\n", "", 0)

    report = examined(run).report
    assert (report.outcome, report.finding, report.contrast) == ("wrong", None, None)
    assert [it.key for it in report.constant_answer.mistakes] == ["one_at_a_time", "highest_stays"]
    assert (report.failure.board.side, report.failure.expected) == (2, 1)


def printing(answer_for):
    """A program that gives this in place of the right answer, and never ends for None."""

    def run(given):
        if (board := read(given).levels[0].board).kind != "adult":  # a check tries the others too
            return Run(Ending.EXITED, 1, "", "", 0)
        answer = answer_for(PROBLEM.answer(board))
        return Run(Ending.HUNG if answer is None else Ending.EXITED, 0, f"{answer}\n", "", 0)

    return run


def told(checked):
    """The keys of what both the command and the screen say."""
    command = {it.key for it in lines(checked) if not isinstance(it, str)}
    return command & {it.words.key for it in remarks(checked, None)}


@pytest.mark.parametrize(
    ("answer_for", "keys"),
    [
        (lambda it: it + (it > 0), {"check.too_high"}),
        (lambda it: it - 1, {"check.too_low"}),
        (lambda it: it + (it > 3), set()),
        (lambda it: None if it == -1 else it, {"check.adult.no_limit"}),
        (lambda it: None, {"check.adult.endless"}),
    ],
)
def test_a_count_that_is_always_out_and_a_missing_limit_are_pointed_at(answer_for, keys):
    assert told(examined(printing(answer_for))) == keys


def test_failures_on_large_reefs_alone_suggest_a_short_array():
    def run(given):
        board = read(given).levels[0].board
        return Run(Ending.EXITED, len(board.sharks) > 10, f"{PROBLEM.answer(board)}\n", "", 0)

    assert told(examined(run)) == {"check.adult.crowded"}
    assert in_common([reef_of("12 2 0Uaaaa 2Ubbbb")]).key == "check.adult.large"


def test_a_contrast_in_k_alone_is_not_said_to_have_rings_or_rows():
    board = reef_of("3 2 3Dbuxc 7Rjdhs")
    trial = Trial(board, PROBLEM.answer(board), Run(Ending.EXITED, 0, "99\n", "", 0))
    contrast = Contrast(*next(PROBLEM.changes(board)), 1)
    checked = CheckResult(
        Submission(), "adult", Report(first=trial, failure=trial, contrast=contrast)
    )
    assert [*lines(checked)][-1].key == "check.contrast"
    show = finish(show_of(checked))
    assert [*remarks(checked, show)][-1].words.key == "checkup.contrast_alike"
    assert [it.beats[-1].says.arguments["scent_seconds"] for it in show.sides] == [2, 1]


@left_to_ci
def test_the_command_offers_those_mistakes_by_their_effects(check, hand_in):
    file = hand_in("never.py", "input()\nprint(-1)\n")
    assert check("--json", file).json["puzzle"] is None  # -1 is no sign of this puzzle
    result = check("adult", file)
    assert result.status == 1 and "It printed -1 on every board" in result.out
    assert "as if no two sharks could meet" in result.out and "Likely" not in result.out


@left_to_ci
@pytest.mark.parametrize(
    ("key", "expected", "printed"), [("stops_late", -1, 1001), ("stops_early", 1000, -1)]
)
def test_a_wrong_limit_is_shown_at_the_limit(monkeypatch, key, expected, printed):
    monkeypatch.setattr("game.checking.causes.ROUTINE_BOARDS", 0)
    report = examined(runner(KNOWN[key])).report
    assert (report.failure.expected, report.failure.answer) == (expected, printed)
    assert report.finding.keys_and_forms == ((key, 0),) and not report.constant_answer
    assert 990 < report.contrast.answer <= 1000 and len(report.failure.board.sharks) == 2


def test_a_game_that_repeats_itself_is_cut_short_with_the_same_answer():
    apart = reef_of("3 2 0Uaaaa 1Ubbbb")
    assert len([*Simulation(apart).run_briefly()]) < 50
    for board in apart, *islice(PROBLEM.traps(), BOARDS // 3):
        for form in (it.form for it in singles(PROBLEM)):
            assert prediction(form, board) == [*form(board).run()][-1].answer


def test_a_mistake_that_leaves_a_shark_stuck_fits_whatever_the_program_does_then():
    board = reef_of("3 1 8Dgaun 6Lexuc 4Drrwk 0Rqhov")
    (form,) = next(
        it.forms for it in explanations_of(PROBLEM.kind).mistakes if it.key == "one_at_a_time"
    )
    crashed = Trial(board, PROBLEM.answer(board), Run(Ending.EXITED, 1, "", "IndexError", 0))
    assert fits(form, crashed) and not fits(Simulation, crashed)
