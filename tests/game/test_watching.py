"""Auto-play, and the best figure while the solver still thinks."""

import pytest

from game.solvers import baby, teen
from game.ui import theme
from game.ui.events import Activate, Key, Open
from game.ui.ops import Layer
from tests.game.boards import REEF, SEA, TANK, board_of, crowded_tank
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


@pytest.mark.parametrize(
    ("board", "answer", "move"), [(REEF, 7, "up"), (TANK, 12, "left")], ids=["adult", "baby"]
)
def test_only_a_run_from_the_start_is_credited_to_the_rule(board, answer, move):
    game = on(board)
    game.press("x", "end")
    game.think()
    assert f"The rule took {answer} seconds." in game.frame.status
    game = on(board)
    game.press(move, "x", "end")
    game.think()
    assert "Your moves, then the rule’s" in game.frame.status
    assert "The rule took" not in game.frame.status and "judge" not in game.frame.status


def on_show(game):
    return game.figure(), [line for line in game.frame.reading if line.startswith("Row")]


@pytest.mark.parametrize("level", ["adult/16", "baby/8", "teen/19"])
@pytest.mark.parametrize("ticks", [3, 7, 12, 20])
def test_play_goes_on_from_the_board_that_was_paused(level, ticks):
    game = Headless()
    game.visit(f"{level}/watch")
    for _ in range(ticks):
        game.tick(0.17)
    game.press("space")
    paused = on_show(game)
    game.send(Activate("watch.position", game.element("watch.position").value))
    assert on_show(game) == paused
    game.press("enter")
    game.run(3)
    assert game.address == level and on_show(game) == paused


def test_the_bar_spans_the_whole_show_as_soon_as_it_plays(monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    game = on(board := crowded_tank(20))
    game.press("x")
    while game.element("watch.position").description.endswith(" of 1"):
        game.app.think()
        game.tick()
    game.send(Activate("watch.position", 1))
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
def test_a_deep_search_keeps_its_root(size):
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
