"""What a game shows, and when: few controls, and each rule or note in its time."""

import re

import pytest

from game.boards.share import encode
from game.core.message import say
from game.problems import GAMES
from game.puzzles.adult.looks import look_of
from game.ui.events import Notice
from game.ui.geometry import Rect
from game.ui.typesetter import Typesetter
from tests.game.boards import BEST_JUMPS, REEF, SEA, STUCK_SEA, TANK, WALLED_TANK, crowded_tank
from tests.game.headless import Headless, on, placed_texts
from tests.game.test_walk import ON_THE_BOARD, inked, overlap

SIZES = pytest.mark.parametrize("size", [(390, 844), (1280, 720)], ids=["phone", "desk"])


def at(address, **options):
    game = Headless(**{"reduced_motion": True} | options)
    game.visit(address)
    return game


@SIZES
@pytest.mark.parametrize(
    ("board", "keys"),
    [
        (f"{SEA}\n{STUCK_SEA}", [*"1zhh", *BEST_JUMPS, *"zxb", "space", "end"]),
        (TANK, [*"1zhhg211zxb", "space", "end"]),
        (crowded_tank(20), [*"1zvx", "space"]),
        (REEF, [*"1zphh"]),
    ],
    ids=["teen", "baby", "big", "adult"],
)
def test_there_are_at_most_seven_controls_besides_the_boards(board, keys, size, monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 3000)
    game = on(board, size=size)
    for key in keys:
        game.press(key)
        game.think()
        ids = [it.id for it in game.frame.elements]
        assert (
            4 <= len([it for it in ids if not it.startswith((*ON_THE_BOARD, "jump-", "tip"))]) <= 7
        )


def test_a_key_works_when_its_button_does_not_show():
    game = on(SEA, size=(390, 844))
    game.press("1", "z")
    assert "Redo" not in [it.name for it in game.frame.elements]
    game.press("y")
    assert game.figure() == 20


def test_key_badges_wait_for_a_keyboard():
    game = on(TANK)
    before = game.texts().count("2")
    game.press("tab")
    assert game.texts().count("2") == before + 1


def test_a_rule_is_taught_until_the_player_has_played_past_it():
    game = on(TANK)
    assert "Rock never opens: swim around it." in game.frame.status
    game.press("1")
    game = on(WALLED_TANK, storage=game.host.storage)
    assert "Rock never opens: swim around it." not in game.frame.status


@SIZES
@pytest.mark.parametrize("level", ["adult/15", "baby/5"])
def test_a_tip_stands_off_the_board_and_goes_at_a_tap(level, size):
    game = at(level, size=size)
    game.press("right")
    tip = game.element("tip")
    board = next(Rect(*it[1:5]) for op in game.ops if op.tag == "clip" for it in op.ops[:1])
    assert board.width > 300 and not overlap(board, Rect(*tip[3:7]))
    assert "Got it" in game.texts() and tip.description in game.frame.status
    before = game.figure()
    game.point("tip", touch=True)
    assert tip.description not in game.frame.status and game.figure() == before


@pytest.mark.parametrize(
    ("kind", "move"), [("teen", "jump-1"), ("baby", "food-1"), ("adult", "up")]
)
def test_a_first_tap_looks_and_a_second_moves(kind, move):
    game = at(f"{kind}/1")
    before = game.figure()
    game.point(move, touch=True)
    assert "Tap again" in game.frame.status and game.figure() == before
    game.point(move, touch=True)
    assert game.figure() > before


@pytest.mark.parametrize(("kind", "move"), [("teen", "jump-1"), ("baby", "food-1")])
def test_pointing_at_a_move_leaves_the_levels_note(kind, move):
    game = at(f"{kind}/1")
    note, before = game.app.shell.campaigns[kind].levels[0].note, game.texts()
    game.point(move, ["move"])
    assert game.texts() != before and note in " ".join(game.texts())


def test_only_a_rule_that_can_be_beaten_is_a_challenge():
    assert "Can you beat it?" in on(TANK).frame.status
    assert "Can you beat it?" not in on(WALLED_TANK).frame.status + at("baby/1").frame.status


def test_fish_that_are_walled_off_are_not_counted_as_left():
    game = on("3\n9 1 6\n6 6 6\n0 1 0")
    assert "One fish left to eat." in game.texts()


@pytest.mark.parametrize("kind", GAMES)
def test_a_level_keeps_its_korean_through_a_link_and_the_editor(kind):
    game = at(f"{kind}/1", language="ko")
    title, note = (
        game.app.shell.catalogue.spell(it) for it in game.app.shell.campaigns[kind].words(0)
    )
    linked = at(encode(game.app.shell.campaigns[kind].levels[0]), language="ko")
    game.use("stage.more", "options.tools", "options.edit", "menu.play")
    game.think()
    for it in game, linked:
        assert it.frame.title.startswith(title) and note in it.frame.status
    assert not title.isascii() and not note.isascii()


@SIZES
def test_figures_that_are_nearly_equal_do_not_run_together(size):
    game = on("40\n1 0 9 1" + " 0" * 1595 + " 1", size=size)
    game.press("2", "1", "1")
    figures = (it for it, _ in placed_texts(game.ops) if re.search(r"\b8\d$", it.text))
    boxes = [inked(it).inset(-4, 0) for it in figures]
    assert len(boxes) >= 3
    assert not any(overlap(one, other) for one in boxes for other in boxes if one is not other)


def test_a_notice_leaves_the_score_in_sight_and_stays_on_its_screen():
    game = on(SEA, size=(390, 844))
    game.send(Notice(say("progress.unsaved")))
    score = max((it for it, _ in placed_texts(game.ops)), key=lambda it: it.size)
    assert Rect(*game.element("app.dismiss")[3:7]).y > 500 > score.y
    game.press("?")
    assert "app.dismiss" not in [it.id for it in game.frame.elements]


def test_lessons_count_rows_and_columns_from_one_as_errors_do():
    game, said = at("mistakes"), []
    for id in [it.id for it in game.frame.elements if it.id.startswith("mistakes.")]:
        game.use(id)
        game.think()
        while game.element("watch.step").enabled:
            game.press("right")
            game.run(2)
            said += [it for it in (game.frame.status, *game.frame.reading) if it[:3] != "Row"]
        game.press("escape")
    assert min(re.findall(r"(?:row|column) (\d+)", " ".join(said))) == "1"
    assert not re.search(r"\(\d+, ?\d+\)", " ".join(said))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_rule_is_not_named_before_it_is_explained(level):
    game = at(f"baby/{level}")
    while "Your move" in game.frame.status:
        assert "rule" not in " ".join([game.frame.status, *game.texts()])
        game.press("1")
    assert "stars." in game.frame.status and "rule" not in game.frame.status


def test_a_refused_step_says_why():
    game = on(WALLED_TANK)
    game.press("down")
    assert "as good as rock: you cannot reach size 6 here." in game.frame.status
    game.press("up")
    assert "The aquarium ends there." in game.frame.status


def test_a_result_that_had_help_promises_no_stars():
    game = on(TANK)
    game.press(*"h111")
    game.think()
    assert "1 star." in game.frame.status and "two stars" not in " ".join(game.texts())


def test_the_first_eleven_rivals_differ_in_colour():
    assert len({look_of(number).colour for number in range(1, 13)}) == 12


def test_undo_brings_the_shark_of_a_zoomed_board_back_in_sight(monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    game = on(crowded_tank(20), size=(390, 844))
    game.press("v", "1")
    game.run(2)
    for _ in range(6):
        for phase, place in ("down", (350, 500)), ("move", (40, 200)), ("up", (40, 200)):
            game.point(place, [phase], touch=True)
    game.run(2)
    assert game.element("right").width == 0
    game.point("play.undo", touch=True)
    game.run(2)
    assert game.element("right").width > 20


def test_a_file_opened_by_finger_speaks_of_taps(phone):
    phone.click("More")
    phone.click("Settings")
    phone.click("Back")
    phone.load(TANK)
    phone.hears("Your move")
    assert "arrow keys" not in phone.status()


def test_the_menu_and_the_fullest_more_have_eight_controls():
    assert len(Headless().frame.elements) == 8
    game = on(f"{TANK}\n{SEA}")
    game.press("1", "z")
    for keys in [], ["x"]:
        game.press(*keys)
        game.think()
        game.use("stage.more")
        rows = [it.name for it in game.frame.elements[1:]]
        assert len(rows) == (6 if keys else 8) and rows.count("Share") == 1
        game.press("escape")


def test_a_korean_word_shrinks_before_it_is_broken():
    typesetter = Typesetter(lambda text, font, size: len(text) * size)
    assert typesetter.fit("상어 소용돌이에서", "bold", 16, 80, 100) == (
        ("상어", "소용돌이에서"),
        13,
    )
