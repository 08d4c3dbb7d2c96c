"""What every level in levels/baby promises."""

import json
import re
from functools import cache
from itertools import pairwise

import pytest

from game.boards.reader import read
from game.core.work import finish
from game.puzzles.baby.players import foresight_is_enough
from game.rules.baby import WATER
from game.rules.board import beside
from game.solvers.baby import answer, hunt, swim_to
from game.solvers.route import BUDGET, best_route
from tests.generators.plain_baby import GROWTHS, Hunts, needs_two_growths, size_after
from tests.route.plain import fewest_seconds
from tests.shared import ROOT

FILES = sorted((ROOT / "levels" / "baby").glob("*.txt"))
NAMES = [re.fullmatch(r"(\d)-(\d\d)-([a-z-]+)", file.stem).groups() for file in FILES]
PACKS = [read(file.read_bytes()) for file in FILES]
LEVELS = {slug: pack.levels[0] for (_, _, slug), pack in zip(NAMES, PACKS, strict=True)}
LESSONS = 5  # levels on which following the rule is enough
EXPERT = [slug for chapter, _, slug in NAMES if chapter == "5"]


def par(slug):
    """The best route, on a budget small enough for a phone that is opening the level."""
    return finish(best_route(LEVELS[slug].board, budget=BUDGET // 20))


def text(language):
    return json.loads((ROOT / "assets" / "text" / language / "baby-levels.json").read_bytes())


def test_five_chapters_of_six_numbered_in_order():
    numbers = [(int(chapter), int(number)) for chapter, number, _ in NAMES]
    assert numbers == [(1 + index // 6, 1 + index) for index in range(30)]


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


def test_each_of_the_first_four_chapters_has_more_meals_than_the_last():
    meals = [len(list(hunt(level.board))) for level in LEVELS.values()]
    chapters = [meals[start : start + 6] for start in range(0, len(meals), 6)]
    assert all(max(chapters[index]) <= min(chapters[index + 1]) for index in range(3))


@pytest.mark.parametrize("slug", LEVELS)
def test_a_level_is_small_labelled_and_quickly_proven(slug):
    level, plan = LEVELS[slug], par(slug)
    assert level.title
    assert 0 < len(level.note) <= 90
    assert level.board.side <= (11 if slug in EXPERT else 10)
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


@cache
def hunts_of(slug):
    return Hunts(LEVELS[slug].board)


@pytest.mark.parametrize("slug", EXPERT)
def test_an_expert_level_needs_a_plan_two_growths_ahead(slug):
    best = par(slug).result
    assert needs_two_growths(hunts_of(slug), best)
    assert not finish(foresight_is_enough(LEVELS[slug].board, 2, best))


def test_expert_levels_grow_longer():
    lengths = [(len(plan.moves), plan.result) for plan in map(par, EXPERT)]
    assert lengths == sorted(lengths)


def places(route):
    return [shark for (shark, _), _ in route]


def first_meals(hunts):
    return {shark: seconds for (shark, _), seconds in hunts.next_meals(hunts.start).items()}


def delays(hunts, route):
    """How much longer than it must the route takes over each of its first three growths."""
    return [
        route[grown][1] - route[before][1] - hunts.soonest(route[before][0], grown)
        for before, grown in pairwise([0, *GROWTHS[:3]])
    ]


def saves_a_snack(hunts, route):
    snacks = [place for place, seconds in first_meals(hunts).items() if seconds <= 2]
    return len(snacks) == 2 and places(route)[-1] in snacks


def doubles_back(hunts, route):
    locks = {(column, hunts.fish[row, column]) for row, column in hunts.fish if column % 3 == 2}
    basins = [column // 3 for _, column in places(route) if column % 3 != 2]
    firsts = list(dict.fromkeys(basins))
    return {it for it in locks if it[1] < 6} == {(5, 3), (2, 4), (8, 5)} and firsts == [1, 2, 0, 3]


def starts_farthest(hunts, route):
    meals = first_meals(hunts)
    return len(meals) == 4 and sorted(meals, key=meals.get)[-1] == places(route)[1]


# What each note promises of every best route.
IDEAS = {
    "hourglass": lambda hunts, route: (
        hunts.soonest(hunts.start, 2) == 3 and delays(hunts, route)[0] >= 5
    ),
    "leftovers": saves_a_snack,
    "trident": lambda hunts, route: size_after(len(route) - 1) == 5 and all(delays(hunts, route)),
    "canal-locks": doubles_back,
    "whale-bones": starts_farthest,
}


@pytest.mark.parametrize("slug", IDEAS)
def test_an_expert_level_does_what_its_note_says(slug):
    hunts = hunts_of(slug)
    for route in hunts.best_routes(hunts.start):
        assert route[-1][1] == par(slug).result
        assert IDEAS[slug](hunts, route)


def test_the_ninth_room_is_walled_in_and_yet_its_fish_are_eaten():
    tank = LEVELS["the-ninth-room"].board
    room = {row * tank.side + column for row in range(4, 7) for column in range(4, 7)}
    around = {near for cell in room for near in beside(tank.side, cell)} - room
    assert {tank.grid[cell] for cell in around} == {6}
    assert tank.shark not in room
    assert len(room & set(par("the-ninth-room").moves)) == 2
