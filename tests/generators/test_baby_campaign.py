"""What every level in levels/baby promises."""

import json
import re

import pytest

from game.boards.reader import read
from game.core.work import finish
from game.puzzles.baby.players import foresight_is_enough
from game.rules.baby import WATER
from game.solvers.baby import answer, hunt, swim_to
from game.solvers.route import BUDGET, best_route
from tests.route.plain import fewest_seconds
from tests.shared import ROOT

FILES = sorted((ROOT / "levels" / "baby").glob("*.txt"))
NAMES = [re.fullmatch(r"(\d)-(\d\d)-([a-z-]+)", file.stem).groups() for file in FILES]
PACKS = [read(file.read_bytes()) for file in FILES]
LEVELS = {slug: pack.levels[0] for (_, _, slug), pack in zip(NAMES, PACKS, strict=True)}
LESSONS = 5  # levels on which following the rule is enough


def par(slug):
    """The best route, on a budget small enough for a phone that is opening the level."""
    return finish(best_route(LEVELS[slug].board, budget=BUDGET // 20))


def text(language):
    return json.loads((ROOT / "assets" / "text" / language / "baby-levels.json").read_bytes())


def test_four_chapters_of_six_numbered_in_order():
    numbers = [(int(chapter), int(number)) for chapter, number, _ in NAMES]
    assert numbers == [(1 + index // 6, 1 + index) for index in range(24)]


def test_each_file_is_one_level_like_no_other():
    assert all(len(pack.levels) == 1 and not pack.warnings for pack in PACKS)
    for field in "board", "title", "note":
        assert len({getattr(level, field) for level in LEVELS.values()}) == len(FILES)


def test_chapters_are_named_and_everything_is_in_korean():
    chapters = {f"chapter.baby.{chapter}" for chapter, _, _ in NAMES}
    levels = {f"level.baby.{slug}.{field}" for slug in LEVELS for field in ("title", "note")}
    assert set(text("en")) == chapters
    assert set(text("ko")) == chapters | levels
    assert all(re.search("[가-힣]", sentence) for sentence in text("ko").values())


def test_every_chapter_has_more_meals_than_the_last():
    meals = [len(list(hunt(level.board))) for level in LEVELS.values()]
    chapters = [meals[start : start + 6] for start in range(0, len(meals), 6)]
    assert all(max(chapters[index]) <= min(chapters[index + 1]) for index in range(3))


@pytest.mark.parametrize("slug", LEVELS)
def test_a_level_is_small_labelled_and_quickly_proven(slug):
    level, plan = LEVELS[slug], par(slug)
    assert level.title
    assert 0 < len(level.note) <= 90
    assert level.board.side <= 10
    assert plan.proven
    if len(plan.moves) <= 12:
        assert plan.result == fewest_seconds(level.board)


@pytest.mark.parametrize("slug", list(LEVELS)[:LESSONS])
def test_a_lesson_has_no_trap(slug):
    assert answer(LEVELS[slug].board) == par(slug).result


@pytest.mark.parametrize("slug", list(LEVELS)[LESSONS:])
def test_nearest_first_loses_and_not_by_a_mere_tie_break(slug):
    tank, best = LEVELS[slug].board, par(slug).result
    assert best <= 0.85 * answer(tank)
    # That one level is all ties: its best route eats a neighbour at every step.
    assert finish(foresight_is_enough(tank, 1, best)) == (slug == "not-a-drop")


def test_not_a_drop_can_be_played_with_a_meal_at_every_step():
    plan = par("not-a-drop")
    assert plan.result == len(plan.moves) == 24


def test_apex_ends_with_an_empty_tank():
    tank = LEVELS["apex"].board
    for goal in par("apex").moves:
        tank = swim_to(tank, goal)
    assert set(tank.grid) == {WATER}
