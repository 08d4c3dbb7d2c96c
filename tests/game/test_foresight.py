"""Looking at a jump before making it, and asking for a hint."""

from math import dist

import pytest

from game.rules import teen as rules
from game.ui import theme
from game.ui.events import Open
from game.ui.ops import Clip
from tests.game.boards import BEST_JUMPS, SEA, TANK, board_of, crowded_tank
from tests.game.headless import Headless, centre, on


def drawn(game, tag):
    board = next(op for op in game.ops if isinstance(op, Clip))
    return [op for op in board.ops if op.tag == tag]


def hold_by_mouse(game, id):
    game.point(id, ["move"])
    game.point(id if id.count("-") > 1 else "teen.hold")


def hold_by_keys(game, id):
    while game.frame.focus != id or "Eat" not in game.frame.status:
        game.press("right")
    game.press("f")


HOLDS = {
    "touch": lambda game, id: game.point(id, touch=True),
    "mouse": hold_by_mouse,
    "keys": hold_by_keys,
}
BEST_IDS = ["-".join(["jump", *BEST_JUMPS[:depth]]) for depth in (1, 2, 3)]


def pieces(game):
    """Each fish's number and the shark, with where they are drawn."""
    fish = [it for it in drawn(game, "text") if it.colour == theme.INK and it.text.isdecimal()]
    sharks = [it for it in drawn(game, "sprite") if it.name == "shark-teen"]
    return sorted((it[0], round(it.x), round(it.y)) for it in fish + sharks)


def planned(device, depth=3):
    game = on(SEA)
    for id in BEST_IDS[:depth]:
        HOLDS[device](game, id)
        game.tick(1)
    return game


def played(depth):
    game = on(SEA)
    game.press(*BEST_JUMPS[:depth])
    return game


@pytest.mark.parametrize("number", "123")
def test_pointing_at_a_jump_shows_just_the_board_that_it_gives(number):
    hovered, focused, moved = on(SEA), on(SEA), on(SEA)
    hovered.point(f"jump-{number}", ["move"])
    focused.press(*["right"] * int(number))
    moved.press(number)
    assert pieces(hovered) == pieces(focused) == pieces(moved) != pieces(on(SEA))
    assert hovered.figure() == focused.figure() == 11


@pytest.mark.parametrize("device", HOLDS)
@pytest.mark.parametrize("depth", [1, 2, 3])
def test_a_plan_shows_its_future_and_plays_only_when_it_is_confirmed(device, depth):
    game, real = planned(device, depth), played(depth)
    assert pieces(game) == pieces(real) and game.figure() == 11
    if device == "keys":
        game.press("enter")
    else:
        game.point(BEST_IDS[depth - 1], touch=device == "touch")
    assert pieces(game) == pieces(real) and game.figure() == real.figure()
    assert "Your move" in game.frame.status


def test_a_plan_is_three_bites_at_most_and_its_button_plays_them():
    game = planned("touch")
    assert [it.id for it in game.frame.elements if it.id.startswith("jump")] == BEST_IDS[2:]
    game.point("teen.plan_play", touch=True)
    game.press(*BEST_JUMPS[3:])
    game.think()
    assert "3 stars." in game.frame.status and "No take-backs." in game.frame.status


@pytest.mark.parametrize(
    ("leave", "depth"),
    [
        (lambda game: game.point("teen.plan_back", touch=True), 1),
        (lambda game: game.press("z"), 1),
        (lambda game: game.point("teen.plan_cancel"), 0),
        (lambda game: game.press("escape"), 0),
    ],
)
@pytest.mark.parametrize("device", HOLDS)
def test_backing_out_of_a_plan_makes_no_move(device, leave, depth):
    game = planned(device, 2)
    leave(game)
    assert pieces(game) == pieces(played(depth)) and game.figure() == 11


def test_the_glide_between_two_futures_never_doubles_a_piece():
    game = on(SEA, reduced_motion=False)
    game.run(5)
    for id in "jump-1", "jump-3", "play.hint":
        game.point(id, ["move"])
        for _ in range(4):
            names = [name for name, *_ in pieces(game)]
            assert len(names) == len(set(names)) and "shark-teen" in names
            game.tick(0.1)


def test_a_key_that_moves_or_undoes_leaves_the_present_on_show():
    game = on(SEA)
    game.press("right", "right", "right", "enter")
    assert pieces(game) == pieces(played(1))
    game.press("right", "z")
    assert pieces(game) == pieces(played(0))


def test_foresight_says_which_bites_would_be_the_last():
    sea = rules.turn(board_of(SEA), 0)
    for number, cell in enumerate(rules.jumps(sea), start=1):
        after, said = rules.turn(sea, cell), on(SEA).element(f"jump-{number}").description
        ends = [not rules.jumps(rules.turn(after, it)) for it in rules.jumps(after)]
        assert ["a last bite" in it for it in said.split("will be: ")[1].split(", ")] == ends


def test_a_tap_off_the_lane_drops_the_plan():
    game = on(SEA)
    first, third = centre(game.element("jump-1")), centre(game.element("jump-3"))
    for place, said in (first, "Eat 9."), (third, "Your move"), (third, "Eat 5."):
        game.point(place, touch=True)
        game.run(1)
        assert game.figure() == 11 and said in game.frame.status


def test_a_tap_on_a_fish_out_of_the_lane_is_explained():
    game = on(SEA)
    (x, y), side = centre(game.element("jump-1")), game.element("jump-1").height
    game.point((x, y + side), touch=True)
    assert "Fish 12 is not in the shark’s lane." in game.frame.status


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
    assert "A good guess: " in game.frame.status and game.app.busy


def test_a_hint_marks_the_fish_that_it_speaks_of_and_not_the_move():
    game = Headless(reduced_motion=True)
    game.visit("baby/9")
    game.press("h")
    game.think()
    assert "the marked fish" in game.frame.status
    (marked,) = ((it.x, it.y) for it in drawn(game, "sprite") if it.name == "icon-hint")
    assert dist(marked, centre(game.element("food-1"))) < game.element("food-1").width * 0.6
    assert any(it.startswith("The hint marks row ") for it in game.frame.reading)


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
