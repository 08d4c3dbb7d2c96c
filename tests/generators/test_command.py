import subprocess
import sys

import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.cli import main
from game.core.catalogue import Catalogue
from game.core.message import LANGUAGES, GameError
from game.core.work import finish
from game.engine.generator import DIFFICULTIES
from game.files import DiskBundle
from game.problems import GAMES
from game.puzzles import PUZZLES
from tests.shared import ROOT


@pytest.fixture
def sharks(capsys):
    def run(arguments):
        try:
            status = main(["generate", *arguments.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("kind", GAMES)
def test_it_prints_the_board_and_nothing_else(sharks, kind):
    board = finish(PUZZLES[kind].generator.generate(0, "easy", 5))
    assert sharks(f"{kind} --seed 0 --difficulty easy --size 5") == (0, write(board), "")


def test_with_no_seed_it_names_one_that_repeats_the_board(sharks):
    status, board, said = sharks("teen")
    assert status == 0
    assert read(board).levels[0].board.kind == "teen"
    assert sharks(f"teen --difficulty medium --seed {said.split()[-1]}") == (0, board, "")


@pytest.mark.parametrize("size", [3, 7, 0, -4])
def test_a_size_that_cannot_be_hard_is_refused_with_those_that_can(sharks, size):
    refusal = (
        f"sharks: There are no hard puzzles of size {size}. The sizes that work are 4, 5, 6.\n"
    )
    assert sharks(f"teen --difficulty hard --size {size}") == (2, "", refusal)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_refusal_has_words_in_each_language(language, difficulty):
    with pytest.raises(GameError) as refusal:
        PUZZLES["teen"].generator.generate(1, difficulty, 9)
    assert "4, 5, 6" in Catalogue(DiskBundle(), language).spell(refusal.value.message)


@pytest.mark.parametrize(
    "arguments", ["elder", "teen --seed -7", "teen --seed 1.5", "teen --difficulty cruel"]
)
def test_bad_usage_names_the_bad_word(sharks, arguments):
    status, board, said = sharks(arguments)
    assert (status, board) == (2, "")
    assert repr(arguments.split()[-1]) in said


@pytest.mark.parametrize("kind", GAMES)
def test_it_needs_nothing_installed(kind):
    no_packages = [sys.executable, "-S", "-E"]
    command = [*no_packages, "main.py", "generate", kind, "--seed", "3"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert (done.stdout, done.stderr) == (
        write(finish(PUZZLES[kind].generator.generate(3, "medium"))),
        "",
    )


@pytest.mark.parametrize("kind", GAMES)
def test_the_daily_puzzle_is_the_weekdays_one_whose_seed_is_the_date(kind):
    today = finish(PUZZLES[kind].generator.daily("2027-01-09"))
    assert today == finish(PUZZLES[kind].generator.generate(20270109, "hard"))
    assert today != finish(PUZZLES[kind].generator.daily("2027-01-08"))
