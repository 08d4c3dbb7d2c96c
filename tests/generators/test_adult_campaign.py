"""What every level in levels/adult promises."""

import json
import re
from functools import cache
from itertools import pairwise

import pytest

from game.boards.reader import read
from game.core.work import finish
from game.puzzles.adult.generator import FAIR_CHANCE
from game.puzzles.adult.players import Node, chance, interceptor, planner
from game.rules.adult import NEVER
from game.solvers.adult import BUDGET, answer, best_chase
from tests.generators.plain_adult import (
    chases,
    chasing_loses,
    count,
    follow,
    intercept,
    seconds,
)
from tests.shared import ROOT

FILES = sorted((ROOT / "levels" / "adult").glob("*.txt"))
NAMES = [re.fullmatch(r"(\d)-(\d\d)-([a-z-]+)", file.stem).groups() for file in FILES]
PACKS = [read(file.read_bytes()) for file in FILES]
LEVELS = {slug: pack.levels[0] for (_, _, slug), pack in zip(NAMES, PACKS, strict=True)}
PUZZLES = [slug for chapter, _, slug in NAMES if chapter != "1"]


@cache
def par(slug):
    """Proven on a budget small enough for a phone that is opening the level."""
    plan = finish(best_chase(LEVELS[slug].board, BUDGET // 10))
    assert plan.proven
    return plan.result


def text(language):
    return json.loads((ROOT / "assets" / "text" / language / "adult-levels.json").read_bytes())


def test_three_chapters_of_six_numbered_in_order():
    numbers = [(int(chapter), int(number)) for chapter, number, _ in NAMES]
    assert numbers == [(1 + index // 6, 1 + index) for index in range(18)]


def test_each_file_is_one_small_level_like_no_other():
    assert all(len(pack.levels) == 1 and not pack.warnings for pack in PACKS)
    for field in "board", "title", "note":
        assert len({getattr(level, field) for level in LEVELS.values()}) == len(FILES)
    assert all(0 < len(it.note) <= 90 and 4 <= it.board.side <= 7 for it in LEVELS.values())


def test_chapters_are_named_and_everything_is_in_korean():
    chapters = {f"chapter.adult.{chapter}" for chapter, _, _ in NAMES}
    levels = {f"level.adult.{slug}.{field}" for slug in LEVELS for field in ("title", "note")}
    assert set(text("en")) == chapters
    assert set(text("ko")) == chapters | levels
    assert all(re.search("[가-힣]", sentence) for sentence in text("ko").values())


@pytest.mark.parametrize("slug", PUZZLES)
def test_after_the_lessons_the_rule_loses_and_so_does_every_chase_of_the_nearest(slug):
    reef = LEVELS[slug].board
    assert answer(reef) == NEVER or answer(reef) > par(slug)
    assert chasing_loses(reef, par(slug))


@pytest.mark.parametrize("slug", LEVELS)
def test_looking_five_seconds_ahead_has_a_fair_chance(slug):
    assert finish(chance(Node(LEVELS[slug].board), planner(5), par(slug))) >= FAIR_CHANCE


def test_pars_never_fall_within_a_chapter():
    for (chapter, _, slug), (next_chapter, _, following) in pairwise(NAMES):
        assert chapter != next_chapter or slug == "cut-them-off" or par(slug) <= par(following)


def total(chase, event):
    return sum(len(getattr(second, event)) for second in seconds(chase))


def catches(chase):
    return [[it.number for it in second.caught] for second in seconds(chase) if second.caught]


def leaves_the_nearest(chase):
    return chase[1] not in follow(chase[0]) + intercept(chase[0])


def steers(number, into):
    def check(chase):
        return any(
            (it.number, second.after.owners[it.cell]) == (number, into)
            for second in seconds(chase)
            for it in second.steered
        )

    return check


def topples_in_turn(chase):
    """Shark 4 is spared and turned into 5. From then on, each winner is the next to fall."""
    falls = [
        (it.number, second.after.owners[it.cell])
        for second in seconds(chase)
        for it in second.ousted
    ]
    spared = count(chase, "passes_up") and steers(4, into=4)(chase)
    return spared and falls == [(5, 4), (4, 3), (3, 2)]


def pens_shark_two(chase):
    """The player's trail alone keeps it from clean water for three seconds, and it goes last."""
    penned = [it.number for each in seconds(chase) for it in each.turned if it in each.boxed_in]
    return penned.count(2) >= 3 and [it.number for it in chase[-2].rivals] == [2]


# What the title and the note promise of every best chase.
IDEAS = {
    "first-meeting": lambda chase: finish(chance(Node(chase[0]), interceptor, 3)) == 1,
    "fading-trail": lambda chase: seconds(chase)[-1].just_faded,
    "cut-them-off": lambda chase: not chases(chase[0], chase[-1].seconds + 2, follow),
    "pecking-order": lambda chase: total(chase, "ousted") == 1 and not count(chase, "turned"),
    "about-turn": lambda chase: count(chase, "retraces"),
    "sheepdog": steers(4, into=3),
    "two-birds": lambda chase: len(seconds(chase)[-1].caught) == 2,
    "without-a-trace": lambda chase: (
        (chase[0].scent_seconds, len(chase[0].rivals), len(chase)) == (1, 4, 6)
    ),
    "not-yet": lambda chase: seconds(chase)[0].passes_up,
    "wrong-way": leaves_the_nearest,
    "funnel": lambda chase: len((last := seconds(chase)[-1]).caught) == 2 and last.turned,
    "wet-paint": lambda chase: chase[0].scent_seconds > len(chase) and count(chase, "retraces"),
    "roadblock": steers(4, into=3),
    "bank-shot": steers(5, into=2),
    "rush-hour": lambda chase: (total(chase, "caught"), total(chase, "ousted")) == (4, 4),
    "dominoes": topples_in_turn,
    "holding-pen": pens_shark_two,
    "last-shark-swimming": lambda chase: (
        steers(5, into=3)(chase) and catches(chase)[-2:] == [[4], [3, 6]]
    ),
}


@pytest.mark.parametrize("slug", LEVELS)
def test_trying_every_game_confirms_the_par_and_what_the_level_says(slug):
    best = chases(LEVELS[slug].board, par(slug))
    assert {chase[-1].seconds for chase in best} == {par(slug)}
    assert all(map(IDEAS[slug], best))
