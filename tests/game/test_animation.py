"""What the eye gets: pace, the same frame however it is reached, and the number at the end."""

import pytest
from hypothesis import given, settings

from game.boards.writer import write
from game.solvers import baby, teen
from game.ui.events import Activate
from tests.game.boards import SEA, TANK, crowded_tank
from tests.game.headless import Headless
from tests.rules.strategies import as_sea, as_tank, seas, seeded, tanks
from tests.shared import CASES, cases, long, needs_shared


def figure_at_the_end(content):
    """The number on the scoreboard once auto-play is over."""
    game = Headless()
    game.load(content, watch=True)
    game.press("end")
    return game.figure()


@settings(seeded, max_examples=30)
@given(seas().map(as_sea), tanks().map(as_tank))
def test_auto_play_ends_on_the_answer(sea, tank):
    assert figure_at_the_end(write(sea)) == teen.answer(sea)
    assert figure_at_the_end(write(tank)) == baby.answer(tank)


@long
@needs_shared
def test_auto_play_ends_on_the_answer_of_every_outside_case(monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)  # the best route is not what is shown
    known = [(case["board"], case["answer"]) for case in cases("answers.jsonl")]
    for file in (CASES / "published").glob("*.in"):
        known.append((file.read_bytes(), int(file.with_suffix(".out").read_bytes())))
    assert [figure_at_the_end(board) for board, _ in known] == [answer for _, answer in known]


@pytest.mark.parametrize(
    ("board", "keys"),
    [(SEA, ""), (SEA, "b"), (TANK, ""), (crowded_tank(12), "")],
    ids=["best line", "search", "hunt", "tiles"],
)
def test_scrubbing_gives_the_frame_that_pausing_gave(board, keys, monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    monkeypatch.setattr("game.screens.app.IDLE_SECONDS", 0)
    monkeypatch.setattr("game.ui.board.creatures.wag", lambda *_: 0)
    monkeypatch.setattr("game.screens.chrome.BUBBLES", 0)
    game = Headless()
    game.load(board, watch=True)
    game.press(*keys)
    game.run(0.5)
    played = []
    for _ in range(25):
        game.tick(0.2171)
        game.press("space")
        played.append((game.element("watch.position").value, rounded(game.ops)))
        game.press("space")
    assert len({repr(ops) for _, ops in played}) > 15
    for share, ops in reversed(played):
        game.send(Activate("watch.position", share))
        assert rounded(game.ops) == ops


def rounded(value):
    if isinstance(value, list | tuple):
        return [rounded(item) for item in value]
    return round(value + 1e-4, 2) if isinstance(value, float) else value


def seconds_showing(game, words):
    frames = 0
    for _ in range(600):
        game.tick(0.01)
        frames += any(words in text for text in game.texts())
    return frames / 100


def test_the_fish_ripple_in_a_second_and_a_half():
    game = Headless()
    game.load(SEA)
    assert seconds_showing(game, "lowest number first") == pytest.approx(1.5, abs=0.03)


def test_slow_speeds_tell_of_one_fish_at_a_time():
    game = Headless()
    game.load(SEA, watch=True)
    game.press("-")
    assert seconds_showing(game, "Fish 2 ") >= 1


@pytest.mark.parametrize("reduced_motion", [False, True], ids=["full motion", "reduced motion"])
def test_step_replays_the_last_move_fish_by_fish(reduced_motion):
    game = Headless(reduced_motion=reduced_motion)
    game.load(SEA)
    game.run(4)
    told = []
    for _ in range(4):
        game.press(".")
        game.run(2)
        told.append(game.frame.status)
    assert [sentence[:7] for sentence in told] == ["The sha", "Fish 1 ", "Fish 2 ", "Fish 3 "]


def test_left_alone_it_stops_asking_for_frames_unless_something_plays():
    game = Headless()
    game.run(25)
    assert not game.frame.moving
    game.load(SEA, watch=True)
    game.press("-", "-")
    game.run(25)
    assert game.frame.moving
    game.press("space")
    game.run(25)
    assert not game.frame.moving


def test_with_reduced_motion_a_move_is_over_at_once():
    game = Headless(reduced_motion=True)
    game.load(SEA)
    game.press("1")
    assert "20" in game.texts() and not game.frame.moving
