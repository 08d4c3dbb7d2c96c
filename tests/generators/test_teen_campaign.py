import re
from itertools import pairwise

import pytest

from game.boards.reader import read
from game.core.catalogue import Catalogue
from game.files import DiskBundle
from game.rules.teen import ENTRANCE, faces_edge, jumps, lane, swim
from tests.generators.plain_teen import (
    Position,
    best_line,
    bites_after,
    greedy_score,
    is_fair,
    long_detours,
    luck,
    misled,
)

BUNDLE = DiskBundle()
FILES = {name[5:-4]: name for name in BUNDLE.names("levels/teen")}
PACKS = {slug: read(BUNDLE.read(f"levels/teen/{name}")) for slug, name in FILES.items()}
LEVELS = {slug: pack.levels[0] for slug, pack in PACKS.items()}
STARTS = {slug: Position(level.board) for slug, level in LEVELS.items()}
PUZZLES = [slug for slug, name in FILES.items() if not name.startswith("1-")]
EXPERT = [slug for slug, name in FILES.items() if name.startswith("5-")]


def test_files_are_numbered_through_chapters_of_six():
    assert len(FILES) >= 30
    for index, name in enumerate(FILES.values()):
        assert re.fullmatch(rf"{index // 6 + 1}-{index + 1:02}-[a-z-]+\.txt", name)


@pytest.mark.parametrize("slug", FILES)
def test_a_level_is_one_sea_with_its_words_in_both_languages(slug):
    english, korean = (Catalogue(BUNDLE, language).entries for language in ("en", "ko"))
    level, chapter = LEVELS[slug], f"chapter.teen.{FILES[slug][0]}"
    assert PACKS[slug] == ((level,), ())
    assert level.title.lower().replace(" ", "-") == slug
    assert 0 < len(level.note) <= 90
    assert english[chapter]
    for key in chapter, f"level.teen.{slug}.title", f"level.teen.{slug}.note":
        assert re.search("[가-힣]", korean[key])


@pytest.mark.parametrize("slug", FILES)
def test_a_level_is_fair_and_has_jumps_to_make(slug):
    assert is_fair(STARTS[slug])
    assert len(best_line(STARTS[slug])) >= 3


@pytest.mark.parametrize("slug", PUZZLES)
def test_after_the_first_chapter_the_biggest_fish_loses(slug):
    assert greedy_score(STARTS[slug]) < STARTS[slug].best


def test_the_campaign_grows_from_sparse_seas_to_wide_ones():
    seas = [level.board for level in LEVELS.values()]
    fish = [len(sea.fish) for sea in seas]
    assert fish == sorted(fish)
    assert len(LEVELS[PUZZLES[0]].board.fish) == 5
    assert (4, 16) in {(sea.side, len(sea.fish)) for sea in seas}
    assert [sea.side for sea in seas[-2:]] == [5, 5]


def test_luck_helps_less_in_each_chapter_than_anywhere_in_the_one_before():
    chances = [luck(start, start.best) for start in STARTS.values()]
    chapters = [chances[first : first + 6] for first in range(0, len(chances), 6)]
    assert all(max(later) < min(earlier) for earlier, later in pairwise(chapters))


def test_the_last_chapter_is_expert_with_less_luck_at_each_level():
    starts = [STARTS[slug] for slug in EXPERT]
    for earlier, later in pairwise(starts):
        assert luck(earlier, earlier.best) > luck(later, later.best)
    for start in starts:
        assert len(long_detours(start)) >= 8
        assert 100 * greedy_score(start) <= 70 * start.best
        assert misled(start, 2) >= 2


def meals(line):
    return [position.meal for position in line]


def cells(line):
    return [position.cell for position in line]


def ahead(sea):
    return lane(sea.side, sea.shark, sea.facing)


def wrong_jump(line):
    (wrong,) = (option for option in line[0].options if option is not line[1])
    return wrong


def clears(line):
    return not line[-1].sea.fish


def arrival(line):
    """What brings the third meal into line with the shark."""
    fish, before, after = line[2].meal, line[1].bitten, line[1].sea
    cell = before.grid.index(fish)
    if cell in ahead(before):
        return "nothing"
    if swim(before, [fish]).grid.index(fish) != after.grid.index(fish):
        return "swap"
    front = lane(before.side, cell, before.headings[fish])
    return "edge" if not front else "shark" if front[0] == before.shark else "swim"


def times_offered(line, fish):
    return sum(fish in meals(position.options) for position in line)


def shore_to_shore(line):
    return sum(ahead(a.sea).index(b.cell) == a.sea.side - 2 for a, b in pairwise(line))


def on_the_edge(position):
    return bool({0, position.sea.side - 1} & set(divmod(position.cell, position.sea.side)))


# What each title and note promise of the best line.
IDEAS = {
    "first-bite": lambda line: clears(line) and all(len(it.options) <= 1 for it in line),
    "leap": lambda line: line[1] is line[0].options[1],
    "new-heading": lambda line: (
        faces_edge(wrong_jump(line).bitten) and wrong_jump(line).meal > line[1].meal
    ),
    "moving-targets": lambda line: (
        arrival(line) == "swim" and jumps(wrong_jump(line).bitten) and not wrong_jump(line).options
    ),
    "turning-point": lambda line: arrival(line) == "edge" and line[2].meal == 7,
    "trading-places": lambda line: arrival(line) == "swap",
    "roadblock": lambda line: arrival(line) == "shark",
    "the-one-that-got-away": lambda line: times_offered(line, 9) >= 2 and 9 not in meals(line),
    "small-fry": lambda line: all(b.meal == min(meals(a.options)) for a, b in pairwise(line)),
    "elevator": lambda line: {cell % 4 for cell in cells(line)} == {0},
    "homecoming": lambda line: line[-1].cell == ENTRANCE,
    "clean-plate": lambda line: clears(line) and len(line) == 8,
    "four-corners": lambda line: {0, 3, 12, 15} <= set(cells(line)),
    "inner-circle": lambda line: {5, 6, 9, 10} <= set(cells(line)),
    "watering-hole": lambda line: max(map(cells(line).count, cells(line))) == 3,
    "food-chain": lambda line: meals(line) == sorted(meals(line)),
    "mirage": lambda line: misled(line[0], 2) >= 3,
    "photo-finish": lambda line: line[0].best - 1 in [it.best for it in line[0].options],
    "full-house": lambda line: sum(len(it.options) == 3 for it in line) >= 5,
    "compass-rose": lambda line: len({it.sea.facing for it in line[:-1]}) == 8,
    "dessert": lambda line: line[-1].meal == 16 and times_offered(line, 16) >= 4,
    "clean-sweep": lambda line: clears(line) and line[0].best == 136,
    "long-haul": lambda line: shore_to_shore(line) >= 5,
    "graduation": lambda line: clears(line) and len(line) == 20,
    "false-starts": lambda line: [bites_after(it) >= 8 for it in line[0].options] == 4 * [True],
    "shoreline": lambda line: all(map(on_the_edge, line)) and shore_to_shore(line) >= 3,
    "less-is-more": lambda line: (len(line), 1 + bites_after(line[0])) == (15, 18),
    "uncharted-waters": lambda line: len(set(cells(line))) == len(line) == 16,
    "close-calls": lambda line: (
        sum(it.best >= line[0].best - 3 for it in long_detours(line[0])) == 3
    ),
    "leviathan": lambda line: clears(line) and line[0].best == 325,
}


@pytest.mark.parametrize("slug", FILES)
def test_a_level_does_what_its_words_say(slug):
    assert IDEAS[slug](best_line(STARTS[slug]))
