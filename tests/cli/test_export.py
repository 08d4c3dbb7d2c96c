"""`export`, through the command line."""

import pytest
from PIL import Image, ImageChops

from game.cli import main
from game.screens.poster import HEIGHT, WIDTH
from tests.cli.test_solve import SEA, TANK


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
