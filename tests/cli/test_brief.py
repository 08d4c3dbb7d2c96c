"""`solve --trace --brief`, and `--language`."""

import pytest

from game.cli import main
from tests.game.boards import SEA, TANK


@pytest.fixture
def sharks(capsys, tmp_path):
    def run(board, *words):
        (file := tmp_path / "board.txt").write_text(board, encoding="utf-8")
        return main([*words, str(file)]), *capsys.readouterr()

    return run


def test_a_hunt_has_a_line_for_each_meal(sharks):
    _, out, _ = sharks(TANK, "solve", "--trace", "--brief")
    assert out.splitlines()[1:5] == [
        "meal 1: at = (0,3), fish = 1, size = 2, meals = 1, seconds = 1",
        "meal 2: at = (0,0), fish = 1, size = 2, meals = 2, seconds = 4",
        "meal 3: at = (4,4), fish = 1, size = 3, meals = 1, seconds = 12",
        "Result: 12",
    ]


def test_a_search_has_a_line_for_each_jump_with_its_depth(sharks):
    brief, whole = (sharks(SEA, "solve", "--trace", *more)[1] for more in (["--brief"], []))
    lines = brief.splitlines()[1:-2]
    assert len(lines) == whole.count(". bite: ")
    assert [line[:6] for line in lines[:4]] == ["bite 0", "bite 1", "bite 2", "bite 1"]
    assert lines[2].endswith("score = 30")


def test_brief_needs_a_trace(sharks):
    status, out, err = sharks(TANK, "solve", "--brief")
    assert (status, out) == (2, "") and "needs --trace" in err


@pytest.mark.parametrize("words", [["--language", "ko", "solve"], ["solve", "--language=ko"]])
def test_any_command_speaks_korean_when_asked(sharks, words):
    assert "상어" in sharks("2\n0 0\n0 0", *words)[2]
    assert "no shark" in sharks("2\n0 0\n0 0", "solve")[2].lower()
