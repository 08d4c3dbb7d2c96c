"""Auto-play, and the best figure while the solver still thinks."""

import pytest

from game.solvers import baby, teen
from game.ui import theme
from game.ui.events import Key, Open
from game.ui.ops import Layer
from tests.game.boards import SEA, board_of, crowded_tank
from tests.game.headless import Headless, on


@pytest.mark.parametrize("wait", [0, 1, 20])
def test_end_reaches_the_end_while_a_long_show_still_loads(wait, monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    game = on(board := crowded_tank(20))
    game.press("x")
    for _ in range(wait):
        game.app.think()
    game.send(Key("end"))
    game.think()
    assert game.figure() == baby.answer(board_of(board))


def test_the_first_step_after_a_pause_shows_something_new():
    game = on(SEA, reduced_motion=False)
    game.press("x")
    game.think()
    for _ in range(12):
        game.tick(0.23)
        game.press("space")
        paused = game.element("watch.position").description
        game.press("right")
        game.tick(0.05)
        assert game.element("watch.position").description != paused
        game.press("space")


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)], ids=["phone", "desk"])
def test_a_deep_search_keeps_its_root_and_shows_beside_the_code(size):
    game = Headless(size, reduced_motion=True)
    game.visit("teen/30/watch")
    game.press("b")
    game.think()
    deepest = 0
    for _ in range(60):
        game.press(*["right"] * 30)
        tree = next(op for op in game.ops[::-1] if isinstance(op, Layer) and has_path(op))
        path = [it for it in tree.ops if it.tag == "circle" and it.colour == theme.MINT]
        assert all(0 < it.x < tree.width and 0 < it.y < tree.height for it in path)
        assert (
            len(path)
            == game.app.shell.navigation.top.screen._playback.moment().beat.position.depth + 1
        )
        assert any("dfs(" in text for text in game.texts())
        deepest = max(deepest, len(path))
    assert deepest > 8


def has_path(layer):
    return any(it.tag == "circle" and it.colour == theme.MINT for it in layer.ops)


def test_opening_auto_play_from_a_link_costs_no_star_until_it_shows_a_move():
    game = Headless()
    game.load(SEA, watch=True)
    assert not game.app.shell.player.games.get(board_of(SEA)).play.helped
    game.press("end")
    assert game.figure() == teen.answer(board_of(SEA))
    assert game.app.shell.player.games.get(board_of(SEA)).play.helped


@pytest.mark.parametrize("side", [20, 64])
def test_a_best_found_shows_long_before_the_search_is_over(side):
    game, slices = Headless(), 0
    game.send(Open(crowded_tank(side)))
    while "Best found: " not in game.frame.status:
        game.app.think()
        game.tick(0.01)
        slices += 1
    assert game.app.busy and slices < 400 * (side // 20)
    assert any(text.startswith("best found ") for text in game.texts())
