"""What was released keeps working. Each folder holds what one release wrote and printed.

Those files are never edited: a later release adds a folder, with only what is new in it.
"""

import io
import json
import sys
from pathlib import Path

import pytest

from game.boards import share
from game.boards.level import Level
from game.boards.reader import read
from game.boards.writer import write
from game.cli import main
from game.core.work import finish
from game.solvers import adult, route
from tests.game.boards import REEF, SEA, TANK, board_of
from tests.game.headless import Headless, Memory
from tests.shared import ROOT

RELEASES = FIRST, SECOND = [Path(__file__).with_name(name) for name in ("9c5828b", "1.1")]


def listed(name):
    texts = ((release / f"{name}.jsonl").read_text(encoding="utf-8") for release in RELEASES)
    return [json.loads(line) for text in texts for line in text.splitlines()]


def saves(name, release=FIRST):
    return Memory({it.name: it.read_text(encoding="utf-8") for it in (release / name).iterdir()})


def as_promised(now, then):
    """`now` without what a later release may do to the JSON: add fields, and reword `text`."""
    if isinstance(then, dict):
        return {
            name: it if name == "text" and now[name] else as_promised(now[name], it)
            for name, it in then.items()
        }
    if isinstance(then, list):
        return [as_promised(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("run", listed("commands"), ids=lambda run: " ".join(run["arguments"]))
def test_a_command_prints_and_exits_as_it_did(run, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(run["input"].encode()), "utf-8"))
    try:
        status = main([sys.executable if it == "PYTHON" else it for it in run["arguments"]])
    except SystemExit as exit:
        status = exit.code
    output = capsys.readouterr().out
    assert status == run["status"]
    if "--json" in run["arguments"] and not status:
        then = json.loads(run["output"])
        assert as_promised(json.loads(output), then) == then
    elif run["output"] is not None:
        assert output == run["output"]


def test_the_documented_route_gives_what_it_did():
    tank = read("3\n1 0 9\n0 3 0\n1 2 1").levels[0].board
    plan = finish(route.best_route(tank))
    assert (plan.moves, plan.result, plan.bound, plan.proven) == ((0, 6, 7, 8), 6, 6, True)
    again = finish(route.best_route(tank, known=plan.moves, budget=route.BUDGET // 10))
    assert again.result == 6


def test_the_documented_chase_gives_what_it_did():
    reef = read("3 3 2\n1 0 0\n0 2 0\n3 0 0\n1 1 1\n" + "4 2 3 1\n" * 12).levels[0].board
    plan = finish(adult.best_chase(reef))
    assert (adult.answer(reef), len(plan.moves), plan.result, plan.bound) == (4, 4, 4, 4)
    again = finish(adult.best_chase(reef, budget=adult.BUDGET // 10, earlier=plan))
    assert again.result == 4


@pytest.mark.parametrize("shared", listed("codes"), ids=lambda it: it["shows"])
def test_a_share_code_opens_on_the_position_that_was_shared(shared, monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    level = Level(board_of(shared["board"]), shared["title"], moves=tuple(shared["moves"]))
    assert (share.decode(shared["code"]), share.encode(level)) == (level, shared["code"])
    game = Headless(reduced_motion=True)
    game.load(f"https://example.org/sharks/#{shared['code']}")
    assert shared["shows"] in game.frame.status


def test_a_level_file_opens_whole():
    level = Level(board_of(TANK), "산호초", "Left first.", 12)
    assert read((FIRST / "level.txt").read_bytes()) == ((level,), ())
    level = Level(board_of(REEF), "암초", "Right first.", 7)
    assert read((SECOND / "level.txt").read_bytes()) == ((level,), ())


def test_every_level_keeps_its_number_and_its_board():
    for level in listed("levels"):
        (file,) = (ROOT / "levels" / level["puzzle"]).glob(f"?-{level['number']:02}-*")
        assert write(board_of(file.read_bytes())) == level["board"]


def test_a_save_keeps_its_stars_settings_and_game():
    game = Headless(storage=saves("campaign"))
    assert all(" 3 of " in game.element(kind).description for kind in ("teen", "baby"))
    settings = game.app.shell.player.progress.settings
    assert (settings.motion, settings.speed, settings.sound) == ("reduced", 2, False)
    assert game.app.shell.player.progress.record(board_of(TANK))[:2] == (1, 12)
    game.use("start")
    game.think()
    assert game.frame.title.startswith("Full House") and "Score: 24." in game.frame.status
    game.press(*"z321221")
    assert "3 stars." in game.frame.status


def test_a_saved_game_keeps_its_words_and_its_hint():
    game = Headless(reduced_motion=True, storage=saves("hinted"))
    game.use("start")
    game.think()
    assert game.frame.title.startswith("산호초") and "Time: 2." in game.frame.status
    game.press("r")
    assert "Left first." in game.frame.status
    game.press(*"211")
    assert "2 stars." in game.frame.status


def test_a_saved_daily_puzzle_keeps_its_date():
    game = Headless(reduced_motion=True, storage=saves("daily"))
    game.use("start")
    game.think()
    assert "Time: 4." in game.frame.status and "2027-03-14" in game.texts()


def test_a_save_with_no_game_keeps_its_language_and_record():
    game = Headless(storage=saves("finished"))
    assert game.element("start").name == "플레이"
    assert game.app.shell.player.progress.record(board_of(SEA))[:2] == (3, 74)


@pytest.mark.parametrize("imported", [False, True], ids=["stored", "imported"])
def test_a_chase_a_draft_a_pack_and_a_program_are_all_kept(imported):
    game = Headless(reduced_motion=True, storage=None if imported else saves("saves", SECOND))
    if imported:
        game.load((SECOND / "exported.json").read_bytes())
    player = game.app.shell.player
    assert player.progress.record(board_of(REEF))[:2] == (3, 4)
    game.visit("adult/2")
    assert "Time: 1." in game.frame.status and player.games.unfinished()[1].play.helped
    game.visit("pack-d62299acdc1d4c1c-2")
    assert game.frame.title.startswith("Two ways") and "Rivals: 2." in game.frame.status
    game.visit("editor/adult")
    game.press("enter")
    game.think()
    assert "Rivals: 3." in game.frame.status
    (program,) = player.programs.entries.values()
    assert program.source == "n = int(input())\nprint(n)  # 내 풀이\n"


@pytest.mark.parametrize("imported", [False, True], ids=["stored", "imported"])
def test_daily_results_keep_their_stars_and_their_streak(imported):
    folder = SECOND / "dailies"
    game = Headless(storage=None if imported else saves("dailies", SECOND), date="2026-12-28")
    if imported:
        progress = (folder / "progress.json").read_text(encoding="utf-8")
        game.load(f'{{"shark-school-progress": 1, "saves": {{"progress": {progress}}}}}')
    game.visit("daily")
    assert "2-day streak (best: 2)" in game.frame.status
    assert game.element("day-2026-12-27").description == "3 of 9 stars"
    game.use("day-2026-12-27", "teen")
    game.think()
    assert "Your best: " in " ".join(game.texts())  # so it is the board that was played then
