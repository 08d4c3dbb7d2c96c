"""Editing a reef, and keeping the largest one."""

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.boards.writer import write
from game.core.dice import Dice
from game.rules import adult
from game.ui.events import Pointer
from tests.boards.notations import any_reef
from tests.game.boards import board_of
from tests.game.headless import Headless, centre
from tests.shared import long

FIRST, SECOND, THIRD = "1 2 3 4\n" * 4, "2 1 4 3\n" * 4, "4 3 2 1\n" * 4
REEF = "3 3 2\n1 0 0\n0 2 0\n0 0 3\n4 2 1\n" + FIRST + SECOND + THIRD


def editor(size=(1280, 720)):
    game = Headless(size, reduced_motion=True)
    game.load(REEF)
    game.use("stage.more", "options.tools", "options.edit")
    return game


def saved(game):
    game.use("stage.more", "options.save")
    return game.host.saved[1]


def cells(game):
    """Where each is on the screen, while the cursor is on the first."""
    (x, y), step = centre(game.element("cursor")), game.element("cursor").width
    return [(x + cell % 3 * step, y + cell // 3 * step) for cell in range(9)]


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("t", REEF.replace("4 2 1\n", "1 2 1\n", 1)),
        ("delete", "3 2 2\n0 0 0\n0 1 0\n0 0 2\n2 1\n" + SECOND + THIRD),
        ("up left 1", "3 3 2\n3 0 0\n0 2 0\n0 0 1\n1 2 4\n" + THIRD + SECOND + FIRST),
        ("+", "3 3 2\n2 0 0\n0 1 0\n0 0 3\n2 4 1\n" + SECOND + FIRST + THIRD),
        ("left 1", REEF.replace("1 0 0", "0 0 1")),
        ("v down right space", REEF.replace("1 0 0\n0 2 0", "2 0 0\n0 1 0")),
        ("pagedown", "2 2 2\n1 0\n0 2\n4 2\n" + FIRST + SECOND),
        ("k + + - escape", REEF.replace("3 3 2", "3 3 3")),
        ("right f delete z z", REEF),
    ],
    ids=lambda it: it[:20],
)
def test_a_shark_keeps_its_direction_and_preferences_through_any_edit(keys, text):
    game = editor()
    game.press(*keys.split())
    assert saved(game) == text


@pytest.mark.parametrize("touch", [False, True])
def test_sharks_are_added_and_moved_by_pointer(touch):
    game = editor((390, 844))
    at = cells(game)
    for place in at[2], at[2], "tool-1", at[4]:
        game.point(place, touch=touch)
        game.run(0.5)
    assert "Now choose where it goes." in game.frame.status
    game.point(at[6], touch=touch)
    game.run(0.5)
    for phase, cell in ("down", 0), ("move", 1), ("move", 2), ("move", 4), ("up", 4):
        game.send(Pointer(phase, *at[cell], touch=touch))
    assert saved(game).startswith("3 4 2\n0 0 4\n0 1 0\n2 0 3\n4 2 1 3\n")


def test_preferences_are_set_for_the_shark_under_the_cursor_and_survive_a_reload():
    game = editor()
    game.press("down", "right", "p")
    game.use(f"order-{adult.LEFT}-{adult.RIGHT}")
    game = game.reloaded()
    assert "Shark 2 of 3" in game.frame.status
    assert "Facing left: right, down, up, left." in game.frame.status
    game.press("+")
    game.use(f"order-{adult.UP}-{adult.UP}", "play.undo", "play.done")
    assert saved(game) == REEF.replace(SECOND, "2 1 4 3\n" * 2 + "4 2 1 3\n2 1 4 3\n")


def test_a_scent_lasts_from_1_to_1000_seconds():
    game = editor()
    game.use("scent", *["scent+100"] * 10)
    assert "lasts 1000 seconds" in game.frame.status and not game.element("scent+1").enabled
    game.use(*["scent-100"] * 10)
    assert "lasts 1 second." in game.frame.status and not game.element("scent-1").enabled


def test_it_says_why_a_reef_is_not_valid_or_cannot_be_won():
    game = editor()
    game.press("right", "f")
    game.think()
    assert "cannot be won. On a chessboard, shark 4" in game.frame.status
    assert "Shark 4, facing up." in game.frame.status
    game.use("stage.more", "editor.clear")
    game = game.reloaded()
    game.press("delete")
    assert "at least two sharks" in game.frame.status and "Sharks: 1." in game.frame.status
    assert not game.element("menu.play").enabled


@long
def test_the_largest_reef_and_the_longest_game_are_an_address_and_a_save():
    largest = any_reef(Dice(0), 20, 400)._replace(scent_seconds=1000)
    game = Headless(reduced_motion=True)
    reef = board_of(write(any_reef(Dice(3), 20, 200)._replace(scent_seconds=4)))
    state, moves = reef, []
    while not adult.is_over(state):
        state = adult.settle(state, adult.next_moves(state))
        moves.append(state.shark)
    game.visit(encode(Level(reef, moves=tuple(moves))))
    assert len(moves) == 1000 and "1000" in game.frame.status
    game.visit(encode(Level(reef)))
    assert "1000" in game.reloaded().frame.status
    game.visit(encode(Level(largest)))
    assert "399" in game.reloaded().frame.status
