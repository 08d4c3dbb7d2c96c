"""Adult shark by real input: steering, what is foretold, and games that cannot be won."""

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.cli.console import spell
from game.problems.adult.story import tell_second
from game.puzzles.adult.looks import look_of
from game.rules.adult import LAST_SECOND, NEVER, next_moves, settle, steer
from game.screens.stage.scoreboard import BAR
from game.solvers.adult import simulate
from game.solvers.plan import Plan
from game.ui.ops import Box, Clip, Layer, Sprite
from tests.game.boards import (
    BEST_CHASE,
    HOPELESS_REEF,
    REEF,
    TRAP_REEF,
    board_of,
    crowded_reef,
    reef,
)
from tests.game.headless import Headless, centre, on


def sprites(ops):
    for op in ops:
        if isinstance(op, Sprite):
            yield op
        elif isinstance(op, Clip | Layer):
            yield from sprites(op.ops)


def drawn_in(game, rect, name):
    x, y, width, height = rect
    found = (it for it in sprites(game.ops) if it.name == name)
    return sum(x < it.x < x + width and y < it.y < y + height for it in found)


def square(game, id, down=0, right=0):
    """The cell of a move's control, or one that lies so many cells from it."""
    x, y, width, height = game.element(id)[3:7]
    return x + right * width, y + down * height, width, height


def test_meetings_next_moves_and_time_left_show_before_a_move():
    game = on(REEF)
    mine, theirs = square(game, "up"), square(game, "up", -1, 1)
    assert (drawn_in(game, mine, "burst"), drawn_in(game, mine, "arrow-next")) == (1, 1)
    assert (drawn_in(game, theirs, "burst"), drawn_in(game, theirs, "arrow-next")) == (1, 2)
    assert drawn_in(game, square(game, "down"), "burst") == 0
    start, pips = square(game, "up", 1), []
    for key in BEST_CHASE[:3]:
        game.press(key)
        pips.append(drawn_in(game, start, "mark-circle"))
    assert pips == [2, 1, 0]


def test_the_caption_tells_one_meeting_from_a_choice_of_them():
    assert "You can meet shark 3 at the gold burst." in " ".join(on(REEF).texts())
    game = on(reef(3, 2, ["0 0 2", "0 1 0", "3 0 0"], "1 1 1", ["1234", "3124", "4123"]))
    assert "Choose among sharks 2, 3." in " ".join(game.texts())


def test_a_move_is_credited_only_with_its_own_catch():
    game = on(REEF)
    game.press("up")
    assert "Swam up. Caught shark 3. Out elsewhere: shark 4." in game.frame.status
    game.press("z", "right")
    assert "Swam right. Out elsewhere: shark 4." in game.frame.status


def test_a_levels_note_stays_in_sight_and_is_read_out_once():
    game = Headless(reduced_motion=True)
    game.visit("adult/13")
    assert "Block it with your trail" in game.frame.status
    game.press("1")
    assert "Block it with your trail" in " ".join(game.texts())
    assert "Block it with your trail" not in game.frame.status


def test_a_zoomed_reef_offers_no_swipe():
    game = on(crowded_reef(20, 2, 3, one_colour=True), size=(390, 844))
    game.point("stage.zoom", touch=True)
    assert "Drag to look around." in game.frame.status
    game.point("stage.zoom", touch=True)
    assert "or swipe" in game.frame.status


def test_the_ghost_is_introduced():
    game = on(REEF)
    game.press("g", "right")
    assert "in a game of its own" in " ".join(game.texts())


def test_each_way_says_what_it_would_do_or_why_it_is_closed():
    game = on(REEF)
    assert "you chase off shark 3" in game.element("up").description
    game.press("left")
    assert "The reef ends there." in game.frame.status and "bump" in game.host.sounds
    game.press("d", "a")
    assert "own scent only when there is no clean water" in game.frame.status
    game.press("w")
    assert "Shark 3’s scent blocks that way for 2 more seconds." in game.frame.status
    game.point("right", ["move"])
    assert "Swim right: no meeting yet. Next you could meet shark 3." in game.frame.status
    assert game.figure() == 1


def test_a_long_swipe_and_a_double_click_are_one_step_each():
    game = Headless()
    game.load(REEF)
    x, y = centre(game.element("down"))
    game.point((x, y), ["down"], touch=True)
    for step in range(1, 8):
        game.point((x + 30 * step, y), ["move"], touch=True)
    game.point((x + 210, y), ["up"], touch=True)
    assert "Time: 1." in game.frame.status
    game.tick(0.1)  # the shark is still on its way
    target = centre(game.element("right"))
    game.point(target)
    game.point(target)
    assert "Time: 2." in game.frame.status


def test_a_tap_on_a_rival_tells_its_preferences_and_moves_nothing():
    game = on(REEF, size=(390, 844))
    x, y, width, height = square(game, "up", right=1)
    game.point((x + width / 2, y + height * 0.2), touch=True)
    assert "Shark 3 now prefers left, right, down, up." in game.frame.status
    assert game.figure() == 0


def drawn_courses(game):
    """By colour, the cells that each line passes through."""
    x, y, length, _ = square(game, "up", down=-1)  # of REEF at its start, the first cell
    board = next(it for it in game.ops if isinstance(it, Clip))
    return {
        line.colour: [
            int((layer.y + down - y) // length * 5 + (layer.x + across - x) // length)
            for across, down in line.points
        ]
        for layer in board.ops
        if isinstance(layer, Layer)
        for line in layer.ops
        if line.tag == "line"
    }


def test_a_switch_shows_every_course_and_a_preview_changes_them():
    game, start = on(REEF, size=(390, 844)), board_of(REEF)
    assert not drawn_courses(game)
    game.point("play.courses", touch=True)
    game = game.reloaded()
    untouched = start._replace(sharks=start.rivals)
    for move, first in (None, settle(untouched, next_moves(untouched))), ("up", steer(start, 5)):
        if move:
            game.point(move, touch=True)
        reef, cells = first, {it.number: [it.cell] for it in start.rivals}
        for shark in next_moves(start)[1:]:
            cells[shark.number].append(shark.cell)
        for _ in range(3):
            moved = [it for it in next_moves(reef) if it.number != 1]
            for shark in moved:
                cells[shark.number].append(shark.cell)
            reef = settle(reef, moved)
        assert drawn_courses(game) == {look_of(number).colour: it for number, it in cells.items()}


def test_a_reef_that_zooms_has_the_switch_under_more():
    game = on(crowded_reef(20, 2, 3, one_colour=True), size=(390, 844))
    game.use("stage.more", "play.courses")
    assert game.app.shell.settings.courses


def test_a_shark_that_is_boxed_in_waits():
    game = on(reef(3, 1, ["1 2 0", "3 0 0", "0 0 0"], "1 1 1", ["1234"] * 3))
    game.press("right")
    assert game.figure() == 0
    game.press("space")
    assert game.figure() == 1 and "Waited." in game.frame.status


def test_a_screen_reader_gets_each_shark_and_scent():
    game = on(REEF)
    game.press("right")
    assert "Row 3: scent of 1 for 2 s in column 1, shark 1 in column 2 facing right." in (
        game.frame.reading
    )
    assert any("shark 3 in column 1 going right next" in it for it in game.frame.reading)


def test_a_lost_game_is_called_at_no_cost_in_stars():
    game = on(TRAP_REEF)
    game.press("down")
    game.think()
    assert "can no longer be won" in game.frame.status and not game.element("play.hint").enabled
    game = game.reloaded()
    assert "can no longer be won" in game.frame.status
    game.press("enter")
    assert "no longer" not in game.frame.status
    game.press("right", "right", "down")
    game.think()
    assert "3 stars." in game.frame.status


def test_a_board_that_cannot_be_won_says_why_and_has_no_best_time():
    game = on(HOPELESS_REEF)
    for words in (
        "can never be won",
        "opposite colours",
        "Best possible: no win.",
        "Autopilot: no win.",
    ):
        assert words in game.frame.status
    assert {"cannot be won", "autopilot loses"} <= set(game.texts())
    assert not any("star" in it.split() for it in game.texts())
    game.press("x", "b")
    game.run(1)
    assert "No play wins from here" in game.frame.status


@pytest.mark.parametrize(
    ("board", "first", "reviewed"),
    [(TRAP_REEF, 3, "After move 1, the game could not be won."), (HOPELESS_REEF, 1, "never be")],
    ids=["lost", "hopeless"],
)
def test_running_out_of_time_earns_nothing(board, first, reviewed):
    start = board_of(board)
    moves = (first, *(it.shark for it in simulate(steer(start, first))))
    game = on(encode(Level(start, moves=moves[:-1])))
    game.press("1")
    game.think()
    assert game.figure() == LAST_SECOND
    assert "Time is up" in game.frame.status and "0 stars." in game.frame.status
    assert game.app.shell.player.progress.record(start) is None
    track, filled = (it.width for it in game.ops if isinstance(it, Box) and it.height == BAR)
    assert filled == pytest.approx(track, abs=1)
    game.press("e")
    game.think()
    assert reviewed in game.frame.status and "-1" not in game.frame.status


def test_a_long_review_can_be_used_before_it_is_finished():
    start = board_of(crowded_reef(8, 6, 3, one_colour=True))
    moves = [it.shark for it in simulate(start)]
    game = on(encode(Level(start, moves=tuple(moves[:-1]))))
    game.press("1")
    game.think()
    game.press("e")
    assert "still to be worked out" in game.element("leg-2").name
    game.use("leg-2")
    while "still to be worked out" in game.frame.status:
        game.app.think()
        game.tick()
    assert game.app.busy and "Move 3: " in game.frame.status
    game.press("r")
    assert game.figure() == 2


def test_a_search_that_finds_no_win_does_not_call_the_game_lost(monkeypatch):
    def gives_up(reef, *_):
        yield
        return Plan((), NEVER, reef.seconds + 1)

    monkeypatch.setattr("game.puzzles.adult.puzzle.best_chase", gives_up)
    game = on(REEF)
    game.press("h", "h")
    game.think()
    assert "there may be one" in game.frame.status and "Best found: no win." in game.frame.status
    game.press(*BEST_CHASE)
    game.think()
    assert "you won where the solver found no win" in game.frame.status


def test_the_rule_shows_its_preferences_and_its_code_with_the_variables():
    game = on(REEF)
    game.press("x", "space", "home", "right")
    game.run(1)
    assert "Shark 1 now prefers up, right, down, left." in " ".join(game.frame.reading)
    game.press("c")
    game.think()
    game.press("q", "1")
    assert "shark=1   r=2   c=0   way=1   prefer=[0 3 1 2]" in game.frame.reading
    game.press("2")
    assert "Shark 4 arrived at (0, 1) with shark 2" in game.frame.status
    game.press("escape")
    game.press("end")
    assert "The rule took 7 seconds." in game.frame.status


def test_a_crowd_shows_its_times_unless_it_plays_too_fast_to_read():
    game = on(crowded_reef(20, 30, 50))
    game.press("x")
    game.run(3)
    assert game.texts().count("49") > 10
    game.press("+", "+")
    assert game.texts().count("49") == 0
    game.press("space")
    assert game.texts().count("49") > 10


def test_a_second_is_told_as_it_is_given_even_against_the_rules():
    before = board_of(REEF)
    moved = next_moves(before)
    after = settle(before, moved[::-1])  # the highest number keeps each cell
    beat = tell_second(before, moved, after)
    assert beat.act.facts()["out"] == [1, 2] and "sharks 1, 2" in spell(beat.says)


def test_rivals_differ_without_their_colours():
    looks = [look_of(number) for number in range(1, 32)]
    assert len({(it.shape, it.build) for it in looks}) == len(looks)
    assert len({it.shape for it in looks[:7]}) == 7
