"""Rush, and a friend's challenge."""

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.screens.rush import board_after
from game.ui.events import Wake
from tests.game.boards import BEST_JUMPS, SEA, TANK, board_of
from tests.game.headless import Headless, on, play_best, play_first_choices


def rushing():
    game = Headless(reduced_motion=True)
    game.use("rush")
    game.think()
    return game


def test_a_run_rises_through_all_three_puzzles_and_its_next_board_is_ready():
    game, seen = rushing(), []
    for cleared in range(4):
        seen.append(next(it for it in game.texts() if " shark · " in it))
        play_best(game)
        assert board_after(game.app.shell.player.progress.run.seed, cleared + 1).done
        game.use("onward")
        assert game.frame.title.startswith(f"Rush · board {cleared + 2}")
    assert seen == [
        *(f"{it} shark · Easy" for it in ("Teen", "Baby", "Adult")),
        "Teen shark · Medium",
    ]


def test_a_short_result_ends_the_run_and_the_best_stays():
    game = rushing()
    play_best(game)
    game.use("onward")
    play_first_choices(game)  # the nearest fish, which no generated aquarium rewards
    for it in game, game.reloaded():
        assert "Run over: 1 cleared. It went wrong at move" in it.frame.status
    game.use("onward")
    game.think()
    assert game.frame.title.startswith("Rush · board 1")
    game.press("escape")
    assert game.element("rush").description == "Best run: 1 board"
    assert game.element("start").name == "Play"


def test_no_key_reload_or_setting_takes_a_move_back_or_gives_help():
    game = rushing()
    play_best(game)
    game.use("onward")
    game.app.shell.change("coaching", True)
    game.think()
    game.press("1")
    game.think()
    before = game.frame.status
    game.press("z", "backspace", "r", "h", "x", "t", "e", "c")
    game.think()
    assert game.frame.status == game.reloaded().frame.status == before
    assert "in reach" not in before and "Time: 0." not in before


def test_a_second_tab_follows_the_run():
    game = rushing()
    other = game.reloaded()
    play_best(game)
    game.use("onward")
    other.send(Wake())
    other.think()
    assert other.frame.title.startswith("Rush · board 2")


def challenge(site=""):
    game = on(SEA)
    game.host.address = site
    game.press(*BEST_JUMPS)
    game.use("stage.more", "options.share", "ghost.challenge")
    return game.host.clipboard


@pytest.mark.parametrize("site", ["", "https://example.org/sharks/"])
def test_a_challenge_shows_the_result_first_and_the_moves_only_afterwards(site):
    game = on(challenge(site)).reloaded()
    assert "Your friend got 74 points." in game.frame.status and "Score: 11." in game.frame.status
    game.visit(f"{game.address}/ghost")
    assert "Your move" in game.frame.status
    game.press("1", "1")
    assert "Your friend won by 44 points." in game.frame.status
    game.use("ghost.moves")
    game.think()
    game.press("end")
    assert "Score: 74." in game.frame.status
    game.press("escape", "r", *BEST_JUMPS)
    assert "2 stars." in game.frame.status and "You tied with your friend." in game.frame.status


@pytest.mark.parametrize("moves", [(), (0,), (0, 11, 24), (0, 3, 24, 0)])
def test_a_challenge_that_is_no_finished_game_is_refused(moves):
    game = Headless()
    game.visit(f"ghost-{encode(Level(board_of(TANK), moves=moves))}")
    assert "holds no finished game" in game.frame.status and game.address == ""


def test_a_game_that_auto_play_finished_is_no_challenge():
    game = on(SEA)
    game.press("x")
    game.think()
    game.press("end", "enter")
    game.use("stage.more", "options.share")
    assert "ghost.challenge" not in [it.id for it in game.frame.elements]
