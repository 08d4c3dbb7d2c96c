"""Stars, sharing, the editor, languages and accidents, with no front end."""

import re

import pytest

from game.boards.level import Level
from game.boards.reader import read
from game.boards.share import encode
from game.ui.events import Focus, Key, Open, Pointer, Wheel
from tests.game.boards import BEST_JUMPS, SEA, TANK, crowded_tank
from tests.game.headless import Headless, Memory


def board_of(text):
    return read(text).levels[0].board


def centre(element):
    return element.x + element.width / 2, element.y + element.height / 2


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


def test_illegal_moves_in_a_code_are_reported():
    game = Headless(calm=True)
    game.load(encode(Level(board_of(TANK), moves=(0, 11, 3))))
    assert "Only the first 1 " in game.frame.status and "Time: 2." in game.frame.status


def test_beating_an_unproven_best_is_said(monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.BUDGET", 1)
    game = Headless(calm=True)
    game.load(TANK)
    assert "Best found: 12." in game.frame.status
    game.press("2", "1", "1")
    assert "you beat the best found by 2 seconds!" in game.frame.status


def test_events_between_two_frames_are_all_taken():
    game = Headless()
    game.load(SEA)
    for jump in BEST_JUMPS:
        game.app.handle(Key(jump))
    game.tick()
    assert "Score: 74." in game.frame.status


def test_a_mouse_sees_the_way_and_its_cost_before_it_clicks():
    game = Headless(calm=True)
    game.load(TANK)
    game.send(Pointer("move", *(point := centre(game.element("food-2")))))
    assert "+2 s" in game.texts() and "Time: 0." in game.frame.status
    game.send(Pointer("down", *point))
    game.send(Pointer("up", *point))
    assert "Time: 2." in game.frame.status


def test_the_ghost_is_where_the_rule_would_be_by_now():
    game = Headless(calm=True)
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
    monkeypatch.setattr("game.puzzles.baby.BUDGET", 1)
    game = Headless(calm=True)
    game.load(crowded_tank(64))
    small = game.element("right").width
    for _ in range(3):
        game.send(Wheel(*centre(game.element("up")), -300))
    zoomed = game.element("down")
    assert game.element("right").width > 4 * small
    for phase, y in ("down", 400), ("move", 370), ("up", 370):
        game.send(Pointer(phase, 300, y))
    moved = game.element("down")
    assert moved.y + moved.height == zoomed.y + zoomed.height - 30
    assert "Time: 0." in game.frame.status


def test_the_daily_result_gives_nothing_away():
    game = Headless(calm=True)
    game.use("teen", "level.daily")
    game.think()
    while "Your move" in game.frame.status:
        game.press("1")
    game.use("onward")
    shape = r"Shark School · Teen shark · 2027-03-14 [★☆]{3}( \d+ points? off the best)?"
    assert re.fullmatch(shape, game.host.clipboard)


def test_a_link_is_copied_where_there_is_a_public_address():
    game = Headless(calm=True)
    game.host.address = "https://example.org/sharks/"
    game.load(TANK)
    game.use("stage.more", "options.link")
    assert game.host.clipboard.startswith("https://example.org/sharks/#")
    assert board_of(game.host.clipboard) == board_of(TANK)


def test_editing_a_sea_and_saving_it():
    game = Headless(calm=True)
    game.load("# title: ../My: sea?\n2 7 0 0 1 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n")
    game.use("stage.more", "options.edit")
    game.press("delete")
    assert "top-left cell needs a fish" in game.frame.status
    assert not game.element("menu.play").enabled
    game.press("z", "-", "down", "f", "f", "t", "pageup")
    game.use("stage.more", "options.save")
    rows = "1 7 0 0 2 1 0 0\n3 3 0 0 0 0 0 0\n" + "0 0 0 0 0 0 0 0\n" * 2
    assert game.host.saved == ("teen-my-sea.txt", "# title: ../My: sea?\n" + rows)


def test_one_drag_in_the_editor_is_one_undo():
    game = Headless(calm=True)
    game.use("menu.editor", "baby.name")
    (x, y), cell = centre(game.element("cursor")), game.element("cursor").width
    for phase, across in ("down", 0), ("move", 2), ("move", 4), ("up", 4):
        game.send(Pointer(phase, x + across * cell, y, touch=True))
    assert "Fish: 8." in game.frame.status
    game.press("z")
    assert "Fish: 3." in game.frame.status


def test_a_title_is_only_ever_text():
    title = "{score} <b>%s</b> " + "길" * 5000
    game = Headless(size=(360, 640))
    game.load(f"# title: {title}\n# note: {title}\n{TANK}")
    assert any(text.startswith("{score} <b>%s</b>") and text.endswith("…") for text in game.texts())
    game.press("left")
    assert len(game.host.storage["game.json"]) < 8000


def test_the_language_follows_the_system_and_can_be_switched():
    game = Headless(language="ko")
    assert "상어 학교" in game.texts()
    game.use("language")
    assert "Shark School" in Headless(language="ko", storage=game.host.storage).texts()


def test_with_no_korean_font_it_says_so_in_english():
    game = Headless(language="ko", hangul=False)
    assert "No Korean font" in game.frame.status
    assert all(text.isascii() for text in game.texts())


def test_mute_silences_it():
    game = Headless()
    game.load(SEA)
    game.run(1)
    assert "bite" in game.host.sounds
    game.press("m")
    game.host.sounds.clear()
    game.press("1")
    game.run(1)
    assert not game.host.sounds


def test_tab_reaches_a_level_that_is_out_of_sight():
    game = Headless(size=(360, 640), calm=True)
    game.use("teen")
    game.send(Key("tab", shift=True))
    game.tick()
    assert game.frame.focus == "level-23" and game.element("level-23").height > 100
    game.press("enter")
    assert game.frame.title.startswith("Graduation")


@pytest.mark.parametrize(
    "broken", ["game.screens.stage.panels.draw_caption", "game.play.peek.Peek.play"]
)
def test_a_bug_leads_to_the_menu_and_keeps_the_save(broken, monkeypatch):
    game = Headless(calm=True)
    game.load(SEA)
    game.press("1", "p")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(broken, lambda *_: 1 / 0)
        game.press("1")
    assert "Something went wrong (ZeroDivisionError)" in game.frame.status
    game.use("start")
    assert "Score: 20." in game.frame.status


@pytest.mark.parametrize("look", [["x"], ["h"]], ids=["auto-play", "hint"])
def test_looking_at_another_level_keeps_the_game_in_progress(look):
    game = Headless(calm=True)
    game.load(SEA)
    game.press("3")
    game.load(TANK)
    game.press(*look)
    game.load(SEA)
    assert "Score: 16." in game.frame.status


def test_a_key_for_what_comes_next_is_heard_during_the_last_move():
    game = Headless()
    game.load(SEA)
    game.press("1", "1", "e")
    assert game.frame.title.startswith("Review")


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


def test_the_tree_shows_what_was_visited_while_it_was_closed():
    game = Headless(calm=True)
    game.load(SEA)
    game.press("t", "t", "1", "r", "t")
    game.use("node-1")
    assert "Score: 20." in game.frame.status


def test_leafing_from_auto_play_leaves_one_screen_to_go_back_from():
    game = Headless(calm=True)
    game.load(f"{TANK}\n{SEA}", watch=True)
    game.use("stage.more", "play.following")
    game.press("escape")
    assert not game.frame.nested


def test_a_drag_cut_short_by_another_screen_ends():
    game = Headless((360, 640))
    game.use("teen")
    game.send(Pointer("down", 100, 500, touch=True))
    game.send(Pointer("move", 100, 400, touch=True))
    game.press("?", "escape")
    game.run(25)
    assert not game.frame.moving


def test_two_stars_offer_a_clean_try():
    game = Headless(calm=True)
    game.load(SEA)
    game.press("h", *BEST_JUMPS)
    game.use("play.unaided")
    game.think()
    game.press(*BEST_JUMPS)
    assert "3 stars." in game.frame.status


def test_arrows_move_the_focus_and_going_back_restores_it():
    game = Headless(size=(360, 640), calm=True)
    game.use("teen")
    game.send(Focus("level-0"))
    for arrow in "right", *["down"] * 5, "up":
        game.press(arrow)
        game.tick()  # in which the list scrolls to the focus
    assert game.frame.focus == "level-13"
    game.press("enter", "escape")
    assert game.frame.focus == "level-13"


def test_a_diagnosed_mistake_plays_on_the_players_own_board():
    game = Headless(calm=True)
    game.load("4\n9 3 1 0\n0 3 0 0\n0 0 0 0\n0 0 0 0")
    game.use("stage.more", "options.diagnose")
    game.press("2")
    game.think()
    game.use("mistakes.straight_line.name")
    game.think()
    game.press("right")
    assert {"Right: answer 6", "Wrong: answer 2"} <= set(game.texts())
