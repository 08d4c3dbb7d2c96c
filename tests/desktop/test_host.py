import sys
import time

import pygame
import pytest

from game.core.catalogue import Catalogue
from game.core.message import LANGUAGES
from game.desktop import system
from game.desktop.dialogs import Dialog
from game.files import DiskBundle
from game.ui.events import Notice, Open
from tests.test_writing import fail_to_store

CANCELS = [sys.executable, "-c", "raise SystemExit(1)"]
BREAKS = [sys.executable, "-c", "raise SystemExit(2)"]
WAITS = [sys.executable, "-c", "import time; time.sleep(60)"]
ABSENT = ["no-such-dialog-program"]
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's settings")


def chooses(path):
    script = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.argv[1]) + b'\\n')"
    return [sys.executable, "-c", script, str(path)]


@pytest.fixture
def dialogs(monkeypatch):
    commands = []
    monkeypatch.setattr("game.desktop.host.dialog_commands", lambda _: commands)
    return commands


def outcome(driver):
    """The one event that comes next. A notice is given as its key."""
    driver.until(lambda: driver.window.app.events or time.sleep(0.005))
    (event,) = driver.window.app.take()
    if not isinstance(event, Notice):
        return event
    for language in LANGUAGES:
        assert Catalogue(DiskBundle(), language).spell(event.message)
    return event.message.key


def test_dropped_files(recording, tmp_path):
    (tmp_path / "바다.txt").write_bytes(b"\xff\xfe1")
    recording.drop(tmp_path / "바다.txt")
    assert outcome(recording) == Open(b"\xff\xfe1", "바다.txt")
    recording.drop(tmp_path / "gone.txt")
    assert outcome(recording) == "desktop.unreadable"
    recording.drop(tmp_path)
    assert outcome(recording) == "desktop.not_a_file"


@pytest.mark.parametrize("chord", ["ctrl+v", "cmd+v"])
def test_the_clipboard(recording, chord):
    recording.window.host.copy("아기 상어\n9 0")
    recording.press(chord)
    assert outcome(recording) == Open("아기 상어\n9 0")
    recording.paste(" \n")
    assert outcome(recording) == "desktop.nothing_to_paste"


def test_the_first_dialog_that_works_chooses_the_file(recording, dialogs, tmp_path):
    (tmp_path / "내 수조.txt").write_bytes(b"2")
    dialogs += [ABSENT, BREAKS, chooses(tmp_path / "내 수조.txt")]
    recording.window.host.choose_file()
    assert outcome(recording) == Open(b"2", "내 수조.txt")


def test_saving(recording, dialogs, tmp_path):
    dialogs.append(chooses(tmp_path / "levels" / "mine.txt"))
    recording.window.host.save_file("level.txt", "# title: 상어\n")
    assert outcome(recording) == "desktop.unsaved"
    (tmp_path / "levels").mkdir()
    recording.window.host.save_file("level.txt", "# title: 상어\n")
    assert outcome(recording) == "desktop.saved"
    assert (tmp_path / "levels" / "mine.txt").read_bytes() == "# title: 상어\n".encode()


def test_a_save_that_fails_leaves_the_old_file(recording, dialogs, tmp_path, monkeypatch):
    (tmp_path / "mine.txt").write_bytes(b"old")
    dialogs.append(chooses(tmp_path / "mine.txt"))
    fail_to_store(monkeypatch)
    recording.window.host.save_file("level.txt", "new")
    assert outcome(recording) == "desktop.unsaved"
    assert (tmp_path / "mine.txt").read_bytes() == b"old"


def test_with_no_dialog_the_player_is_told_another_way(recording, dialogs):
    dialogs += [ABSENT, BREAKS]
    recording.window.host.choose_file()
    assert outcome(recording) == "desktop.no_open_dialog"
    recording.window.host.save_file("level.txt", "")
    assert outcome(recording) == "desktop.no_save_dialog"


def test_cancelling_does_not_bring_up_the_next_dialog(tmp_path):
    dialog = Dialog([CANCELS, chooses(tmp_path)])
    while not dialog.finished():
        time.sleep(0.005)
    assert dialog.chosen is None


def test_the_game_goes_on_behind_one_dialog(recording, dialogs):
    dialogs.append(WAITS)
    recording.window.host.choose_file()
    recording.press("a")
    assert outcome(recording).name == "a"
    recording.window.host.choose_file()
    assert outcome(recording) == "desktop.dialog_open"


def test_a_sound_plays(recording):
    recording.window.host.play_sound("perfect")
    assert pygame.mixer.get_busy()


def test_no_audio_device_is_no_error(recording, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    recording.window.host.play_sound("tap")
    assert pygame.mixer.get_init() is None


def test_sound_waits_for_windows_to_have_a_device(recording, monkeypatch):
    monkeypatch.setattr("game.desktop.speaker.lacks_audio_device", iter([True, False]).__next__)
    monkeypatch.delenv("SDL_AUDIODRIVER")
    start = pygame.mixer.init

    def start_silently():
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        start()

    monkeypatch.setattr(pygame.mixer, "init", start_silently)
    recording.window.host.play_sound("perfect")
    assert pygame.mixer.get_init() is None
    recording.window.host.play_sound("perfect")
    assert pygame.mixer.get_busy()


def test_the_public_address_is_a_setting(recording, monkeypatch):
    assert recording.window.host.public_address() == ""
    monkeypatch.setenv("SHARKS_PUBLIC_URL", "https://example.org/sharks/")
    assert recording.window.host.public_address() == "https://example.org/sharks/"


@only_linux
@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:ko:en"}, "ko"),
        ({"LANG": "kok_IN"}, "en"),
        ({}, "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, settings, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, settings.get(name, ""))
    assert system.system_language() == language


@only_linux
@pytest.mark.parametrize(
    ("desktop", "program", "answer", "reduced"),
    [
        ("GNOME", "gsettings", "false", True),
        ("GNOME", "gsettings", "true", False),
        ("KDE", "kreadconfig5", "0", True),
        ("KDE", "kreadconfig6", "0.5", False),
        ("", "another", "false", False),
    ],
)
def test_motion_follows_the_system(monkeypatch, tmp_path, desktop, program, answer, reduced):
    (tmp_path / program).write_text(f"#!/bin/sh\necho {answer}\n", encoding="utf-8")
    (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    assert system.system_reduces_motion() == reduced
