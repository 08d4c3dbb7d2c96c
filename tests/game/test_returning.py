"""The result of a game, and the reasons to come back."""

import re

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.core.work import finish
from game.problems import KINDS
from game.puzzles import PUZZLES
from tests.game.boards import BEST_JUMPS, SEA, TANK, board_of
from tests.game.headless import Headless, Memory, on


@pytest.mark.parametrize(
    ("first", "said"),
    [
        ("", "Flawless! No take-backs."),
        ("1z", "3 stars. One take-back."),
        ("1z2r", "2 take-backs."),
    ],
)
def test_the_result_counts_take_backs_and_keeps_them(first, said):
    game = on(SEA)
    game.press(*first, *BEST_JUMPS, "z", "y")
    assert said in game.frame.status and said in game.reloaded().frame.status


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("211", "You beat the autopilot by 2 seconds."),
        ("111", "You tied with the autopilot."),
        ("sw111", "The autopilot won by 2 seconds."),
    ],
)
def test_the_result_says_who_won_the_race(keys, said):
    game = on(TANK)
    game.press(*keys)
    assert said in game.texts()


@pytest.mark.parametrize(("reduced_motion", "counts"), [(False, [0, 1, 2, 3]), (True, [3])])
def test_stars_land_one_by_one(reduced_motion, counts):
    game, seen = on(TANK, reduced_motion=reduced_motion), []
    game.press("2", "1", "1")
    for _ in range(200):
        stars = [op for op in game.ops if op.tag == "sprite" and op.name == "icon-star"]
        seen.append(len([it for it in stars if it.width > 60 and it.alpha == 1]))
        game.tick(0.03)
    assert list(dict.fromkeys(seen)) == counts


def finish_the_daily(storage, date):
    game = Headless(reduced_motion=True, storage=storage, date=date)
    game.use("daily", "teen")
    game.think()
    while "Your move" in game.frame.status:
        game.press("1")
    game.think()
    return game


def on_the_menu(storage, date):
    return Headless(storage=storage, date=date).element("daily").description


def test_the_streak_grows_waits_a_day_and_then_ends():
    storage = Memory()
    assert on_the_menu(storage, "2027-02-28") == "New today"
    finish_the_daily(storage, "2027-02-28")
    assert on_the_menu(storage, "2027-02-28") == "Done · 1-day streak"
    assert on_the_menu(storage, "2027-03-01") == "1-day streak"
    finish_the_daily(storage, "2027-03-01")
    assert on_the_menu(storage, "2027-03-01") == "Done · 2-day streak"
    assert on_the_menu(storage, "2027-03-03") == "New today"


def test_the_daily_result_can_be_copied_later_and_gives_nothing_away():
    game = finish_the_daily(Memory(), "2027-03-14").reloaded()
    game.visit("daily")
    game.use("copy-teen")
    shape = r"Shark School · Teen shark · 2027-03-14 [★☆]{3}( · \d+ points? off the best)?"
    assert re.fullmatch(shape, game.host.clipboard)


@pytest.mark.parametrize("kind", KINDS)
def test_the_daily_counts_when_it_is_opened_by_its_link(kind):
    board = finish(PUZZLES[kind].generator.daily("2027-03-14"))
    game = Headless(reduced_motion=True)
    game.visit(encode(Level(board)))
    session = finish(game.app.shell.player.session(board))
    for move in session.coach.par.result.moves:
        game.point(square_of(game, board, move))
        game.run(0.5)
    assert "3 stars." in game.frame.status
    assert on_the_menu(game.host.storage, "2027-03-14") == "Done · 1-day streak"


def square_of(game, board, cell):
    x, y, width, height = next(op.ops[0][1:5] for op in game.ops if op.tag == "clip")
    row, column = divmod(cell, board.side)
    return x + (column + 0.5) * width / board.side, y + (row + 0.5) * height / board.side


def test_both_copy_buttons_give_the_days_best_after_a_worse_replay():
    board = finish(PUZZLES["teen"].generator.daily("2027-03-14"))
    game = finish_the_daily(Memory(), "2027-03-14")
    session = finish(game.app.shell.player.session(board))
    game.press("r")
    for move in session.coach.par.result.moves:
        game.press(str(session.puzzle.choices(session.position.state).index(move) + 1))
    game.press("r")
    while "Your move" in game.frame.status:
        game.press("1")
    game.think()
    assert "3 stars." not in game.frame.status
    game.use("onward")
    copied = game.host.clipboard
    game.visit("daily")
    game.use("copy-teen")
    assert game.host.clipboard == copied and "★★★" in copied


def test_a_finished_level_reopens_as_it_was_left():
    game = Headless(reduced_motion=True)
    game.visit("teen/19")
    game.press("1", "1", "escape")
    game.use("level-18")
    game.think()
    assert "Your move" not in game.frame.status and game.element("play.review").enabled


def test_a_level_left_half_way_is_marked_and_continue_names_it():
    game = Headless(reduced_motion=True)
    game.visit("teen/2")
    game.press("1", "z")
    game.visit("teen/1")
    game.press("1", "escape")
    assert game.texts().count("In progress") == 1
    assert game.element("level-0").description.startswith("In progress.")
    game.press("escape")
    assert game.element("start").name == "Continue: First Bite"


def test_a_players_words_for_a_board_outlast_a_bare_copy_of_it():
    game = on(f"# title: Mine\n# note: Go left.\n{TANK}")
    game.load(TANK)
    saved = game.app.shell.player.games.get(board_of(TANK))
    assert (saved.title, saved.note) == ("Mine", "Go left.")
