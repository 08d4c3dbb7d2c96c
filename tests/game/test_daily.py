"""The daily puzzles: their days, the streak, the calendar and the shared result."""

import json
import re

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.core.work import finish
from game.problems import GAMES
from game.puzzles import PUZZLES
from tests.game.headless import Headless, Memory, play_best, play_first_choices

MONDAY = "2027-03-08"


def at(address, storage=None, date=MONDAY):
    game = Headless(reduced_motion=True, storage=storage, date=date)
    game.visit(address)
    return game


def finish_the_daily(storage, date, address="daily"):
    game = at(address, storage, date)
    game.use("teen")
    play_first_choices(game)
    return game


def on_the_menu(storage, date):
    return Headless(storage=storage, date=date).element("daily").description


@pytest.mark.parametrize(
    ("date", "difficulty"),
    [
        ("2026-12-28", "medium"),
        ("2027-01-03", "medium"),
        ("2027-01-04", "easy"),
        ("2027-01-07", "medium"),
        ("2027-01-09", "hard"),
        ("2027-01-10", "expert"),
    ],
)
def test_the_week_rises_and_earlier_days_keep_their_boards(date, difficulty):
    generator = PUZZLES["teen"].generator
    seeded = generator.generate(int(date.replace("-", "")), difficulty)
    assert finish(generator.daily(date)) == finish(seeded)
    assert any(
        text.endswith(f"{date} · {difficulty.title()}") for text in at("daily", date=date).texts()
    )


def test_the_streak_grows_waits_a_day_and_ends_but_the_best_stays():
    storage = Memory()
    assert on_the_menu(storage, "2027-03-31") == "New today"
    finish_the_daily(storage, "2027-03-31")
    assert on_the_menu(storage, "2027-03-31") == "1 of 3 · 1-day streak"
    assert on_the_menu(storage, "2027-04-01") == "New today · 1-day streak"
    finish_the_daily(storage, "2027-04-01")
    assert on_the_menu(storage, "2027-04-01") == "1 of 3 · 2-day streak"
    assert "0-day streak (best: 2)" in at("daily", storage, "2027-04-03").frame.status


def test_a_past_day_earns_stars_in_the_calendar_and_no_streak():
    game = at("daily", date="2027-03-01")
    game.use("daily.earlier", "day-2027-02-22", "teen")
    play_best(game)
    game.visit("daily")
    assert "0-day streak (best: 0)" in game.frame.status
    assert game.element("day-2027-02-22").description == "3 of 9 stars"


def test_a_puzzle_finished_after_midnight_does_not_count_for_the_streak():
    game = at("daily")
    game.use("teen")
    game.think()
    game.host.date = "2027-03-09"
    play_best(game)
    assert "3 stars." in game.frame.status
    assert on_the_menu(game.host.storage, "2027-03-09") == "New today"


def test_a_day_to_come_cannot_be_played_and_the_clock_says_when():
    game = at("daily")
    assert "1:02:05" in game.texts() and game.frame.ticking
    assert "day-2027-03-09" not in [it.id for it in game.frame.elements]
    game.visit("daily/2027-03-09")
    assert "not begun" in game.frame.status and [it.id for it in game.frame.elements] == [
        "app.back"
    ]


def test_one_card_has_all_three_with_a_square_for_each_move():
    game = at("daily")
    game.host.address = "https://example.org/sharks/"
    game.use("teen")
    play_first_choices(game)
    assert "3 stars." not in game.frame.status
    game.visit("daily")
    game.use("play.copy_result")
    assert re.search(r"Teen shark [★☆]{3} 🟩*🟥🟩*\nBaby shark ⬜\n", game.host.clipboard)

    game.use("teen")
    game.think()
    game.press("r")
    for _ in GAMES:
        play_best(game)
        game.use("onward")
    card = (
        "Shark School #74 · 2027-03-08\nTeen shark ★★★ 🟩*🟨🟩*\nBaby shark ★★★ 🟩+\n"
        "Adult shark ★★★ 🟩+\nhttps://example.org/sharks/#daily/2027-03-08"
    )
    assert re.fullmatch(card, game.host.clipboard)
    assert on_the_menu(game.host.storage, MONDAY) == "Done · 1-day streak"

    friend = at("")
    friend.load(game.host.clipboard)
    assert friend.address == f"daily/{MONDAY}"
    game.visit("statistics")
    assert re.fullmatch(r"Week of 2027-03-08: 9\d%.", game.frame.reading[-1])
    assert "Boards finished: 3. Days played: 1." in game.frame.status


def test_a_replay_that_is_no_better_leaves_the_days_result():
    game = at("daily")
    game.use("teen")
    play_best(game)
    best = json.loads(game.host.storage["progress.json"])["days"]
    for play in play_first_choices, play_best:
        game.press("r")
        play(game)
    assert json.loads(game.host.storage["progress.json"])["days"] == best != {}


@pytest.mark.parametrize("kind", GAMES)
def test_the_daily_counts_when_it_is_opened_by_its_link(kind):
    game = at(encode(Level(finish(PUZZLES[kind].generator.daily(MONDAY)))))
    play_best(game)
    assert on_the_menu(game.host.storage, MONDAY) == "1 of 3 · 1-day streak"
