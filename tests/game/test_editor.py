"""Editing and sharing boards."""

from game.boards.level import Level
from game.boards.share import encode
from game.ui.events import Pointer
from tests.game.boards import TANK, board_of
from tests.game.headless import Headless, centre


def test_illegal_moves_in_a_code_are_reported():
    game = Headless(reduced_motion=True)
    game.load(encode(Level(board_of(TANK), moves=(0, 11, 3))))
    assert "Only the first 1 " in game.frame.status and "Time: 2." in game.frame.status


def test_a_link_is_copied_where_there_is_a_public_address():
    game = Headless(reduced_motion=True)
    game.host.address = "https://example.org/sharks/"
    game.load(TANK)
    game.use("stage.more", "options.share", "options.link")
    assert game.host.clipboard.startswith("https://example.org/sharks/#")
    assert board_of(game.host.clipboard) == board_of(TANK)


def test_editing_a_sea_and_saving_it():
    game = Headless(reduced_motion=True)
    game.load("# title: ../My: sea?\n2 7 0 0 1 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n")
    game.use("stage.more", "options.tools", "options.edit")
    game.press("delete")
    assert "top-left cell needs a fish" in game.frame.status
    assert not game.element("menu.play").enabled
    game.press("z", "-", "down", "f", "f", "t", "pageup")
    game.use("stage.more", "options.save")
    rows = "1 7 0 0 2 1 0 0\n3 3 0 0 0 0 0 0\n" + "0 0 0 0 0 0 0 0\n" * 2
    assert game.host.saved == ("teen-my-sea.txt", "# title: ../My: sea?\n" + rows)


def test_one_drag_in_the_editor_is_one_undo():
    game = Headless(reduced_motion=True)
    game.use("more", "menu.editor", "baby.name")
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
    assert game.reloaded().frame.title == game.frame.title


def test_a_diagnosed_mistake_plays_on_the_players_own_board():
    game = Headless(reduced_motion=True)
    game.load("4\n9 3 1 0\n0 3 0 0\n0 0 0 0\n0 0 0 0")
    game.use("stage.more", "options.tools", "options.diagnose")
    game.press("2")
    game.think()
    game.use("mistakes.straight_line.name")
    game.think()
    game.press("end")
    assert {"Right: answer 6", "Wrong: answer 2"} <= set(game.texts())


def test_enter_goes_from_the_title_to_the_note_and_then_presses_done(desk):
    for name in "More", "Editor", "Baby shark", "Title and note":
        desk.click(name)
    desk.type("Title", "Reef")
    desk.press("enter", "enter")
    desk.hears("Ready to play.")
    assert desk.title().startswith("Reef")
