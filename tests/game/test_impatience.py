"""Input never lands on what has only just appeared."""

import pytest

from game.problems import GAMES
from tests.game.boards import BEST_JUMPS, SEA, TANK
from tests.game.headless import Headless, centre, on

EVERYWHERE = pytest.mark.parametrize(
    ("size", "touch"), [((390, 844), True), ((1280, 720), False)], ids=["phone", "desk"]
)
PLACES = {
    "menu": ("", ""),
    **{f"{kind} levels": (kind, "") for kind in GAMES},
    "a game": ("teen/2", ""),
    "a win": ("teen/1", "11"),
    "a loss": ("teen/19", "11"),
    "auto-play": ("baby/1/watch", ""),
    "more": ("baby/1/more", ""),
}


def outcome(game):
    game.think()
    shell = game.app.shell
    moves = [(key, it.play.moves) for key, it in shell.player.games.newest_first()]
    return game.frame.trail, moves, shell.settings


@EVERYWHERE
@pytest.mark.parametrize("place", PLACES)
def test_a_double_click_that_leads_to_another_screen_is_one_click(place, size, touch):
    def after(id, clicks):
        game, (address, keys) = Headless(size, reduced_motion=True), PLACES[place]
        game.visit(address)
        game.press(*keys)
        game.think()
        point = id and centre(game.element(id))
        for _ in range(clicks):
            game.point(point, touch=touch)
            game.think()
            game.tick(0.15)
        return game

    start = after("", 0).frame
    # Back is in one place on every screen, so pressing it twice may well be meant.
    ids = [it.id for it in start.elements if it.enabled and it.id != "app.back"][:6]
    leading = {id: once for id in ids if (once := outcome(after(id, 1)))[0] != start.trail}
    assert {id: outcome(after(id, 2)) for id in leading} == leading and leading


def test_a_click_counts_again_once_the_hand_has_rested():
    game = on(SEA)
    point = centre(game.element("play.auto"))
    game.point(point)
    game.run(2)
    game.point(point)
    assert not game.address.endswith("watch")


@EVERYWHERE
@pytest.mark.parametrize("gap", [0.25, 0.5, 0.75])
def test_more_taps_on_next_level_cost_no_star(gap, size, touch):
    game = Headless(size, reduced_motion=True)
    game.visit("teen/1")
    game.press("1", "1")
    game.run(2)
    point = centre(game.element("onward"))
    for _ in range(4):
        game.point(point, touch=touch)
        game.run(gap)
    assert game.address == "teen/2"
    assert game.element("play.hint").description == "Help costs the third star"


@EVERYWHERE
def test_a_step_too_many_does_not_change_the_show(size, touch):
    game = on(TANK, size=size)
    game.press("x", "space")
    game.run(2)
    point = centre(game.element("watch.step"))
    for _ in range(80):
        game.point(point, touch=touch)
        game.run(0.5)
    assert "The rule took 12 seconds." in game.frame.status


def test_a_double_click_on_hint_gives_only_the_nudge():
    game = on(SEA)
    for _ in range(2):
        game.point("play.hint")
        game.think()
    assert "Ask again to see the move." in game.frame.status


def test_quick_presses_of_one_button_all_count():
    game = on(SEA)
    game.press(*BEST_JUMPS[:3])
    for _ in range(3):
        game.point("play.undo")
    assert game.figure() == 11


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])
def test_a_tap_that_skips_an_animation_plays_no_jump(touch):
    game = on(SEA, reduced_motion=False)
    game.press("1")
    game.tick(0.2)
    game.point("jump-1", touch=touch)
    game.tick(0.1)
    game.point("jump-1", touch=touch)  # nor does the second half of a double one
    assert game.element("jump-1").enabled and game.figure() == 20


@pytest.mark.parametrize("reduced_motion", [False, True], ids=["full motion", "reduced motion"])
def test_an_arrow_too_many_does_not_change_what_enter_does(reduced_motion):
    game = Headless(reduced_motion=reduced_motion)
    game.visit("baby/1")
    while "Your move" in game.frame.status:
        game.press("1")
    game.press("up", "left")
    game.run(4)
    game.press("up", "enter")
    game.think()
    assert game.address == "baby/2"


def test_an_enter_too_many_does_not_skip_the_result():
    game = on(TANK, reduced_motion=False)
    game.press("2", "1", "1", "enter")
    game.run(4)
    assert "3 stars." in game.frame.status


def test_the_arrows_still_pick_a_jump_after_a_longer_lane(desk):
    desk.press("enter")
    desk.hears("Best possible")
    desk.press("1", "1", "n")
    desk.hears("Your move")
    desk.press("down", "down", "enter")
    desk.hears("Ate fish")
    before = desk.status().partition("Score: ")[2].partition(".")[0]
    desk.press("down", "enter")
    desk.hears("Ate fish")
    desk.press("z")
    desk.hears(f"Score: {before}.")
