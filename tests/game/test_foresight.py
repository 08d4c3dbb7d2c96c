"""Looking at a jump before making it, and asking for a hint."""

from math import dist

import pytest

from game.rules import teen as rules
from game.ui import theme
from game.ui.events import Open
from game.ui.ops import Clip
from tests.game.boards import SEA, TANK, board_of, crowded_tank
from tests.game.headless import Headless, centre, on


def drawn(game, tag):
    board = next(op for op in game.ops if isinstance(op, Clip))
    return [op for op in board.ops if op.tag == tag]


LOOKS = {
    "hover": lambda game, number: game.point(f"jump-{number}", ["move"]),
    "focus": lambda game, number: game.press(*["right"] * number),
    "tap": lambda game, number: game.point(f"jump-{number}", touch=True),
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("number", [1, 2, 3])
def test_foresight_shows_the_lane_that_the_jump_really_gives(look, number):
    game = on(SEA)
    LOOKS[look](game, number)
    rings = {(it.x, it.y) for it in drawn(game, "circle") if it.colour == theme.FORESEEN}
    assert game.figure() == 11
    game.press(str(number))
    lane = {centre(it) for it in game.frame.elements if it.id.startswith("jump-")}
    assert rings == lane and lane


def test_foresight_says_which_bites_would_be_the_last():
    sea = rules.turn(board_of(SEA), 0)
    for number, cell in enumerate(rules.jumps(sea), start=1):
        after, said = rules.turn(sea, cell), on(SEA).element(f"jump-{number}").description
        ends = [not rules.jumps(rules.turn(after, it)) for it in rules.jumps(after)]
        assert ["a last bite" in it for it in said.split("will be: ")[1].split(", ")] == ends


def test_a_tap_on_another_jump_looks_again_and_makes_no_move():
    game = on(SEA)
    for id in "jump-1", "jump-3", "jump-1":
        game.point(id, touch=True)
    assert game.figure() == 11 and "Eat 9." in game.frame.status


def test_a_tap_on_a_fish_out_of_the_lane_is_explained():
    game = on(SEA)
    (x, y), side = centre(game.element("jump-1")), game.element("jump-1").height
    game.point((x, y + side), touch=True)
    assert "Fish 12 is not in the shark’s lane." in game.frame.status


def test_the_price_of_help_is_said_before_it_is_paid():
    game = on(SEA)
    assert "Help costs the third star" in game.texts()
    game.press("h")
    assert "With help: two stars at most" in game.texts()


def test_the_price_of_a_review_is_said_after_a_loss():
    game = on(SEA)
    game.press("1", "1")
    assert "Review costs the third star" in game.texts() and "No take-backs." not in game.texts()


def test_a_hint_does_not_wait_for_a_long_search():
    game = Headless(reduced_motion=True)
    game.send(Open(crowded_tank(20)))
    while "Your move" not in game.frame.status:
        game.app.think()
        game.tick()
    game.press("h")
    while "The solver is thinking." in game.frame.status:
        for _ in range(50):
            game.app.think()
        game.tick()
    assert "The best route found starts with" in game.frame.status and game.app.busy


def test_a_tie_is_not_called_simply_right():
    game = Headless(reduced_motion=True)
    game.visit("baby/11")
    game.press("h")
    game.think()
    assert "nearest fish is right, but which one may matter" in game.frame.status


def test_a_hint_names_its_move_and_lasts_until_the_meal():
    game = on(TANK)
    game.press("h", "h")
    game.think()
    assert "Best move: swim 2 steps to the size 1 fish at row 1, column 1." in game.frame.status
    game.press("left")
    game.think()
    assert "swim 1 step to the size 1 fish at row 1, column 1." in game.frame.status
    game.press("left")
    assert "Best move" not in game.frame.status


def test_a_hint_out_of_sight_points_from_the_edge():
    game = on("40\n9" + " 0" * 1598 + " 1", size=(390, 844))
    game.press("v", "h", "h")
    game.think()
    board = next(op for op in game.ops if isinstance(op, Clip))
    (arrow,) = (it for it in drawn(game, "sprite") if it.name == "arrowhead")
    assert board.width / 2 < arrow.x - board.x < board.width
    assert board.height / 2 < arrow.y - board.y < board.height


def test_a_hint_puts_away_the_look_at_another_jump():
    game = on(SEA)
    game.point("jump-1", touch=True)
    assert "Eat 9." in game.frame.status
    game.press("h", "h")
    game.think()
    assert game.frame.status.startswith("Best move:") and "Eat 9." not in game.frame.status


def test_a_bite_that_ends_the_game_is_flagged_before_it_is_pointed_at():
    game = Headless(reduced_motion=True)
    game.visit("teen/4")
    flags = [it for it in drawn(game, "sprite") if "flag" in it.name]
    assert [dist((it.x, it.y), centre(game.element("jump-2"))) < 90 for it in flags] == [True]
