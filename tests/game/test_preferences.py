"""Language, sound, and what a bug costs."""

import pytest

from tests.game.boards import SEA
from tests.game.headless import Headless


def test_the_language_follows_the_system_and_can_be_switched():
    game = Headless(language="ko")
    assert "상어 학교" in game.texts()
    game.use("more", "language")
    assert "Shark School" in Headless(language="ko", storage=game.host.storage).texts()


def test_with_no_korean_font_it_says_so_in_english():
    game = Headless(language="ko", hangul=False)
    assert "No Korean font" in game.frame.status
    assert all(text.isascii() for text in game.texts())


def test_mute_silences_it():
    game = Headless()
    game.load(SEA)
    game.run(1)
    assert "bite" in game.host.sounds
    game.press("m")
    game.host.sounds.clear()
    game.press("1")
    game.run(1)
    assert not game.host.sounds


@pytest.mark.parametrize(
    "broken", ["game.screens.play.screen.draw_caption", "game.engine.session.Session.undo"]
)
def test_a_bug_leads_to_the_menu_and_keeps_the_save(broken, monkeypatch):
    game = Headless(reduced_motion=True)
    game.load(SEA)
    game.press("1")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(broken, lambda *_: 1 / 0)
        game.press("z" if broken.endswith("undo") else "tab")
    assert "Something went wrong (ZeroDivisionError)" in game.frame.status
    game.use("start")
    assert "Score: 20." in game.frame.status


def test_a_bug_in_a_timer_is_not_met_again_on_the_way_to_the_menu(monkeypatch):
    game = Headless()
    game.load(SEA)
    monkeypatch.setattr("game.ui.board.camera.Camera._glide", lambda *_: 1 / 0)
    monkeypatch.setattr("game.ui.board.camera.Camera.zoomed", True)
    assert game.app.frame(1).trail == [""]
    assert [type(it) for it in game.host.errors] == [ZeroDivisionError]
