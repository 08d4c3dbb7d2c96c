"""The lessons, and any board beside its code."""

import pytest

from game.problems import GAMES
from game.puzzles.baby import algorithm
from game.solvers import baby
from game.ui import theme
from game.ui.events import Activate
from tests.game.boards import REEF, SEA, TANK, board_of, crowded_tank
from tests.game.headless import Headless, centre, on, placed_texts


def at(address, asking=False, **options):
    game = Headless(**{"reduced_motion": True} | options)
    game.visit(address)
    game.press(*"q" * (not asking))
    return game


def said_after(game, key, count):
    said = []
    for _ in range(count):
        game.press(key)
        said.append(game.frame.status)
    return said


def test_learn_holds_both_lessons_and_the_tools_for_ones_own_program():
    game = Headless()
    game.use("learn")
    game.think()
    names = [it.name for it in game.frame.elements[1:]]
    assert names == ["BFS lesson", "DFS lesson", "Classic mistakes", "Check my program"]
    game.visit("check")
    assert game.frame.trail == ["", "learn", "check"]


@pytest.mark.parametrize(("lesson", "word", "answer"), [("bfs", "queue", 11), ("dfs", "stack", 18)])
def test_a_lesson_opens_paused_and_keeps_its_answer_for_the_end(lesson, word, answer):
    game = at(f"learn/{lesson}")
    first = game.frame.status
    game.run(5)
    assert game.frame.status == first and str(answer) not in " ".join([first, *game.texts()])
    assert all(word in it for it in said_after(game, "right", 60))
    game.press("end")
    assert f": {answer}." in game.frame.status and not [*game.app.shell.player.games.newest_first()]


def test_each_neighbour_is_skipped_or_added_for_its_reason():
    said = said_after(at("learn/bfs"), "1", 11)
    assert said[1].startswith("Up: a fish of size 4 is a wall") and "queue is empty" in said[1]
    assert said[2].startswith("Left: (1, 0) is new.") and said[2].endswith("front: (1, 0).")
    assert said[8].startswith("Left: (1, -1) is over the edge")
    assert said[9].startswith("Right: (1, 1) has been seen")


def test_the_search_finishes_its_ring_and_the_first_fish_met_loses():
    _, ring, choice, way, meal = said_after(at("learn/bfs"), "2", 5)
    assert "no tied fish is missed" in ring and "the parent of (1, 2) is (1, 1)" in way
    assert choice.startswith("(1, 3) wins the tie, although the search met (2, 0) first.")
    assert "The time is 2." in meal


def test_a_step_back_undoes_a_step_of_any_size():
    for lesson, key in [("bfs", "1"), ("bfs", "2"), ("bfs", "3"), ("dfs", "1"), ("dfs", "2")]:
        game = at(f"learn/{lesson}")
        said = said_after(game, key, 4)
        assert said_after(game, "left", 3) == said[-2::-1]


def test_out_leaves_this_call_and_its_caller_has_the_sea_that_it_had():
    game = at("learn/dfs")
    said_after(game, "1", 8)
    assert "2 fish are in line" in game.frame.status
    sea = game.frame.reading[-3:]
    game.press("2")
    assert "Calls on the stack: 2." in game.frame.status and game.frame.reading[-3:] != sea
    game.press("3")
    assert (
        game.frame.status.startswith("Back at depth 1") and "Best so far: 9." in game.frame.status
    )
    assert game.frame.reading[-3:] == sea


def test_a_question_stops_play_and_takes_its_answer_on_the_board():
    game = at("learn/bfs", asking=True)
    game.press("space")
    game.run(30)
    assert game.frame.status.startswith("Which cell leaves the queue next?")
    assert "take it from the front of the queue" in game.frame.reading
    x, y = centre(shark := game.element("cursor"))
    game.point((x - shark.width, y), touch=True)
    assert game.frame.status.startswith("Right! (1, 0) leaves the front of the queue.")
    assert "First in, first out" in game.frame.status


def test_a_step_over_a_question_shows_its_answer():
    game = at("learn/bfs", asking=True)
    *_, asked, shown = said_after(game, "2", 4)
    assert "Which does the shark eat?" in asked and shown.startswith("(1, 3) wins the tie")


@pytest.mark.parametrize("kind", GAMES)
def test_each_language_lights_a_line_of_its_own_and_is_remembered(kind):
    game, lit = at(f"{kind}/2/code"), set()
    game.press("1", "1")
    for _ in range(3):
        lit.add(next(it for it in game.frame.reading if " prefers " not in it))
        game.press("c")
    assert len(lit) == 3 and game.reloaded().element("code").name == "C++"


@pytest.mark.parametrize(("board", "answer"), [(SEA, 74), (TANK, 12), (REEF, 7)], ids=GAMES)
def test_any_board_is_stepped_through_and_that_is_help(board, answer):
    game = on(board)
    game.use("stage.more", "options.tools", "learn.step_through")
    game.think()
    games = game.app.shell.player.games
    assert not games.get(board_of(board)).play.helped
    game.press("end")
    assert f" {answer}." in game.frame.status and games.get(board_of(board)).play.helped


def test_a_full_aquarium_scrubs_without_making_the_steps_between(monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    searched = []
    search = algorithm.search
    monkeypatch.setattr(
        algorithm, "search", lambda *it, **named: searched.append(it) or search(*it, **named)
    )
    game = on(board := crowded_tank(20))
    game.visit(f"{game.address}/code")
    for share in 0.7, 0.31, 0.999:
        game.send(Activate("watch.position", share))
        assert game.element("watch.position").value == pytest.approx(share, abs=0.002)
    game.press("end")
    assert len(searched) == 4 and f": {baby.answer(board_of(board))}." in game.frame.status


def test_a_search_too_long_to_show_does_not_claim_the_answer(monkeypatch):
    monkeypatch.setattr("game.puzzles.teen.algorithm.MOST_CALLS", 3)
    game = at("learn/dfs")
    game.press("end")
    assert game.frame.status.startswith("Only the first 3 calls are shown. The best of those is 9")


def test_a_classroom_gets_larger_text_a_light_theme_and_the_full_screen():
    def caption():
        return next(it for it, _ in placed_texts(game.ops) if it.text.startswith("BFS finds"))

    game = at("learn/bfs")
    usual = caption()
    for name in "large_text", "light_theme", "full_screen":
        game.use("stage.more", f"learn.{name}")
    assert caption().size >= 1.4 * usual.size and game.host.full_screen
    assert (usual.colour, caption().colour) == (theme.INK, theme.LIGHT[theme.INK[:7]] + "ff")
    game.press("escape")
    assert theme.INK in {it.colour for it, _ in placed_texts(game.ops)}


@pytest.mark.page_in_ci
def test_a_lesson_by_finger_and_keys(phone):
    phone.click("Learn")
    phone.click("DFS lesson")
    phone.hears("The search will try every line", "stack: 0.")
    phone.click("Call")
    phone.hears("A call at depth 1 copies the sea")
    phone.press(*"11111")
    phone.hears("Fish 7 swims next. Where does it end up?")
    phone.press("down", "down", "right", "enter")
    phone.hears("Right! Fish 7 faces the edge, turns twice")
    phone.click("Pseudocode")
    phone.click("Python")
    phone.click("Out")
    phone.hears("The program prints the best: 18.")
