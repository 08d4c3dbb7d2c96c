"""One Session behind every screen: what it keeps, and what may change it."""

import re

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.engine.session import MOVES_PER_YIELD
from game.screens.notices import STEPS_AT_ONCE
from game.ui.events import Activate, Key, Open, Typed, Wake
from tests.game.boards import SEA, TANK, WALLED_TANK, board_of, crowded_tank
from tests.game.headless import Headless, Memory, on


@pytest.mark.parametrize(
    ("board", "keys", "label"),
    [(crowded_tank(9), "", "Time"), (TANK, "b", "Time"), (SEA, "b", "Score")],
    ids=["rule", "route", "search"],
)
def test_take_over_hands_over_the_position_on_show(board, keys, label, monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    handed = set()
    for share in range(1, 40):
        game = on(board)
        game.press("x", *keys)
        game.think()
        game.send(Activate("watch.position", share / 40))
        shown, rows = game.figure(), game.frame.reading
        game.press("enter")
        assert game.figure() == shown
        assert label == "Score" or shark_row(game.frame.reading) == shark_row(rows)
        handed.add(shown)
    assert len(handed) > 8


def shark_row(rows):
    return [
        re.findall(r"shark of size \d+ (in column \d+)", row) for row in rows if row[:3] == "Row"
    ]


def test_take_over_half_way_through_one_long_swim():
    game = on("9\n9 0 0 0 0 0 0 0 1" + " 0" * 72, reduced_motion=False)
    game.press("x")
    game.think()
    for _ in range(400):
        if game.figure() < 3:
            game.tick(0.05)
    game.press("space", "enter")
    assert "Time: 3." in game.frame.status and "Your move" in game.frame.status


@pytest.mark.parametrize("board", [SEA, TANK], ids=["teen", "baby"])
@pytest.mark.parametrize("keys", ["", "1", "1h", "1x", "1xb", "111", "111e"])
def test_drawing_changes_nothing(board, keys):
    game = on(board, reduced_motion=False)
    game.app.shell.change("coaching", True)
    game.press(*keys)
    game.host.sounds.clear()
    game.app.shell.worker.clear()
    saved, drawn = dict(game.host.storage), []
    for _ in range(3):
        game.app._draw()
        drawn.append((game.app._ui.status, [it[:3] for it in game.app._controls.all]))
    assert drawn[0] == drawn[1] == drawn[2]
    assert (game.host.storage, game.host.sounds, game.app.busy) == (saved, set(), False)


def test_a_long_code_is_replayed_a_slice_at_a_time(monkeypatch):
    board = board_of("9\n9" + " 0" * 79 + " 1")
    puzzle = type(Headless().app.shell.player._context.puzzle_of("baby"))
    play, played = puzzle.play, []
    monkeypatch.setattr(puzzle, "play", lambda *it: played.append(1) or play(*it))
    game = Headless(reduced_motion=True)
    game.app.handle(Open(encode(Level(board, moves=(1, 0) * 1000))))
    for visit in range(2):  # from the code, and then from the save
        while True:
            played.clear()
            game.tick()
            game.app.think()
            assert len(played) <= MOVES_PER_YIELD * (STEPS_AT_ONCE + 2)
            if "Time: 2000." in game.frame.status:
                break
        if not visit:
            game = Headless(reduced_motion=True, storage=game.host.storage)
            game.app.handle(Activate("start"))


def test_a_draft_survives_a_bug_in_another_screen(monkeypatch):
    game = Headless(reduced_motion=True)
    game.use("more", "menu.editor", "baby.name")
    game.press("4")
    monkeypatch.setattr("game.screens.guide.Keys.draw", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.press("?")
    game.use("more", "menu.editor", "baby.name")
    assert "Fish: 4." in game.frame.status


def test_undoing_an_opened_level_brings_back_the_draft_without_its_title():
    game = Headless(reduced_motion=True)
    game.use("more", "menu.editor", "baby.name")
    game.press("4")
    game.load(f"# title: Theirs\n# note: Not mine.\n{TANK}")
    game.use("stage.more", "options.tools", "options.edit")
    assert game.frame.title.startswith("Theirs")
    game.press("down", *"12" * 20)  # more steps than a save keeps one by one
    game = game.reloaded()
    while game.element("play.undo").enabled and "Theirs" in game.frame.title:
        game.press("z")
    game.use("stage.more", "options.save")
    assert game.host.saved[1].startswith("6\n4 0 0 0 0 0\n")


def test_a_field_takes_the_keys_that_are_shortcuts_elsewhere():
    game = Headless(reduced_motion=True)
    game.use("more", "menu.editor", "teen.name", "editor.words", "editor.title")
    for event in Key("m"), Typed("mop"), Key("left"), Key("backspace"), Typed("ㅅ", True):
        game.send(event)
    assert "mㅅp" in game.texts()
    for event in Key("backspace"), Typed("상\n어"), Key("home"), Key("delete"):
        game.send(event)
    assert game.element("editor.title").text == "상 어p" and game.app.shell.settings.sound
    game.press("enter")
    assert game.frame.focus == "editor.note"


def test_two_tabs_on_one_board_keep_each_others_moves_and_help():
    storage = Memory()
    left, right = (on(SEA, storage=storage) for _ in range(2))
    left.press("1")
    right.press("2", "h")
    left.send(Wake())
    left.think()
    assert "Score: 18." in left.frame.status
    left.use("stage.more", "lines.title")
    assert len([it for it in left.frame.elements if it.id.startswith("line-")]) == 2
    assert left.app.shell.player.games.get(board_of(SEA)).play.helped


def test_a_pack_too_big_to_keep_says_so_and_its_open_board_survives():
    class Small(Memory):
        def write(self, name, text):
            if name == "packs.json":
                raise OSError("full")
            self[name] = text

    game = on(f"{TANK}\n{WALLED_TANK}", storage=Small())
    assert "too big to keep" in game.frame.status
    game.press("pagedown", "left")
    assert "Time: 1. Autopilot: 3." in game.reloaded().frame.status


def test_a_removed_board_is_gone_but_one_press_removes_nothing():
    game = on(TANK)
    game.press("left")
    game.visit("recent")
    game.use("recent-0-remove", "recent-0-remove", "recent-0-remove")
    assert game.app.shell.player.games.get(board_of(TANK))
    game.use("recent.really")
    game = game.reloaded()
    game.load(TANK)
    assert "Time: 0." in game.frame.status
