"""The commands, on adult shark's boards."""

import json

import pytest
from PIL import Image

from game.cli import main
from game.desktop.export import GIF_BYTES
from game.puzzles import puzzle_of
from game.screens.poster import HEIGHT, WIDTH
from game.solvers.plan import Plan
from tests.game.boards import HOPELESS_REEF, TANK
from tests.puzzles.toll_game import at_once
from tests.shared import CASES, cases, long, needs_shared

# By the rule, shark 1 swims down and shark 2 up, past each other. Going right wins at once.
REEF = "2 2 1\n1 0\n0 2\n2 1\n" + "2 4 1 3\n" * 4 + "1 3 2 4\n" * 4


@pytest.fixture
def sharks(capsys, tmp_path):
    def run(board, *words, status=0):
        (file := tmp_path / "board.txt").write_text(board, encoding="utf-8")
        assert main([*map(str, words), str(file)]) == status
        return capsys.readouterr()

    return run


def test_each_board_gets_its_answer_and_minus_one_is_one(sharks):
    text = f"{HOPELESS_REEF}\n-1\n\n{TANK}\n\n{REEF}answer: 7\n"
    out, err = sharks(text, "solve")
    assert out.split()[::2] == ["-1", "-1"]
    assert err == "sharks: Board 3: the file states 7, but the answer is -1.\n"
    assert sharks(text, "solve", "--optimal").out.split()[::2] == ["-1", "1"]


def test_a_trace_says_what_minus_one_means(sharks):
    lines = sharks(HOPELESS_REEF, "solve", "--trace", "--brief").out.strip().splitlines()
    assert lines[1000].startswith("second 1000: moved = ")
    assert lines[1001:] == ["The rule does not win in time.", "Result: -1"]
    out, err = sharks(HOPELESS_REEF, "solve", "--trace", "--optimal")
    assert "No play wins. On a chessboard" in out and not err


def test_json_follows_the_best_chase(sharks):
    (board,) = json.loads(sharks(REEF, "solve", "--json", "--optimal").out)["boards"]
    assert (board["answer"], board["optimal"]) == (-1, {"result": 1, "proven": True, "bound": 1})
    assert [step["event"] for step in board["steps"]] == ["look", "second", "end"]
    assert board["steps"][1]["out"] == [2]
    assert board["steps"][2]["after"]["sharks"] == [[1, 0, 1, 3]]


@pytest.mark.parametrize(("language", "words"), [("en", "no win was found"), ("ko", "찾지 못해")])
def test_a_search_that_finds_no_win_does_not_claim_there_is_none(
    sharks, monkeypatch, language, words
):
    monkeypatch.setattr(type(puzzle_of("adult")), "best", lambda *_: at_once(Plan((), -1, 17)))
    out, err = sharks(REEF, "solve", "--optimal", "--language", language, status=3)
    assert out == "-1\n" and words in err and "17" in err


def test_a_png_of_a_long_game_samples_its_seconds(sharks, tmp_path):
    err = sharks(HOPELESS_REEF, "export", "-o", tmp_path / "out.png").err
    with Image.open(tmp_path / "out.png") as png:
        assert png.size == (3 * WIDTH, 4 * HEIGHT)
    assert "has 1000 seconds; the picture shows 11" in err


@long
def test_a_gif_of_a_long_game_stays_small(sharks, tmp_path):
    sharks(HOPELESS_REEF, "export", "-o", tmp_path / "out.gif")
    with Image.open(tmp_path / "out.gif") as gif:
        assert gif.n_frames > 20
    assert (tmp_path / "out.gif").stat().st_size < 1.2 * GIF_BYTES


@needs_shared
def test_it_agrees_with_every_outside_case(sharks):
    known = [(case["board"], case["answer"]) for case in cases("adult/answers.jsonl")]
    for sample in (CASES / "adult").glob("*.in"):
        known.append((sample.read_text(), int(sample.with_suffix(".out").read_text())))
    out, err = sharks("".join(f"{board}{answer}\n" for board, answer in known), "solve")
    assert (out.split(), err) == ([str(answer) for _, answer in known], "")
