"""Pointers and keys, with no front end."""

from game.ui.events import Focus, Key, Pointer, Wheel
from tests.game.boards import BEST_JUMPS, SEA, STUCK_SEA, TANK, crowded_tank
from tests.game.headless import Headless, centre


def test_events_between_two_frames_are_all_taken():
    game = Headless()
    game.load(SEA)
    for jump in BEST_JUMPS:
        game.app.handle(Key(jump))
    game.tick()
    assert "Score: 74." in game.frame.status


def test_a_mouse_sees_the_way_and_its_cost_before_it_clicks():
    game = Headless(reduced_motion=True)
    game.load(TANK)
    game.send(Pointer("move", *(point := centre(game.element("food-2")))))
    assert "+2 s" in game.texts() and "Time: 0." in game.frame.status
    game.send(Pointer("down", *point))
    game.send(Pointer("up", *point))
    assert "Time: 2." in game.frame.status


def test_the_ghost_is_where_the_rule_would_be_by_now():
    game = Headless(reduced_motion=True)
    game.load(TANK)
    rule_goes = centre(game.element("right"))
    game.press("g", "left")
    game.think()
    board = next(op for op in game.ops if op.tag == "clip")
    ghost = next(
        op for op in board.ops if op.tag == "sprite" and op.name == "shark-baby" and op.alpha < 1
    )
    assert (ghost.x, ghost.y) == rule_goes


def test_a_huge_board_zooms_by_wheel_and_pans_by_drag(monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    game = Headless(reduced_motion=True)
    game.load(crowded_tank(64))
    small = game.element("right").width
    for _ in range(3):
        game.send(Wheel(*centre(game.element("up")), -300))
    zoomed = game.element("down")
    assert game.element("right").width > 4 * small
    for phase, y in ("down", 400), ("move", 370), ("up", 370):
        game.send(Pointer(phase, 600, y))
    moved = game.element("down")
    assert moved.y + moved.height == zoomed.y + zoomed.height - 30
    assert "Time: 0." in game.frame.status


def test_tab_reaches_a_level_that_is_out_of_sight():
    game = Headless(size=(360, 640), reduced_motion=True)
    game.use("teen")
    game.send(Key("tab", shift=True))
    game.tick()
    assert game.frame.focus == "level-29" and game.element("level-23").height > 100
    game.press("enter")
    assert game.frame.title.startswith("Leviathan")


def test_a_key_for_what_comes_next_is_heard_during_the_last_move():
    game = Headless()
    game.load(SEA)
    game.press("1", "1", "e")
    assert game.frame.title.startswith("Review")


def test_the_tree_shows_what_was_visited_while_it_was_closed():
    game = Headless(reduced_motion=True)
    game.load(SEA)
    game.press("t", "t", "1", "r", "t")
    game.use("node-1")
    assert "Score: 20." in game.frame.status


def test_leafing_from_auto_play_leaves_one_screen_to_go_back_from():
    game = Headless(reduced_motion=True)
    game.load(f"{TANK}\n{SEA}", watch=True)
    game.press("pagedown", "escape")
    assert game.frame.trail == [""]


def test_a_drag_cut_short_by_another_screen_ends():
    game = Headless((360, 640))
    game.use("teen")
    game.send(Pointer("down", 100, 500, touch=True))
    game.send(Pointer("move", 100, 400, touch=True))
    game.press("?", "escape")
    game.run(25)
    assert not game.frame.moving


def test_arrows_move_the_focus_and_going_back_restores_it():
    game = Headless(size=(360, 640), reduced_motion=True)
    game.use("teen")
    game.send(Focus("level-0"))
    for arrow in "right", *["down"] * 5, "up":
        game.press(arrow)
        game.tick()  # in which the list scrolls to the focus
    assert game.frame.focus == "level-13"
    game.press("enter", "escape")
    assert game.frame.focus == "level-13"


def test_a_review_of_a_big_board_zooms():
    game = Headless(size=(360, 640), reduced_motion=True)
    game.load("20\n9 1" + " 0" * 398)
    game.press("right", "e")
    game.think()
    game.use("stage.zoom")
    assert game.element("stage.zoom").pressed


def test_a_board_with_no_move_has_no_review_even_while_it_opens():
    game = Headless()
    game.load(STUCK_SEA)
    game.press("e")
    assert "This board has no move to make." in game.frame.status


def test_shift_and_an_arrow_pan_toward_that_side():
    game = Headless(size=(360, 640), reduced_motion=True)
    game.load("20\n" + "0 " * 210 + "9 1" + " 0" * 188)
    game.press("v")
    before = game.element("right")
    game.send(Key("right", shift=True))
    game.send(Key("up", shift=True))
    after = game.element("right")
    assert after.x < before.x and after.y > before.y
