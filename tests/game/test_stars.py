"""Stars, and the game in progress."""

import re

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.ui.events import Open
from tests.game.boards import BEST_JUMPS, SEA, TANK, board_of
from tests.game.headless import Headless, Memory


@pytest.mark.parametrize(
    ("first", "stars"),
    [
        ([], 3),
        (["p", "1", "p", "1", "z"], 3),
        (["h"], 2),
        (["x", "escape"], 2),
        (["h", "1", "r"], 2),
    ],
    ids=["unaided", "peek and undo", "hint", "auto-play", "restart"],
)
def test_only_help_costs_the_third_star(first, stars):
    storage = Memory()
    game = Headless(calm=True, storage=storage)
    game.load(SEA)
    game.press(*first, *BEST_JUMPS)
    assert f"{stars} stars." in game.frame.status
    later = Headless(storage=storage).app.shell.progress
    assert (later.record(board_of(SEA)).stars, later.game) == (stars, None)


def test_coaching_shows_what_is_in_reach_and_counts_as_a_hint():
    game = Headless(calm=True)
    game.use("menu.settings", "coaching-True")
    game.load(SEA)
    game.press("1")
    game.think()
    assert "Still in reach: 30." in game.frame.status
    game.press("z", *BEST_JUMPS)
    assert "2 stars." in game.frame.status


def test_a_finished_game_in_a_code_earns_nothing():
    game = Headless(calm=True)
    game.load(encode(Level(board_of(TANK), moves=(0, 3, 24))))
    assert "10 seconds: the best possible!" in game.frame.status
    assert game.app.shell.progress.record(board_of(TANK)) is None


def test_beating_an_unproven_best_is_said(monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.BUDGET", 1)
    game = Headless(calm=True)
    game.load(TANK)
    assert "Best found: 12." in game.frame.status
    game.press("2", "1", "1")
    assert "you beat the best found by 2 seconds!" in game.frame.status


def test_the_daily_result_gives_nothing_away():
    game = Headless(calm=True)
    game.use("teen", "level.daily")
    game.think()
    while "Your move" in game.frame.status:
        game.press("1")
    game.use("onward")
    shape = r"Shark School · Teen shark · 2027-03-14 [★☆]{3}( \d+ points? off the best)?"
    assert re.fullmatch(shape, game.host.clipboard)


@pytest.mark.parametrize("look", [["x"], ["h"]], ids=["auto-play", "hint"])
def test_looking_at_another_level_keeps_the_game_in_progress(look):
    game = Headless(calm=True)
    game.load(SEA)
    game.press("3")
    game.load(TANK)
    game.press(*look)
    game.load(SEA)
    assert "Score: 16." in game.frame.status


def test_a_game_finished_before_the_solver_gets_its_stars_later():
    game = Headless(calm=True)
    game.send(Open(TANK))
    while not game.frame.nested:
        game.app.think()
        game.tick()
    game.press("2", "1", "1")
    assert "Game over." in game.frame.status
    game.press("e", "escape", "escape")
    game.think()
    assert game.app.shell.progress.record(board_of(TANK)) == (3, 10, "baby")


def test_more_ties_than_number_keys_are_all_best():
    ring = [[int(abs(row - 3) + abs(column - 3) == 3) for column in range(7)] for row in range(7)]
    ring[3][3] = 9
    game = Headless(calm=True)
    game.load(str(ring))
    game.press("h", "h")
    game.think()
    assert "12 moves tie for best" in game.frame.status


def test_two_stars_offer_a_clean_try():
    game = Headless(calm=True)
    game.load(SEA)
    game.press("h", *BEST_JUMPS)
    game.use("play.unaided")
    game.think()
    game.press(*BEST_JUMPS)
    assert "3 stars." in game.frame.status
