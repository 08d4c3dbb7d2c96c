"""The result of a game, and the way back to it."""

import re

import pytest

from tests.game.boards import BEST_JUMPS, SEA, TANK, board_of
from tests.game.headless import Headless, on, play_best


@pytest.mark.parametrize(
    ("first", "said"),
    [
        ("", "Flawless! No take-backs."),
        ("1z", "3 stars. Perfect! One take-back."),
        ("1z2r", "2 take-backs."),
    ],
)
def test_the_result_counts_take_backs_and_keeps_them(first, said):
    game = on(SEA)
    game.press(*first, *BEST_JUMPS, "z", "y")
    assert said in game.frame.status and said in game.reloaded().frame.status


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("211", "You beat the autopilot by 2 seconds."),
        ("111", "You tied with the autopilot."),
        ("sw111", "The autopilot won by 2 seconds."),
    ],
)
def test_the_result_says_who_won_the_race(keys, said):
    game = on(TANK)
    game.press(*keys)
    assert said in game.texts()


@pytest.mark.parametrize(("reduced_motion", "counts"), [(False, [0, 1, 2, 3]), (True, [3])])
def test_stars_land_one_by_one(reduced_motion, counts):
    game, seen = on(TANK, reduced_motion=reduced_motion), []
    game.press("2", "1", "1")
    for _ in range(200):
        stars = [op for op in game.ops if op.tag == "sprite" and op.name == "icon-star"]
        seen.append(len([it for it in stars if it.width > 60 and it.alpha == 1]))
        game.tick(0.03)
    assert list(dict.fromkeys(seen)) == counts


def test_a_finished_level_reopens_as_it_was_left():
    game = Headless(reduced_motion=True)
    game.visit("teen/19")
    game.press("1", "1", "escape")
    game.use("level-18")
    game.think()
    assert "Your move" not in game.frame.status and game.element("play.review").enabled


def test_a_level_left_half_way_is_marked_and_continue_names_it():
    game = Headless(reduced_motion=True)
    game.visit("teen/2")
    game.press("1", "z")
    game.visit("teen/1")
    game.press("1", "escape")
    assert game.texts().count("In progress") == 1
    assert game.element("level-0").description.startswith("In progress.")
    game.press("escape")
    assert game.element("start").name == "Continue: First Bite"


def test_a_players_words_for_a_board_outlast_a_bare_copy_of_it():
    game = on(f"# title: Mine\n# note: Go left.\n{TANK}")
    game.load(TANK)
    saved = game.app.shell.player.games.get(board_of(TANK))
    assert (saved.title, saved.note) == ("Mine", "Go left.")


def test_forced_moves_earn_stars_but_no_praise():
    game = Headless(reduced_motion=True)
    game.visit("teen/1")
    game.press("1", "1")
    assert "3 stars. Solved" in game.frame.status and "take-back" not in game.frame.status


def test_a_win_shows_the_shark_over_the_card_and_it_moves():
    game, seen = on(TANK, reduced_motion=False), set()
    game.press("2", "1", "1")
    for _ in range(30):
        game.run(0.25)
        seen |= {op.angle for op in game.ops if op.tag == "sprite" and op.name == "shark-baby"}
    assert len(seen) > 3


def test_a_loss_names_its_move_for_free_and_only_the_best_route_costs_a_star():
    game = on(SEA)
    game.press(*BEST_JUMPS[:2])
    while "Your move" in game.frame.status:
        game.press("1")
    game.think()
    assert "It went wrong at move 3." in game.frame.status and "take-back" not in game.frame.status
    game.press("e")
    game.think()
    assert "Move 3:" in game.frame.status
    assert "Your route" in game.texts() and "Best route" not in game.texts()
    game.press("r", *BEST_JUMPS[2:])
    assert "3 stars." in game.frame.status

    game = on(SEA)
    game.press("1", "1", "e")
    game.think()
    game.use("review.better")
    assert "Best route" in game.texts()
    game.press("r", *BEST_JUMPS)
    assert "2 stars." in game.frame.status


def test_the_price_of_help_is_said_only_when_help_is_first_asked_for():
    game = on(SEA)
    assert not re.search(r"\bstars?\b", " ".join(game.texts()))
    game.press("h")
    assert "With help: two stars at most" in game.texts()
    game.press("1", "h")
    assert "With help: two stars at most" not in game.texts()
    game = on(TANK, reduced_motion=False)
    game.press("x")
    game.think()
    assert "With help: two stars at most" in game.texts()


def test_a_chapter_has_its_own_water_a_total_and_a_medal_and_the_next_level_is_marked():
    game, waters = Headless(reduced_motion=True), set()
    for kind, campaign in game.app.shell.campaigns.items():
        for first, *_ in campaign.chapters.values():
            game.visit(f"{kind}/{first + 1}")
            waters.add(repr(game.ops[0].ops))
    assert len(waters) == 13
    for index in range(6):
        game.visit(f"teen/{index + 1}")
        play_best(game)
    game.visit("teen")
    assert game.frame.reading[:3] == ["Tide Pool", "18 of 18 stars", "Gold medal."]
    assert game.element("level-6").description.startswith("Next.") and "Next" in game.texts()
