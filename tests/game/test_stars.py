"""Stars, and the game in progress."""

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.solvers.route import best_route
from game.ui.events import Key, Open
from tests.game.boards import BEST_JUMPS, SEA, TANK, board_of
from tests.game.headless import Headless, Memory, on


def recorded(game, board):
    """The stars and the result that a new visit would find."""
    later = Headless(storage=game.host.storage)
    later.think()
    record = later.app.shell.player.progress.record(board_of(board))
    return record and record[:2]


@pytest.mark.parametrize(
    ("first", "stars"),
    [
        ([], 3),
        (["down", "down", "tab", "1", "z"], 3),
        (["h"], 2),
        (["x", "escape"], 2),
        (["h", "1", "r"], 2),
    ],
    ids=["unaided", "foresight and undo", "hint", "auto-play", "restart"],
)
def test_only_help_costs_the_third_star(first, stars):
    storage = Memory()
    game = Headless(reduced_motion=True, storage=storage)
    game.load(SEA)
    game.press(*first, *BEST_JUMPS)
    assert f"{stars} stars." in game.frame.status
    assert recorded(game, SEA) == (stars, 74)
    assert Headless(storage=storage).element("start").name == "Play"


def test_coaching_shows_what_is_in_reach_and_counts_as_a_hint():
    game = Headless(reduced_motion=True)
    game.use("more", "menu.settings", "coaching-True")
    game.load(SEA)
    game.press("1")
    game.think()
    assert "Still in reach: 30." in game.frame.status
    game.press("z", *BEST_JUMPS)
    assert "2 stars." in game.frame.status


def test_a_finished_game_in_a_code_earns_nothing():
    game = Headless(reduced_motion=True)
    game.load(encode(Level(board_of(TANK), moves=(0, 3, 24))))
    assert "10 seconds, but you did not play this line" in game.frame.status
    assert recorded(game, TANK) is None


def test_beating_an_unproven_best_is_said(monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    game = Headless(reduced_motion=True)
    game.load(TANK)
    assert "Best found: 12." in game.frame.status
    game.press("2", "1", "1")
    assert "you beat the best found by 2 seconds!" in game.frame.status


@pytest.mark.parametrize("look", [["x"], ["h"]], ids=["auto-play", "hint"])
def test_looking_at_another_level_keeps_the_game_in_progress(look):
    game = Headless(reduced_motion=True)
    game.load(SEA)
    game.press("3")
    game.load(TANK)
    game.press(*look)
    game.load(SEA)
    assert "Score: 16." in game.frame.status


def finish_before_the_solver(game):
    game.send(Open(TANK))
    while "Your move" not in game.frame.status:
        game.app.think()
        game.tick()
    for key in "211":
        game.app.handle(Key(key))
    game.tick()
    assert "Game over." in game.frame.status


@pytest.fixture
def slow_solver(monkeypatch):
    def slowly(*arguments):
        yield from range(1000)
        return (yield from best_route(*arguments))

    monkeypatch.setattr("game.puzzles.baby.puzzle.best_route", slowly)


def test_a_game_finished_before_the_solver_gets_its_stars_on_another_screen(slow_solver):
    finish_before_the_solver(game := Headless(reduced_motion=True))
    game.press("e", "escape", "escape")
    game.think()
    assert game.app.shell.player.progress.record(board_of(TANK)) == (3, 10, "baby")


def test_a_game_finished_before_the_solver_gets_its_stars_on_another_visit(slow_solver):
    finish_before_the_solver(game := Headless(reduced_motion=True))
    later = Headless(reduced_motion=True, storage=game.host.storage)
    later.load(SEA)
    later.press(*BEST_JUMPS)
    assert (recorded(later, TANK), recorded(later, SEA)) == ((3, 10), (3, 74))


def test_a_hint_is_not_washed_off_in_the_editor():
    game = on(SEA)
    game.press("h")
    game.use("stage.more", "options.tools", "options.edit", "menu.play")
    game.press(*BEST_JUMPS)
    assert "2 stars." in game.frame.status and recorded(game, SEA) == (2, 74)


@pytest.mark.parametrize("way_back", ["reload", "paste", "level list"])
def test_a_hint_is_not_washed_off_by_restarting_and_coming_back(way_back):
    game = on(SEA)
    game.press("h", "1", "r")
    game = game.reloaded()
    if way_back == "paste":
        game.load(SEA)
    elif way_back == "level list":
        game.visit("teen")
        game.use("level-18")
    game.think()
    game.press(*BEST_JUMPS)
    assert "2 stars." in game.frame.status and recorded(game, SEA) == (2, 74)


@pytest.mark.parametrize("again", ["y", BEST_JUMPS[-1]], ids=["redo", "by hand"])
def test_three_stars_stay_three_after_a_review(again):
    game = on(SEA)
    game.press(*BEST_JUMPS, "e", "escape", "z", again)
    assert "3 stars." in game.frame.status and "3 stars." in game.reloaded().frame.status


@pytest.mark.parametrize("board", [SEA, TANK], ids=["teen", "baby"])
def test_a_game_that_auto_play_finished_earns_nothing(board):
    game = on(board)
    game.press("x")
    game.think()
    game.press("end", "enter")
    assert "0 stars." in game.frame.status
    game.press("z", "y")
    assert "0 stars." in game.reloaded().frame.status and recorded(game, board) is None


def test_repeating_the_last_move_of_auto_play_earns_nothing():
    game = on(SEA)
    game.press("x")
    game.think()
    game.press("end", "enter", "z", BEST_JUMPS[-1])
    assert "0 stars." in game.frame.status and recorded(game, SEA) is None


def test_a_game_taken_over_half_way_earns_two():
    game = on(SEA)
    game.press("x")
    game.think()
    while "Score: 16." not in game.frame.status:
        game.run(0.25)
    game.press("enter", *BEST_JUMPS[1:])
    assert recorded(game, SEA) == (2, 74)


def test_a_clean_try_cannot_borrow_the_moves_of_the_hinted_one():
    game = on(SEA)
    game.press("h", *BEST_JUMPS)
    game.use("play.unaided")
    game.press(*"y" * 7, BEST_JUMPS[-1])
    assert "2 stars." in game.frame.status and recorded(game, SEA) == (2, 74)


def test_a_code_with_the_players_own_moves_is_no_help():
    game = on(SEA)
    game.press(*BEST_JUMPS[:3])
    game.use("stage.more", "options.share", "options.code_moves")
    game.press("r")
    game.load(game.host.clipboard)
    game.press(*BEST_JUMPS[3:])
    assert "3 stars." in game.frame.status


def test_more_ties_than_number_keys_are_all_best():
    ring = [[int(abs(row - 3) + abs(column - 3) == 3) for column in range(7)] for row in range(7)]
    ring[3][3] = 9
    game = Headless(reduced_motion=True)
    game.load(str(ring))
    game.press("h", "h")
    game.think()
    assert "11 other moves are as good" in game.frame.status


def test_two_stars_offer_a_clean_try():
    game = Headless(reduced_motion=True)
    game.load(SEA)
    game.press("h", *BEST_JUMPS)
    game.use("play.unaided")
    game.think()
    game.press(*BEST_JUMPS)
    assert "3 stars." in game.frame.status
