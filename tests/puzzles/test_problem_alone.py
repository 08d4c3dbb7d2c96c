"""A Problem's table and one line in the list give every command, with no game."""

import json

import pytest
from PIL import Image

from game.cli import main
from tests.game.headless import Headless

pytestmark = pytest.mark.usefixtures("toll_alone")

ROAD = "3 0\n4 3 0\n"  # the rule pays -1, -1, -2 and -5
SOLUTION = """n, _ = map(int, input().split())
tolls = [int(word) - 5 for word in input().split()]
print(tolls[0] * (n - 1) + sum(tolls[1:]))
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(*words, content=ROAD, name="road.txt"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return main([*map(str, words), str(tmp_path / name)]), capsys.readouterr().out

    return run


def test_it_is_solved_and_traced(run):
    assert run("solve") == run("solve", "--optimal") == (0, "-9\n")
    assert "pay 4: toll = -5, paid = -9\n" in run("solve", "--trace", "--brief")[1]
    assert "pays -2.\n   toll = -2\n   4 4 4\n   3 3 S\n   0 0 0\n" in run("solve", "--trace")[1]
    (board,) = json.loads(run("solve", "--json")[1])["boards"]
    assert [it["after"]["paid"] for it in board["steps"]] == [-1, -2, -4, -9]


def test_a_right_program_is_recognised_and_passes(run):
    status, said = run("check", "--json", "--cases", 20, content=SOLUTION, name="a.py")
    assert (status, json.loads(said)["puzzle"]) == (0, "toll")


def test_a_wrong_program_fails_on_the_smallest_board_that_shows_it(run):
    wrong = SOLUTION.replace("[1:]", "[1:3]")
    status, said = run("check", "toll", content=wrong, name="a.py")
    assert status == 1 and "The smallest failing board found (4x4" in said


@pytest.mark.parametrize("name", ["road.png", "road.gif"])
def test_it_is_exported(run, tmp_path, name):
    assert run("export", "-o", tmp_path / name)[0] == 0
    with Image.open(tmp_path / name) as picture:
        assert picture.size == (1200, 1056) if name.endswith("png") else picture.n_frames > 3


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)], ids=["phone", "desk"])
def test_it_is_watched_on_a_plain_grid_that_survives_a_reload(size):
    game = Headless(size)
    game.load(ROAD, watch=True)
    game = game.reloaded()
    game.run(10)
    assert game.frame.status == "The shark pays -5. Paid: -9."
    assert game.frame.reading[-1] == "Row 3: 0, 0, S." and game.texts().count("3") == 3
    game.press("escape")
    assert game.address == ""


def test_a_file_of_several_is_paged_through_and_kept():
    game = Headless()
    game.load(f"{ROAD}\n2 0\n7 9\n")
    game.press("pagedown")
    game = game.reloaded()
    game.run(10)
    assert "Paid: 6." in game.frame.status
    game.visit("recent")
    assert "Toll road, pasted" in game.texts()
