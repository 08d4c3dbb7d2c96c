"""`export`, through the command line."""

from unittest.mock import ANY

import pytest
from PIL import Image, ImageChops

from game.cli import main
from game.desktop import highlights
from game.problems import problem_of
from game.screens.poster import HEIGHT, WIDTH
from tests.cli.test_solve import SEA, TANK
from tests.game.boards import board_of, crowded_reef
from tests.test_writing import contents, fail_to_store


@pytest.fixture
def export(tmp_path):
    def export(content, name, *flags):
        (tmp_path / "board.txt").write_text(content, encoding="utf-8")
        output = tmp_path / name
        return main(["export", str(tmp_path / "board.txt"), "-o", str(output), *flags]), output

    return export


@pytest.mark.parametrize("board", [SEA, TANK], ids=["teen", "baby"])
def test_a_gif_moves_loops_and_is_small(export, board):
    code, output = export(board, "out.gif")
    with Image.open(output) as gif:
        assert (code, gif.size, gif.info["loop"]) == (0, (WIDTH, HEIGHT), 0)
        first = gif.convert("RGB")
        gif.seek(gif.n_frames - 1)
        assert gif.n_frames > 20
        assert ImageChops.difference(first, gif.convert("RGB")).getbbox()
    assert output.stat().st_size < 500_000


def test_a_png_has_a_panel_for_each_meal_and_one_for_the_end(export, capsys):
    code, output = export(f"{SEA}\n{TANK}", "out.PNG", "--board", "2")
    with Image.open(output) as png:
        assert (code, png.format, png.size) == (0, "PNG", (3 * WIDTH, HEIGHT))
    assert capsys.readouterr() == ("", "")


def test_a_long_chase_shows_its_start_and_every_meeting():
    board = board_of(crowded_reef(8, 6, 3, one_colour=True))
    beats = list(problem_of("adult").steps(board))
    meetings = {beat.state.seconds for beat in beats if beat.sound}
    assert len(beats) > 2000 and len(meetings) > 1
    frames = highlights.frames(beats, 0.07, 260)
    assert (frames[0].beat.state, frames[-1].beat, len(frames) <= 260) == (board, beats[-1], True)
    assert {it.beat.state.seconds for it in frames if it.beat.sound} == meetings
    keys = [index for index, beat in enumerate(beats) if beat.name == "choose"]
    seconds = {beats[index].state.seconds + 1 for index in highlights.stills(beats, keys, 11)}
    assert len(seconds) == 11 and seconds >= {1, *meetings}


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("out.jpg", (), ".gif or .png"),
        ("out.png", ("--board", "2"), "no board 2"),
        ("missing/out.png", (), "Cannot write"),
    ],
)
def test_a_refusal_names_its_cause(export, capsys, name, flags, cause):
    code, output = export(TANK, name, *flags)
    assert (code, output.exists()) == (2, False)
    assert cause in capsys.readouterr().err


def test_a_picture_is_replaced_whole_or_not_at_all(export, tmp_path, monkeypatch, capsys):
    Image.new("RGB", (1, 1)).save(tmp_path / "out.png")
    old = (tmp_path / "out.png").read_bytes()
    with monkeypatch.context() as patch:
        fail_to_store(patch)
        assert export(TANK, "out.png")[0] == 2
    assert "No space left" in capsys.readouterr().err
    assert contents(tmp_path) == {"board.txt": ANY, "out.png": old}
    code, output = export(TANK, "out.png")
    with Image.open(output) as png:
        assert (code, png.height) == (0, HEIGHT)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("board.gif", "comes from"), ("twin.gif", "comes from"), ("notes.png", "other than a GIF")],
)
def test_the_input_and_other_files_are_never_replaced(tmp_path, capsys, name, cause):
    (tmp_path / "board.gif").write_text(TANK, encoding="utf-8")
    (tmp_path / "twin.gif").hardlink_to(tmp_path / "board.gif")
    (tmp_path / "notes.png").write_bytes(b"mine")
    before = contents(tmp_path)
    assert main(["export", str(tmp_path / "board.gif"), "-o", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == before
